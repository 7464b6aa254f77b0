//! Lua reads and writes numbers through the C library, and a JVM sets that library to the machine's language. With a
//! decimal comma, `tostring(0.5)` would give `0,5`. So the thread uses the C locale while Lua runs.

use std::cell::Cell;
use std::rc::Rc;

/// The C locale.
pub(super) struct Neutral {
    #[cfg(unix)]
    locale: libc::locale_t,
    /// The thread is using it.
    entered: Cell<bool>,
}

/// Keeps the thread in the C locale until it is dropped.
pub struct InLocale {
    neutral: Rc<Neutral>,
    #[cfg(unix)]
    before: libc::locale_t,
}

impl Neutral {
    pub fn new() -> Rc<Self> {
        Rc::new(Self {
            // With no locale to build on, the categories outside the mask are those of C as well.
            // SAFETY: makes a new locale object from a valid name. On failure it is null, which `uselocale` ignores.
            #[cfg(unix)]
            locale: unsafe { libc::newlocale(libc::LC_NUMERIC_MASK, c"C".as_ptr(), std::ptr::null_mut()) },
            entered: Cell::new(false),
        })
    }

    /// `None` when the thread is in this locale already. On Windows there is nothing to change: Java takes its language
    /// from the system, and leaves the C library's locale alone.
    #[inline]
    pub fn enter(self: &Rc<Self>) -> Option<InLocale> {
        (!self.entered.replace(true)).then(|| InLocale {
            neutral: self.clone(),
            // SAFETY: the result keeps the locale object alive for as long as it is in use.
            #[cfg(unix)]
            before: unsafe { libc::uselocale(self.locale) },
        })
    }
}

impl Drop for InLocale {
    fn drop(&mut self) {
        self.neutral.entered.set(false);
        #[cfg(unix)]
        // SAFETY: goes back to the locale that this thread had before.
        unsafe {
            libc::uselocale(self.before)
        };
    }
}

#[cfg(unix)]
impl Drop for Neutral {
    fn drop(&mut self) {
        if !self.locale.is_null() {
            // SAFETY: the object came from `newlocale`, and no thread is using it.
            unsafe { libc::freelocale(self.locale) };
        }
    }
}
