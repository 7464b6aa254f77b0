//! The soft limits. They put work off to the next tick, and never fail it. All times are nanoseconds.

use std::time::Instant;

use crate::lua::Limits;

const ONE_CALLBACK: u64 = 1_500_000;
const ONE_PET: u64 = 3_000_000;
const ALL_PETS: u64 = 10_000_000;
/// What the turns get even when the rest of the tick has left less.
const LEAST_FOR_TURNS: u64 = 2_000_000;
/// What is set aside for carrying one body to the engine and back, which happens before and after its tick.
const CARRYING: u64 = 150;
const CALLBACKS_PER_PET: u32 = 32;
/// Reading the clock costs as much as a shortcut, so light work goes unclocked until this much has been counted.
const UNCLOCKED: u64 = 20_000;

pub struct Budget {
    /// What the clock counts from; `None` when counted work stands in for it.
    origin: Option<Instant>,
    /// The clock runs slow by two to this power.
    slowdown: u32,
    /// Counted work that was done outside callbacks.
    outside: u64,
    /// Counted work since the real clock was last read.
    unclocked: u64,
    all_pets: u64,
    /// The last reading. One callback's end serves as the next one's start.
    now: u64,
    tick_began: u64,
    /// No turn begins after this.
    deadline: u64,
    /// When the first pet of this tick was passed over, and how long the last tick went on after that.
    ran_out: Option<u64>,
    overhang: u64,
    turn_began: u64,
    callbacks: u32,
    /// A callback of this turn was slow.
    slow: bool,
    /// A pet has had its turn in this tick.
    served: bool,
    /// Some module has once been over its ceiling. Until then no callback need look whether its own is.
    pub(super) ceiling_met: bool,
}

impl Budget {
    pub fn new(counted: bool) -> Self {
        let origin = (!counted).then(Instant::now);
        Self {
            origin,
            slowdown: 0,
            outside: 0,
            unclocked: 0,
            all_pets: ALL_PETS,
            now: 0,
            tick_began: 0,
            deadline: u64::MAX,
            ran_out: None,
            overhang: 0,
            turn_began: 0,
            callbacks: 0,
            slow: false,
            served: false,
            ceiling_met: false,
        }
    }

    /// Goes by a clock that runs about `slowdown` times too slow.
    pub fn clocked(slowdown: u32) -> Self {
        Self { slowdown: slowdown.max(1).ilog2(), ..Self::new(false) }
    }

    pub fn lift(&mut self) {
        self.all_pets = u64::MAX;
    }

    /// Reads the clock, and gives the time since the last reading. `counted` is the machine's counted work.
    fn read(&mut self, counted: u64) -> u64 {
        let now =
            self.origin.map_or(counted + self.outside, |origin| origin.elapsed().as_nanos() as u64 >> self.slowdown);
        self.unclocked = 0;
        now - std::mem::replace(&mut self.now, now)
    }

    pub fn begin_tick(&mut self, counted: u64) {
        self.read(counted);
        (self.tick_began, self.served) = (self.now, false);
    }

    /// Gives the turns what the rest of the tick leaves. What will follow them is judged by the last tick.
    pub fn begin_turns(&mut self, counted: u64, bodies: usize) {
        self.read(counted);
        let set_aside = if self.origin.is_some() { self.overhang + CARRYING * bodies as u64 } else { 0 };
        let end = self.tick_began.saturating_add(self.all_pets).saturating_sub(set_aside);
        self.deadline = end.max(self.now + LEAST_FOR_TURNS);
    }

    /// Gives the length of the tick.
    pub fn end_tick(&mut self, counted: u64) -> u64 {
        self.read(counted);
        self.overhang = self.ran_out.take().map_or(0, |ran_out| self.now - ran_out);
        self.now - self.tick_began
    }

    /// Starts a pet's own budget; false when the tick has no time left for it. One pet is always served.
    pub fn begin_turn(&mut self, counted: u64) -> bool {
        if self.served && self.tick_is_spent() {
            self.ran_out.get_or_insert(self.now);
            return false;
        }
        self.begin_clean_up(counted);
        !std::mem::replace(&mut self.served, true) || !self.tick_is_spent()
    }

    /// Starts a pet's own budget for callbacks that cannot wait.
    pub fn begin_clean_up(&mut self, counted: u64) {
        if self.origin.is_none() || self.unclocked >= UNCLOCKED {
            self.read(counted);
        }
        self.unclocked += 1;
        (self.turn_began, self.callbacks, self.slow) = (self.now, 0, false);
    }

    pub fn count_outside(&mut self, nanos: u64) {
        self.outside += nanos;
        self.unclocked += nanos;
    }

    /// Notes so much counted work by Lua, whose time was not read.
    pub fn count_unclocked(&mut self, nanos: u64) {
        self.unclocked += nanos;
    }

    /// Notes that an unknown time has passed since the last turn.
    pub fn note_unclocked_work(&mut self) {
        self.unclocked = UNCLOCKED;
    }

    /// Reads the clock before something that will be timed. The light work since the last reading is no pet's.
    pub fn catch_up(&mut self, counted: u64) {
        if self.unclocked > 0 && self.origin.is_some() {
            self.turn_began += self.read(counted);
        }
    }

    /// Notes that a shortcut has just done so much counted work. Gives the time that it took if it was `timed` or did
    /// much, or else 0.
    pub fn count_shortcut(&mut self, cost: u64, timed: bool, counted: u64) -> u64 {
        self.count_outside(cost);
        if timed || cost >= UNCLOCKED { self.lap(counted) } else { 0 }
    }

    /// Counts one callback toward the pet's number.
    pub fn count_callback(&mut self) {
        self.callbacks += 1;
    }

    /// Notes that Lua code has just returned, and gives the time that it took.
    pub fn lap(&mut self, counted: u64) -> u64 {
        let lap = self.read(counted);
        self.slow |= lap >= ONE_CALLBACK;
        lap
    }

    fn tick_is_spent(&self) -> bool {
        self.now >= self.deadline
    }

    /// Whether the pet has used its time. A turn that has begun always gets something done.
    pub fn out_of_time(&self) -> bool {
        self.now > self.turn_began && (self.slow || self.now - self.turn_began >= ONE_PET || self.tick_is_spent())
    }

    pub fn is_spent(&self) -> bool {
        self.callbacks >= CALLBACKS_PER_PET || self.out_of_time()
    }

    /// The hard limits for the next callback. Clean-ups are never put off, so a long row of them must each be quick.
    pub fn limits(&self) -> Limits {
        let overdue = u128::from(self.now - self.turn_began) > 2 * Limits::CALLBACK.time.as_nanos();
        if overdue { Limits::HURRIED } else { Limits::CALLBACK }
    }
}
