//! The hard limits on one callback: instructions, time and allocation.
//!
//! Work is measured twice. It is *counted*, in nominal nanoseconds, which gives the same figure on every machine. It is
//! also *clocked*, for whatever the count misses. Either can end a callback.

use std::cell::Cell;
use std::ffi::c_int;
use std::ptr;
use std::time::Duration;

use super::stopwatch::Stopwatch;
use super::{State, ffi, heap, ledger, native, shared};

const INSTRUCTION_COST: u64 = 10;
/// Any call of a C function, besides its own price.
const CALL_COST: u64 = 10;
/// What any callback counts for, in nominal nanoseconds.
pub const CALLBACK_COST: u64 = 500;
/// Counted work between two looks at the clock.
const LOOK_EVERY: u64 = 10_000;
/// Instructions, or calls of C functions, between two looks at the clock: usually, and for a module that has long strings.
const STRIDE: u32 = 100;
const CLOSE_STRIDE: u32 = 2;
/// What one callback may allocate, garbage included.
const MAX_ALLOCATION: usize = 16 << 20;
/// An unoptimised build runs the engine's own work about this many times slower, and a memory checker slower still.
const CLOCK_ALLOWANCE: u32 =
    (if cfg!(debug_assertions) { 10 } else { 1 }) * (if cfg!(feature = "system-allocator") { 50 } else { 1 });

/// What one run of Lua code may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub instructions: u32,
    pub time: Duration,
}

impl Limits {
    pub const CALLBACK: Self = Self { instructions: 20_000, time: Duration::from_millis(20) };
    /// A clean-up that must still run when its pet has already used a whole callback's time.
    pub const HURRIED: Self = Self { time: Duration::from_millis(1), ..Self::CALLBACK };
    /// The code of a module file outside its callbacks.
    pub const TOP_LEVEL: Self = Self { instructions: 250_000, time: Duration::from_millis(50) };
}

/// The hard limit that ended a callback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    Instructions,
    Time,
    Memory,
    Allocation,
    LongString,
    /// The engine panicked inside a call from Lua.
    Panic,
}

impl Limit {
    pub(super) fn explain(self, limits: Limits) -> String {
        match self {
            Self::Instructions => format!(
                "went over the limit of {},000 Lua instructions; look for an endless loop, or spread the work over ticks",
                limits.instructions / 1000
            ),
            Self::Time => format!(
                "went over the limit of {} ms of CPU time; do less at once, or spread the work over ticks",
                limits.time.as_millis()
            ),
            Self::Memory => format!(
                "went over the memory limit ({} MB for one module on one pet, {} KB when memory is short); \
                 let go of old entries in tables that keep growing, or use fewer nodes and targets",
                ledger::KEEP >> 20,
                ledger::KEEP_WHEN_CROWDED >> 10
            ),
            Self::Allocation => {
                format!("went over the memory limit of {} MB allocated at once; build less", MAX_ALLOCATION >> 20)
            }
            Self::LongString => {
                format!(
                    "went over the memory limit of {} MB for one string; build a shorter one",
                    heap::MAX_STRING >> 20
                )
            }
            Self::Panic => "was stopped by a fault in PetMind".into(),
        }
    }
}

pub(super) struct Meter {
    limits: Cell<Limits>,
    /// The Lua thread being measured; null between callbacks.
    running: Cell<State>,
    instructions: Cell<u32>,
    /// What the hook's count was last set to.
    armed: Cell<u32>,
    stride: Cell<u32>,
    counted: Cell<u64>,
    next_look: Cell<u64>,
    allocated: Cell<usize>,
    /// Calls of C functions: so far, and at the last look at the clock.
    pub calls: Cell<u32>,
    calls_seen: Cell<u32>,
    stopwatch: Stopwatch,
    /// The stopwatch has been started for this callback.
    clocked: Cell<bool>,
    tripped: Cell<Option<Limit>>,
}

impl Meter {
    pub fn new() -> Self {
        Self {
            limits: Cell::new(Limits::CALLBACK),
            running: Cell::new(ptr::null_mut()),
            instructions: Cell::new(0),
            armed: Cell::new(0),
            stride: Cell::new(STRIDE),
            counted: Cell::new(0),
            next_look: Cell::new(0),
            allocated: Cell::new(0),
            calls: Cell::new(0),
            calls_seen: Cell::new(0),
            stopwatch: Stopwatch::new(),
            clocked: Cell::new(false),
            tripped: Cell::new(None),
        }
    }

    /// A `small` module holds too little for any instruction to be slow. The clock is left alone until its callback
    /// has done [`LOOK_EVERY`] of counted work, which most never do.
    ///
    /// # Safety
    /// `thread` stays alive until [`Meter::finish`].
    #[inline]
    pub unsafe fn begin(&self, thread: State, limits: Limits, long_strings: bool, small: bool) {
        self.limits.set(limits);
        self.running.set(thread);
        self.instructions.set(0);
        self.stride.set(if long_strings { CLOSE_STRIDE } else { STRIDE });
        self.counted.set(CALLBACK_COST);
        self.next_look.set(LOOK_EVERY);
        self.allocated.set(0);
        self.calls.set(0);
        self.calls_seen.set(0);
        self.clocked.set(false);
        if long_strings || !small {
            self.start_clock();
        }
        self.tripped.set(None);
        self.arm(self.stride.get());
    }

    /// The counted cost of the callback, and the limit that it hit.
    #[inline]
    pub fn finish(&self) -> (u64, Option<Limit>) {
        self.running.set(ptr::null_mut());
        (self.counted.get().min(self.allowance()), self.tripped.take())
    }

    /// Whether the last callback did so little that it was not timed.
    #[inline]
    pub fn was_light(&self) -> bool {
        !self.clocked.get()
    }

    fn start_clock(&self) {
        if !self.clocked.replace(true) {
            self.stopwatch.start();
        }
    }

    #[inline]
    pub fn tripped(&self) -> bool {
        self.tripped.get().is_some()
    }

    /// Ends the callback: from now on every instruction raises, so `pcall` cannot outlast a limit.
    pub fn trip(&self, limit: Limit) {
        if !self.tripped() && !self.running.get().is_null() {
            self.tripped.set(Some(limit));
            self.arm(1);
        }
    }

    pub fn watch_closely(&self) {
        self.start_clock();
        if self.stride.replace(CLOSE_STRIDE) != CLOSE_STRIDE && !self.tripped() {
            self.arm(CLOSE_STRIDE);
        }
    }

    /// The counted nanoseconds that the callback has left.
    pub fn left(&self) -> u64 {
        self.allowance().saturating_sub(self.counted.get())
    }

    #[inline]
    pub fn charge(&self, nanos: u64) {
        self.counted.set(self.counted.get().saturating_add(nanos));
        if self.counted.get() >= self.next_look.get() {
            self.look();
        }
    }

    /// Counts a call of a C function, and tells whether the callback has hit a limit.
    #[inline]
    pub fn count_call(&self) -> bool {
        self.calls.set(self.calls.get().wrapping_add(1));
        self.counted.set(self.counted.get().saturating_add(CALL_COST));
        if self.calls.get().wrapping_sub(self.calls_seen.get()) >= self.stride.get() {
            self.look();
        }
        self.tripped()
    }

    /// Counts an allocation, and tells whether it is one too many.
    #[inline]
    pub fn count_bytes(&self, bytes: usize) -> Option<Limit> {
        self.allocated.set(self.allocated.get().saturating_add(bytes));
        self.charge(bytes as u64 / 4);
        (self.allocated.get() > MAX_ALLOCATION).then_some(Limit::Allocation)
    }

    fn allowance(&self) -> u64 {
        self.limits.get().time.as_nanos() as u64
    }

    #[inline(never)]
    fn look(&self) {
        self.calls_seen.set(self.calls.get());
        if self.was_light() && self.counted.get() < LOOK_EVERY {
            return;
        }
        self.start_clock();
        self.next_look.set(self.counted.get().saturating_add(LOOK_EVERY));
        if self.left() == 0 || self.stopwatch.read() > self.limits.get().time * CLOCK_ALLOWANCE {
            self.trip(Limit::Time);
        }
    }

    #[inline]
    fn arm(&self, count: u32) {
        self.armed.set(count);
        if !self.running.get().is_null() {
            // SAFETY: the thread is alive until `finish`. `lua_sethook` only stores fields, so it may be called at any
            // moment, also from the allocator.
            unsafe { ffi::lua_sethook(self.running.get(), Some(hook), ffi::LUA_MASKCOUNT, count as c_int) };
        }
    }

    fn count_instructions(&self) {
        let (done, limit) = (self.instructions.get().saturating_add(self.armed.get()), self.limits.get().instructions);
        self.instructions.set(done);
        self.counted.set(self.counted.get().saturating_add(u64::from(self.armed.get()) * INSTRUCTION_COST));
        if done > limit {
            return self.trip(Limit::Instructions);
        }
        self.arm(self.stride.get().min((limit - done).saturating_add(1)));
        self.look();
    }
}

unsafe extern "C-unwind" fn hook(state: State, _: *mut ffi::lua_Debug) {
    // SAFETY: Lua calls the hook on a running thread of our machine, and a hook may raise.
    unsafe {
        let meter = &shared(state).meter;
        if !meter.tripped() {
            meter.count_instructions();
        }
        native::raise_if_tripped(state);
    }
}
