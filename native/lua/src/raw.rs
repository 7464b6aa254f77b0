//! The structures of Lua 5.2.4, for the few operations that every callback makes many times.
//!
//! Through Lua's C interface, reading one argument takes two calls and building one location twenty. These do the same
//! in place. Lua 5.2 is closed for changes, and [`check_layout`] refuses a build that lays anything out differently.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr;

use super::{State, ffi};

#[cfg(target_arch = "x86")]
compile_error!("Lua packs its values differently on 32-bit x86; build for x86_64");

/// The bits of a tag that hold what `lua_type` gives.
const TYPE: c_int = 0x0f;
const COLLECTABLE: c_int = 0x40;
const SHORT_STRING: c_int = ffi::LUA_TSTRING | COLLECTABLE;
/// The collector's states from `GCSsweepstring` to `GCSsweep`.
const SWEEPING: std::ops::RangeInclusive<u8> = 2..=4;

/// The union `Value`. As one word it is copied in a register; a wider copy would stall on Lua's narrower writes.
#[repr(transparent)]
#[derive(Clone, Copy)]
struct Payload(MaybeUninit<u64>);

impl Payload {
    const NONE: Self = Self(MaybeUninit::new(0));

    #[inline(always)]
    fn of<T: Copy>(field: T) -> Self {
        const { assert!(size_of::<T>() <= 8 && align_of::<T>() <= 8) };
        let mut payload = Self::NONE;
        // SAFETY: it fits, as has just been checked.
        unsafe { payload.0.as_mut_ptr().cast::<T>().write(field) };
        payload
    }

    /// # Safety
    /// The field of this type is the one that is set.
    #[inline(always)]
    unsafe fn get<T: Copy>(self) -> T {
        // SAFETY: as required of the caller.
        unsafe { self.0.as_ptr().cast::<T>().read() }
    }

    /// # Safety
    /// It holds a pointer.
    #[inline(always)]
    unsafe fn object(self) -> *mut c_void {
        // SAFETY: as required of the caller.
        unsafe { self.get() }
    }
}

/// A `TValue`. A copy does not keep its object alive.
#[repr(C)]
#[derive(Clone, Copy)]
pub(super) struct Raw {
    payload: Payload,
    tag: c_int,
}

/// The start of a `lua_State`.
#[repr(C)]
struct Thread {
    next: *mut c_void,
    marks_and_status: [u8; 3],
    top: *mut Raw,
    global: *mut Global,
    call: *mut Call,
}

/// The start of a `CallInfo`.
#[repr(C)]
struct Call {
    function: *mut Raw,
    limit: *mut Raw,
}

/// The start of a `global_State`.
#[repr(C)]
struct Global {
    allocator: *mut c_void,
    user_data: *mut c_void,
    byte_counts: [usize; 4],
    strings: *mut c_void,
    string_counts: [c_int; 2],
    registry: Raw,
    seed: u32,
    white: u8,
    collector_state: u8,
}

/// A `TString`, which its bytes follow.
#[repr(C, align(8))]
struct Text {
    next: *mut c_void,
    marks: [u8; 3],
    hash: u32,
    length: usize,
}

#[repr(C)]
struct Table {
    next: *mut c_void,
    marks: [u8; 3],
    log_nodes: u8,
    array_size: c_int,
    array: *mut Raw,
    nodes: *mut Node,
    last_free: *mut Node,
    metatable: *mut Table,
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Node {
    value: Raw,
    key: Payload,
    key_tag: c_int,
    next: *mut Node,
}

/// A `CClosure`.
#[repr(C)]
struct Closure {
    next: *mut c_void,
    marks: [u8; 2],
    upvalue_count: u8,
    gray_list: *mut c_void,
    function: *mut c_void,
    upvalues: [Raw; 0],
}

impl Raw {
    pub const NIL: Self = Self { payload: Payload::NONE, tag: ffi::LUA_TNIL };

    #[inline(always)]
    pub fn of_flag(flag: bool) -> Self {
        Self { payload: Payload::of(c_int::from(flag)), tag: ffi::LUA_TBOOLEAN }
    }

    #[inline(always)]
    pub fn of_number(number: f64) -> Self {
        Self { payload: Payload::of(number), tag: ffi::LUA_TNUMBER }
    }

    /// What `lua_type` gives.
    #[inline(always)]
    pub fn kind(self) -> c_int {
        self.tag & TYPE
    }

    #[inline(always)]
    pub fn is_true(self) -> bool {
        // SAFETY: the tag says which field is set.
        self.tag == ffi::LUA_TBOOLEAN && unsafe { self.payload.get::<c_int>() } != 0
    }

    #[inline(always)]
    pub fn number(self) -> Option<f64> {
        // SAFETY: the tag says which field is set.
        (self.tag == ffi::LUA_TNUMBER).then(|| unsafe { self.payload.get() })
    }

    /// # Safety
    /// It is a string that outlives `'s`.
    #[inline(always)]
    pub unsafe fn bytes<'s>(self) -> &'s [u8] {
        // SAFETY: as required of the caller.
        unsafe {
            let text = self.payload.object().cast::<Text>();
            std::slice::from_raw_parts(text.add(1).cast(), (*text).length)
        }
    }

    /// # Safety
    /// It is a live table.
    #[inline(always)]
    pub unsafe fn has_metatable(self) -> bool {
        // SAFETY: as required of the caller.
        unsafe { !(*self.payload.object().cast::<Table>()).metatable.is_null() }
    }

    /// Whether both are the same table or closure.
    #[inline(always)]
    pub fn is_same_object(self, other: Self) -> bool {
        // SAFETY: the tags say which field is set.
        self.tag == other.tag
            && self.tag & COLLECTABLE != 0
            && unsafe { self.payload.object() == other.payload.object() }
    }

    /// What `rawget` gives.
    ///
    /// # Safety
    /// It is a live table, and `key` is a live string of at most 40 bytes, of which Lua keeps only one copy.
    #[inline(always)]
    pub unsafe fn field(self, key: Self) -> Self {
        // SAFETY: as required of the caller.
        unsafe { self.place_of(key).as_ref().copied().unwrap_or(Self::NIL) }
    }

    /// Where that value lies until the table gains a field; null when there is no such key.
    ///
    /// # Safety
    /// As for [`Raw::field`].
    #[inline(always)]
    pub unsafe fn place_of(self, key: Self) -> *mut Self {
        // SAFETY: as required of the caller. Every chain of nodes ends in null.
        unsafe {
            let mut node = home(self.payload.object().cast(), key.payload);
            while !node.is_null() {
                if (*node).key_tag == SHORT_STRING && (*node).key.object() == key.payload.object() {
                    return &raw mut (*node).value;
                }
                node = (*node).next;
            }
        }
        ptr::null_mut()
    }

    /// Whether it is a string that [`Raw::field`] can look up.
    #[inline(always)]
    pub fn is_short_text(self) -> bool {
        self.tag == SHORT_STRING
    }

    /// Adds a field in the place that `luaH_newkey` would choose.
    ///
    /// # Safety
    /// It is a table that the collector has not seen yet, with a free node. `key` is not among its keys, and like all
    /// of them is a string as for [`Raw::field`]. None of its values is nil, and no key names a metamethod.
    #[inline(always)]
    pub unsafe fn add_field(self, key: Self, value: Self) {
        // SAFETY: as required of the caller. All free nodes lie before `last_free`.
        unsafe {
            let table = self.payload.object().cast::<Table>();
            let mut node = home(table, key.payload);
            if (*node).key_tag != ffi::LUA_TNIL {
                let mut free = (*table).last_free.sub(1);
                while (*free).key_tag != ffi::LUA_TNIL {
                    free = free.sub(1);
                }
                (*table).last_free = free;
                let mut before = home(table, (*node).key);
                if before == node {
                    ((*free).next, (*node).next) = ((*node).next, free);
                    node = free;
                } else {
                    while (*before).next != node {
                        before = (*before).next;
                    }
                    ((*before).next, *free) = (free, *node);
                    (*node).next = ptr::null_mut();
                }
            }
            ((*node).key, (*node).key_tag, (*node).value) = (key.payload, key.tag, value);
        }
    }
}

/// The node at which the search for a short string begins.
#[inline(always)]
unsafe fn home(table: *mut Table, key: Payload) -> *mut Node {
    // SAFETY: the caller has a live table and a live short string. A table has at least one node.
    unsafe { (*table).nodes.add((*key.object().cast::<Text>()).hash as usize & ((1 << (*table).log_nodes) - 1)) }
}

/// The allocator's user data.
///
/// # Safety
/// Here and below, `state` is a live thread.
#[inline(always)]
pub(super) unsafe fn user_data(state: State) -> *mut c_void {
    // SAFETY: as required of the caller.
    unsafe { (*(*state.cast::<Thread>()).global).user_data }
}

/// Whether the collector has finished marking, and is freeing.
pub(super) unsafe fn is_sweeping(state: State) -> bool {
    // SAFETY: the thread is live.
    SWEEPING.contains(unsafe { &(*(*state.cast::<Thread>()).global).collector_state })
}

/// `lua_gettop`.
#[inline(always)]
pub(super) unsafe fn height(state: State) -> c_int {
    let thread = state.cast::<Thread>();
    // SAFETY: both point into the thread's stack.
    unsafe { (*thread).top.offset_from((*(*thread).call).function) as c_int - 1 }
}

/// How many values the running function may push without asking.
#[inline(always)]
pub(super) unsafe fn room(state: State) -> isize {
    let thread = state.cast::<Thread>();
    // SAFETY: both point into the thread's stack.
    unsafe { (*(*thread).call).limit.offset_from((*thread).top) }
}

/// The value at an index from 1 up, or in an upvalue of the running C function; nil where there is none.
#[inline(always)]
pub(super) unsafe fn at(state: State, index: c_int) -> Raw {
    // SAFETY: only a place below the top is read, or an upvalue that the caller's closure has.
    unsafe {
        let function = (*(*state.cast::<Thread>()).call).function;
        if index > 0 {
            return if index <= height(state) { *function.add(index as usize) } else { Raw::NIL };
        }
        let (closure, upvalue) = ((*function).payload.object().cast::<Closure>(), ffi::LUA_REGISTRYINDEX - index - 1);
        debug_assert!((0..c_int::from((*closure).upvalue_count)).contains(&upvalue));
        *(&raw const (*closure).upvalues).cast::<Raw>().add(upvalue as usize)
    }
}

/// Pushes a live value onto a stack that has room.
#[inline(always)]
pub(super) unsafe fn push(state: State, value: Raw) {
    let thread = state.cast::<Thread>();
    // SAFETY: as required of the caller. The collector looks at every stack again before it frees anything.
    unsafe {
        (*thread).top.write(value);
        (*thread).top = (*thread).top.add(1);
    }
}

/// The last value of a stack that has one.
#[inline(always)]
pub(super) unsafe fn top(state: State) -> Raw {
    // SAFETY: as required of the caller.
    unsafe { *(*state.cast::<Thread>()).top.sub(1) }
}

/// Pops the last value of a stack that has one.
#[inline(always)]
pub(super) unsafe fn pop(state: State) -> Raw {
    let thread = state.cast::<Thread>();
    // SAFETY: as required of the caller.
    unsafe {
        (*thread).top = (*thread).top.sub(1);
        *(*thread).top
    }
}

/// Panics unless Lua's own functions see what those above see.
///
/// # Safety
/// `state` is new, its stack is empty, and its allocator refuses nothing.
pub(super) unsafe fn check_layout(state: State, data: *mut c_void) {
    // SAFETY: each step reads only what the steps before it have shown to be in place.
    unsafe {
        assert!(*ffi::lua_version(state) == 502.0 && user_data(state) == data, "this is not Lua 5.2");
        ffi::lua_pushnumber(state, 1.5);
        let text = ffi::lua_pushstring(state, c"key".as_ptr());
        assert!(height(state) == 2 && at(state, 1).number() == Some(1.5) && top(state).is_short_text());
        assert!(top(state).bytes().as_ptr() == text.cast() && top(state).bytes().len() == 3);
        ffi::lua_createtable(state, 0, 2);
        let table = top(state).payload.object().cast::<Table>();
        assert!((*table).log_nodes == 1 && (*table).last_free == (*table).nodes.wrapping_add(2));
        top(state).add_field(at(state, 2), at(state, 1));
        ffi::lua_getfield_(state, 3, c"key".as_ptr());
        assert!(ffi::lua_tonumber(state, 4) == 1.5, "Lua's tables are laid out in another way");
        ffi::lua_settop(state, 0);
    }
}
