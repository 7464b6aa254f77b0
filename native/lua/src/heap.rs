//! Lua's allocator: size classes for speed, and a header on each block that names the account which pays for it.

use std::alloc::{self, Layout};
use std::ffi::c_void;
use std::ptr;

use super::ledger::{AccountId, Ledger};
use super::{Limit, Shared, ffi};

/// The longest string that a module can build.
pub(super) const MAX_STRING: usize = 1 << 20;
/// Lua's own bytes around a string.
const STRING_OVERHEAD: usize = 32;
/// From this length on, one comparison of two strings takes long enough to need a closer watch on the clock.
pub(super) const LONG_STRING: usize = 16 << 10;

/// Room for the record of one call. A module that holds too much can still make calls, and so let go.
const CALL_FRAME: usize = 96;

const GRAIN: usize = 16;
const CLASSES: usize = if cfg!(feature = "system-allocator") { 1 } else { 44 };
const CACHE_LINE: usize = 64;
const SLAB: usize = 64 << 10;
const HEADER: usize = size_of::<Header>();

#[repr(C, align(8))]
#[derive(Clone, Copy)]
struct Header {
    account: AccountId,
    /// Counts tables and functions, to name and order them without their addresses.
    serial: u32,
}

pub(super) struct Heap {
    pub ledger: Ledger,
    /// For each size class, a list of free blocks linked through their first word.
    free: [*mut u8; CLASSES],
    slabs: Vec<*mut u8>,
    /// The unused end of the newest slab.
    spare: (*mut u8, usize),
    serial: u32,
}

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size, HEADER).unwrap_or_else(|_| std::process::abort())
}

/// The size class of a block with its header; `CLASSES` and above go to the system allocator.
fn class(size: usize) -> usize {
    size.div_ceil(GRAIN)
}

fn system_block(size: usize) -> *mut u8 {
    // SAFETY: every size here includes a header, so it is not zero.
    let block = unsafe { alloc::alloc(layout(size)) };
    if block.is_null() { alloc::handle_alloc_error(layout(size)) } else { block }
}

impl Heap {
    pub fn new() -> Self {
        let null = ptr::null_mut();
        Self { ledger: Ledger::new(), free: [null; CLASSES], slabs: Vec::new(), spare: (null, 0), serial: 0 }
    }

    #[inline]
    fn take(&mut self, size: usize) -> *mut u8 {
        let class = class(size);
        let Some(&block) = self.free.get(class) else { return system_block(size) };
        if !block.is_null() {
            // SAFETY: `give` stored the next free block in this one's first word.
            let next = unsafe { block.cast::<*mut u8>().read() };
            self.free[class] = next;
            // A free block has usually left the caches since the collector gave it back.
            (0..size).step_by(CACHE_LINE).for_each(|at| branches::prefetch_read_data::<u8, 0>(next.wrapping_add(at)));
            return block;
        }
        let size = class * GRAIN;
        if self.spare.1 < size {
            self.spare = (system_block(SLAB), SLAB);
            self.slabs.push(self.spare.0);
        }
        let (block, left) = self.spare;
        self.spare = (block.wrapping_add(size), left - size);
        block
    }

    /// # Safety
    /// `block` came from `take` with a size of the same class, or the same size above the classes, and is unused now.
    unsafe fn give(&mut self, block: *mut u8, size: usize) {
        // SAFETY: the block is ours again; it is aligned and at least a word long.
        unsafe {
            match self.free.get_mut(class(size)) {
                Some(head) => block.cast::<*mut u8>().write(std::mem::replace(head, block)),
                None => alloc::dealloc(block, layout(size)),
            }
        }
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        for &slab in &self.slabs {
            // SAFETY: each slab came from `system_block(SLAB)`, and the state that used it is closed.
            unsafe { alloc::dealloc(slab, layout(SLAB)) };
        }
    }
}

/// The number of a table or a closure: 1 for the first one that its machine made.
///
/// # Safety
/// `object` is what `lua_topointer` gave for a live table or closure, which is the start of its block.
pub(super) unsafe fn serial(object: *const c_void) -> u32 {
    // SAFETY: `allocate` put a header before every block.
    unsafe { object.cast::<Header>().sub(1).read().serial }
}

/// The `lua_Alloc`. For a new block Lua passes the object's type in place of `old_size`.
pub(super) unsafe extern "C" fn allocate(
    data: *mut c_void,
    old: *mut c_void,
    old_size: usize,
    size: usize,
) -> *mut c_void {
    // SAFETY: `data` is the `Shared` given to `lua_newstate`.
    let shared = unsafe { &*data.cast::<Shared>() };
    let mut heap = shared.heap.borrow_mut();
    if size == 0 {
        if !old.is_null() {
            // SAFETY: Lua gives up a block of this size that we gave it, behind its header.
            unsafe {
                let header = old.cast::<Header>().sub(1);
                heap.ledger.resize(header.read().account, old_size, 0);
                heap.give(header.cast(), old_size + HEADER);
            }
        }
        return ptr::null_mut();
    }
    let (kind, old_size) = if old.is_null() { (old_size as i32, 0) } else { (ffi::LUA_TNIL, old_size) };
    let old = if old.is_null() { ptr::null_mut() } else { old.cast::<u8>().wrapping_sub(HEADER) };
    let header = if old.is_null() {
        heap.serial = heap.serial.wrapping_add(u32::from(kind == ffi::LUA_TTABLE || kind == ffi::LUA_TFUNCTION));
        Header { account: heap.ledger.payer, serial: heap.serial }
    } else {
        // SAFETY: Lua hands back only blocks that we gave it, each behind its header.
        unsafe { old.cast::<Header>().read() }
    };

    // A block keeps its account when it grows, so no module pays for Lua's own stack or string table.
    if size > old_size && header.account != Ledger::ENGINE {
        let limit = if kind == ffi::LUA_TSTRING && size > MAX_STRING + STRING_OVERHEAD {
            Some(Limit::LongString)
        } else if heap.ledger.is_full(header.account) && (kind != ffi::LUA_TNIL || size > CALL_FRAME) {
            Some(Limit::Memory)
        } else if kind == ffi::LUA_TSTRING && shared.meter.tripped() {
            // The callback has failed already. This ends a library call that would go on making strings.
            Some(Limit::Time)
        } else {
            shared.meter.count_bytes(size - old_size)
        };
        if let Some(limit) = limit {
            shared.meter.trip(limit);
            if shared.in_lua.get() {
                return ptr::null_mut();
            }
        }
        if kind == ffi::LUA_TSTRING && size > LONG_STRING {
            heap.ledger.note_long_string(header.account);
            shared.meter.watch_closely();
        }
    }
    heap.ledger.resize(header.account, old_size, size);

    let (old_total, total) = (old_size + HEADER, size + HEADER);
    if !old.is_null() && class(total) < CLASSES && class(total) == class(old_total) {
        return old.wrapping_add(HEADER).cast();
    }
    let new = heap.take(total);
    // SAFETY: `new` has room for `total` bytes, and `old` is a distinct block of `old_total` bytes that Lua gives up.
    unsafe {
        new.cast::<Header>().write(header);
        if !old.is_null() {
            ptr::copy_nonoverlapping(old.add(HEADER), new.add(HEADER), old_size.min(size));
            heap.give(old, old_total);
        }
    }
    new.wrapping_add(HEADER).cast()
}
