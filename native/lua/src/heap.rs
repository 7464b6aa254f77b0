//! Lua's allocator: size classes for speed, and a header on each block that names the account which pays for it.

use std::alloc::{self, Layout};
use std::ffi::{c_int, c_void};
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
/// How many tables and functions the heap remembers, and how far ahead of the collector it fetches them.
const TRAIL: usize = 8 << 10;
const LEAD: u32 = 6;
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
    /// By serial, the block of a recent table or function and the next that was made, which mostly holds its fields.
    trail: Box<[[*mut u8; 2]; TRAIL]>,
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
        let trail = vec![[null; 2]; TRAIL].try_into().expect("it has that length");
        Self { ledger: Ledger::new(), free: [null; CLASSES], slabs: Vec::new(), spare: (null, 0), serial: 0, trail }
    }

    /// The collector frees from new to old, along a linked list that has left the caches. This fetches what it will
    /// come to soon after the object with this serial.
    #[inline]
    fn fetch_older(&self, serial: u32) {
        for block in self.trail[serial.wrapping_sub(LEAD) as usize % TRAIL] {
            branches::prefetch_read_data::<u8, 0>(block);
        }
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
    // SAFETY: Lua hands back only blocks that we gave it, with their sizes.
    unsafe {
        match (old.is_null(), size) {
            (true, 0) => ptr::null_mut(),
            (true, _) => create(shared, old_size as c_int, size),
            (false, 0) => free(shared, old.cast::<Header>().sub(1), old_size),
            (false, _) => resize(shared, old.cast::<Header>().sub(1), old_size, size),
        }
    }
}

#[inline(never)]
fn create(shared: &Shared, kind: c_int, size: usize) -> *mut c_void {
    let heap = &mut *shared.heap.borrow_mut();
    heap.serial = heap.serial.wrapping_add(u32::from(kind == ffi::LUA_TTABLE || kind == ffi::LUA_TFUNCTION));
    let header = Header { account: heap.ledger.payer, serial: heap.serial };
    if !admit(shared, &mut heap.ledger, header.account, kind, (0, size)) {
        return ptr::null_mut();
    }
    let new = heap.take(size + HEADER);
    if kind != ffi::LUA_TSTRING {
        heap.trail[header.serial as usize % TRAIL][usize::from(kind == ffi::LUA_TNIL)] = new;
    }
    // SAFETY: the block begins with room for a header.
    unsafe { new.cast::<Header>().write(header) };
    new.wrapping_add(HEADER).cast()
}

/// # Safety
/// `old` is the header of a block of this size, which Lua gives up.
#[inline(never)]
unsafe fn free(shared: &Shared, old: *mut Header, size: usize) -> *mut c_void {
    let heap = &mut *shared.heap.borrow_mut();
    // SAFETY: as required of the caller.
    unsafe {
        let header = old.read();
        heap.fetch_older(header.serial);
        heap.ledger.resize(header.account, size, 0);
        heap.give(old.cast(), size + HEADER);
    }
    ptr::null_mut()
}

/// A block keeps its account when it grows, so no module pays for Lua's own stack or string table.
///
/// # Safety
/// `old` is the header of a block of `old_size`, which Lua gives up unless this refuses.
#[inline(never)]
unsafe fn resize(shared: &Shared, old: *mut Header, old_size: usize, size: usize) -> *mut c_void {
    let heap = &mut *shared.heap.borrow_mut();
    let (old_total, total) = (old_size + HEADER, size + HEADER);
    // SAFETY: as required of the caller. A new block is distinct from the old one, and has room for `total` bytes.
    unsafe {
        if !admit(shared, &mut heap.ledger, old.read().account, ffi::LUA_TNIL, (old_size, size)) {
            return ptr::null_mut();
        }
        if class(total) < CLASSES && class(total) == class(old_total) {
            return old.add(1).cast();
        }
        let new = heap.take(total);
        ptr::copy_nonoverlapping(old.cast(), new, old_total.min(total));
        heap.give(old.cast(), old_total);
        new.add(HEADER).cast()
    }
}

/// Books a block's change of size; false when it goes over a limit and can be refused.
#[inline(always)]
fn admit(shared: &Shared, ledger: &mut Ledger, account: AccountId, kind: c_int, (old, size): (usize, usize)) -> bool {
    if size > old && account != Ledger::ENGINE {
        let limit = if kind == ffi::LUA_TSTRING && size > MAX_STRING + STRING_OVERHEAD {
            Some(Limit::LongString)
        } else if ledger.is_full(account) && (kind != ffi::LUA_TNIL || size > CALL_FRAME) {
            Some(Limit::Memory)
        } else if kind == ffi::LUA_TSTRING && shared.meter.tripped() {
            // The callback has failed already. This ends a library call that would go on making strings.
            Some(Limit::Time)
        } else {
            shared.meter.count_bytes(size - old)
        };
        if let Some(limit) = limit {
            shared.meter.trip(limit);
            if shared.in_lua.get() {
                return false;
            }
        }
        if kind == ffi::LUA_TSTRING && size > LONG_STRING {
            ledger.note_long_string(account);
            shared.meter.watch_closely();
        }
    }
    ledger.resize(account, old, size);
    true
}
