//! The events that wait for one pet, and its scripts that wait for events.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{EventKind, EventKinds, PetEvent};

/// The most events that one pet gets in a tick.
const MAX_IN_A_TICK: usize = 16;
/// The most that pile up for a pet whose turns are put off.
const MAX_WAITING: usize = 64;

/// How far the first event has got. A budget can run out between two of its handlers.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The module to ask next, as an index into the program's.
    pub module: usize,
    pub traced: bool,
    pub claimed: bool,
}

/// A script in `s:wait_event`.
struct Waiter {
    script: u64,
    kind: EventKind,
    /// What it has yet to take of the first tick that brought it anything, so that a loop misses none of those.
    events: VecDeque<Rc<PetEvent>>,
    arrived: u64,
    /// The tick in which it took one, until it waits again.
    took: Option<u64>,
}

#[derive(Default)]
struct Queues {
    /// Each with the tick from which it can be heard.
    events: VecDeque<(u64, Rc<PetEvent>)>,
    progress: Progress,
    waiters: Vec<Waiter>,
    /// The click whose handler is running, and the identity of that handler's `e`.
    click: Option<(Rc<PetEvent>, usize)>,
}

pub struct Inbox {
    /// What its modules have handlers for, and what its scripts have waited for.
    pub hears: EventKinds,
    /// `None` until it is needed.
    queues: Option<Box<Queues>>,
}

impl Inbox {
    pub fn new(hears: EventKinds) -> Self {
        Self { hears, queues: None }
    }

    /// Queues an event for a tick; false when there is no room. A click makes room by dropping another kind.
    pub fn push(&mut self, tick: u64, event: &Rc<PetEvent>) -> bool {
        let (events, kind) = (&mut self.queues.get_or_insert_default().events, event.kind());
        // Signals are queued for all kin, since a script may begin to wait before they are due.
        if kind != EventKind::Signal && !self.hears.contains(EventKind::Signal) {
            events.retain(|(_, event)| event.kind() != EventKind::Signal);
        }
        let in_this_tick = |(due, _): &(u64, Rc<PetEvent>)| *due == tick;
        if events.len() >= MAX_WAITING || events.iter().filter(|it| in_this_tick(it)).count() >= MAX_IN_A_TICK {
            let spare = events.iter().rposition(|it| in_this_tick(it) && it.1.kind() != EventKind::Click);
            let Some(spare) = spare.filter(|_| kind == EventKind::Click) else { return false };
            events.remove(spare);
        }
        events.push_back((tick, event.clone()));
        true
    }

    #[inline]
    pub fn has_due(&self, tick: u64) -> bool {
        self.queues.as_ref().is_some_and(|queues| queues.events.front().is_some_and(|(due, _)| *due <= tick))
    }

    /// The oldest event that is due.
    pub fn first(&self, tick: u64) -> Option<(Rc<PetEvent>, Progress)> {
        let queues = self.queues.as_ref().filter(|_| self.has_due(tick))?;
        Some((queues.events[0].1.clone(), queues.progress))
    }

    pub fn set_progress(&mut self, progress: Progress) {
        self.queues.get_or_insert_default().progress = progress;
    }

    /// Hands the oldest event to the scripts that wait for it, and drops it. Tells whether there were any.
    pub fn finish_first(&mut self, tick: u64) -> bool {
        let Some(Queues { events, progress, waiters, .. }) = self.queues.as_deref_mut() else { return false };
        let Some((_, event)) = events.pop_front() else { return false };
        *progress = Progress::default();
        waiters.retain(|waiter| waiter.took.is_none_or(|took| took == tick));
        let mut awaited = false;
        for waiter in waiters.iter_mut().filter(|waiter| waiter.kind == event.kind() && waiter.took.is_none()) {
            if waiter.events.is_empty() || waiter.arrived == tick {
                waiter.events.push_back(event.clone());
                (waiter.arrived, awaited) = (tick, true);
            }
        }
        awaited
    }

    /// Drops the events of a pet that takes no turns.
    #[inline]
    pub fn clear(&mut self) {
        if let Some(queues) = &mut self.queues {
            queues.events.clear();
            queues.progress = Progress::default();
        }
    }

    pub fn begin_wait(&mut self, script: u64, kind: EventKind, tick: u64) {
        let waiters = &mut self.queues.get_or_insert_default().waiters;
        let last = waiters.iter().position(|waiter| waiter.script == script).map(|index| waiters.swap_remove(index));
        let last = last.filter(|last| last.kind == kind && last.took == Some(tick));
        let (events, arrived) = last.map(|last| (last.events, last.arrived)).unwrap_or_default();
        waiters.push(Waiter { script, kind, events, arrived, took: None });
    }

    /// The event that a script waits for, once it is there.
    pub fn take_awaited(&mut self, script: u64, tick: u64) -> Option<Rc<PetEvent>> {
        let waiter = self.queues.as_mut()?.waiters.iter_mut().find(|waiter| waiter.script == script)?;
        waiter.events.pop_front().inspect(|_| waiter.took = Some(tick))
    }

    pub fn end_wait(&mut self, script: u64) {
        if let Some(queues) = &mut self.queues {
            queues.waiters.retain(|waiter| waiter.script != script);
        }
    }

    pub fn set_click(&mut self, click: Option<(Rc<PetEvent>, usize)>) {
        self.queues.get_or_insert_default().click = click;
    }

    /// The click whose handler is running, if `e` is the identity of the table that it got.
    pub fn click(&self, e: usize) -> Option<Rc<PetEvent>> {
        self.queues.as_ref()?.click.as_ref().filter(|(_, given)| *given == e).map(|(click, _)| click.clone())
    }
}
