//! A thousand pets do not fit the processor's nearer caches, and each is touched once a tick.

const CACHE_LINE: usize = 64;
/// More than this would push out what is in use.
const MOST: usize = 2048;

/// Asks the processor to fetch a value that will be needed soon.
#[inline]
pub fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    let size = size_of_val(value).min(MOST);
    for line in 0..size.div_ceil(CACHE_LINE) {
        branches::prefetch_read_data::<u8, 0>(start.wrapping_add(line * CACHE_LINE));
    }
    if size > 0 {
        branches::prefetch_read_data::<u8, 0>(start.wrapping_add(size - 1));
    }
}

/// Where a value that lies in many pieces is, so that all of them can be fetched at once.
#[derive(Default)]
pub struct Pieces(Vec<usize>);

impl Pieces {
    /// False when there is no room for more. A piece that moves afterwards is merely not fetched.
    pub fn add<T: ?Sized>(&mut self, piece: &T) -> bool {
        let start = std::ptr::from_ref(piece).addr();
        for line in start / CACHE_LINE..(start + size_of_val(piece)).div_ceil(CACHE_LINE) {
            if self.0.len() < 2 * MOST / CACHE_LINE && !self.0.contains(&line) {
                self.0.push(line);
            }
        }
        self.0.len() < 2 * MOST / CACHE_LINE
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Fetches the list itself.
    #[inline]
    pub fn prepare(&self) {
        if !self.0.is_empty() {
            prefetch(self.0.as_slice());
        }
    }

    #[inline]
    pub fn prefetch(&self) {
        for line in &self.0 {
            branches::prefetch_read_data::<u8, 0>(std::ptr::without_provenance(line * CACHE_LINE));
        }
    }
}
