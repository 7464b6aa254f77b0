//! A thousand pets do not fit the processor's nearer caches, and each is touched once a tick.

const CACHE_LINE: usize = 64;
/// More than this would push out what is in use.
const MOST: usize = 2048;

/// Asks the processor to fetch a value that will be needed soon.
#[inline]
pub fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    for offset in (0..size_of_val(value).min(MOST) + CACHE_LINE - 1).step_by(CACHE_LINE) {
        branches::prefetch_read_data::<u8, 0>(start.wrapping_add(offset));
    }
}
