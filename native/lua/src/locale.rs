//! Lua reads and writes numbers through the C library, and a JVM sets that library to the machine's language. With a
//! decimal comma, `tostring(0.5)` would give `0,5`. So the thread uses the C locale while Lua runs.

/// The C locale.
pub(super) struct Neutral(#[cfg(unix)] libc::locale_t);

#[cfg(unix)]
impl Neutral {
    pub fn new() -> Self {
        // With no locale to build on, the categories outside the mask are those of C as well.
        // SAFETY: makes a new locale object from a valid name. On failure it is null, which `uselocale` ignores.
        Self(unsafe { libc::newlocale(libc::LC_NUMERIC_MASK, c"C".as_ptr(), std::ptr::null_mut()) })
    }

    /// Runs `body` in this locale.
    #[inline]
    pub fn during<T>(&self, body: impl FnOnce() -> T) -> T {
        struct Restore(libc::locale_t);
        impl Drop for Restore {
            #[inline]
            fn drop(&mut self) {
                // SAFETY: goes back to the locale that this thread had before.
                unsafe { libc::uselocale(self.0) };
            }
        }
        // SAFETY: the locale object outlives its use, which `Restore` ends.
        let _restore = Restore(unsafe { libc::uselocale(self.0) });
        body()
    }
}

#[cfg(unix)]
impl Drop for Neutral {
    fn drop(&mut self) {
        if !self.0.is_null() {
            // SAFETY: the object came from `newlocale`, and no thread is using it.
            unsafe { libc::freelocale(self.0) };
        }
    }
}

/// On Windows, Java takes its language from the system and leaves the C library's locale alone.
#[cfg(not(unix))]
impl Neutral {
    pub fn new() -> Self {
        Self()
    }

    #[inline]
    pub fn during<T>(&self, body: impl FnOnce() -> T) -> T {
        body()
    }
}
