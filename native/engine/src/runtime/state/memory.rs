//! Typed memories: what one pet's modules remember between callbacks.

use std::rc::Rc;

use petmind_model::record::{KeptMemory, Remembered};
use rustc_hash::FxHashMap;

use super::memory_type::stored;
use super::{DeclaredMemory, MemoryType, Module, plain_name, text_length};
use crate::observe::MemoryValue;
use crate::prefetch::prefetch;
use crate::world::DVec3;

/// The memories that a creature's modules declare, numbered.
pub struct MemoryLayout {
    declared: Vec<DeclaredMemory>,
    numbers: FxHashMap<String, usize>,
}

impl MemoryLayout {
    pub fn new<'a>(modules: impl IntoIterator<Item = &'a Module>) -> Self {
        let declared: Vec<_> = modules.into_iter().flat_map(|module| module.memories.iter().cloned()).collect();
        let numbers = declared.iter().enumerate().map(|(number, memory)| (memory.name.clone(), number)).collect();
        Self { declared, numbers }
    }

    /// [`MemoryLayout::find`] for the usual case, a plain name among the first few, with no decoding or hashing.
    #[inline]
    pub fn find_quickly(&self, name: &[u8]) -> Option<usize> {
        self.declared.iter().take(12).position(|memory| memory.name.as_bytes() == name)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(plain_name(name)).copied()
    }

    pub fn name(&self, memory: usize) -> &str {
        &self.declared[memory].name
    }

    pub fn kind(&self, memory: usize) -> MemoryType {
        self.declared[memory].kind
    }

    pub fn default(&self, memory: usize) -> Option<&MemoryValue> {
        self.declared[memory].default.as_ref()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.declared.iter().map(|memory| memory.name.as_str())
    }
}

/// The deadline of a memory that was set with no time limit.
const NEVER: u64 = u64::MAX;

fn bit(memory: usize) -> u64 {
    1u64.unbounded_shl(memory as u32)
}

/// One pet's memories.
pub struct Memories {
    pub layout: Rc<MemoryLayout>,
    /// Each value, with the tick at which it is gone.
    values: Vec<Option<(MemoryValue, u64)>>,
    /// A bit for each of the first 64 memories that has been found to hold a position in the pet's world.
    nearby: u64,
    /// No value expires before this tick.
    next_deadline: u64,
    /// Stored memories that no loaded module takes. They are kept for when their module is back.
    unclaimed: Remembered,
    /// A persistent memory has changed since [`Memories::take_changes`].
    changed: bool,
}

impl Memories {
    /// The most text that one pet's memories hold together, in bytes.
    pub const MAX_TEXT: usize = 256 << 10;

    pub fn new(layout: Rc<MemoryLayout>, mut unclaimed: Remembered, tick: u64) -> Self {
        let restore = |DeclaredMemory { name, kind, persistent, .. }: &DeclaredMemory| {
            let value = kind.restore(&unclaimed.get(name).filter(|_| *persistent)?.value)?;
            let kept = unclaimed.remove(name)?;
            Some((value, kept.ticks_left.map_or(NEVER, |left| tick.saturating_add(left))))
        };
        let values = layout.declared.iter().map(restore).collect();
        Self { layout, values, nearby: 0, next_deadline: 0, unclaimed, changed: false }
    }

    pub fn prefetch(&self) {
        prefetch(self.values.as_slice());
    }

    pub fn get(&self, memory: usize) -> Option<&MemoryValue> {
        self.values[memory].as_ref().map(|(value, _)| value)
    }

    /// A position, unless it lies in another world than the pet's. A pet keeps one world for as long as its memories.
    pub fn nearby<'w>(&mut self, memory: usize, here: impl FnOnce() -> &'w str) -> Option<DVec3> {
        let Some((MemoryValue::Position { world, at }, _)) = &self.values[memory] else { return None };
        if self.nearby & bit(memory) == 0 && (world != here() || !at.is_finite()) {
            return None;
        }
        self.nearby |= bit(memory);
        Some(*at)
    }

    /// The memories that are set, with their names.
    pub fn present(&self) -> impl Iterator<Item = (&str, &MemoryValue)> {
        self.layout.names().enumerate().filter_map(|(memory, name)| Some((name, self.get(memory)?)))
    }

    /// The bytes of text held by all memories but this one.
    pub fn text_besides(&self, memory: usize) -> usize {
        self.text() - self.text_of(memory)
    }

    /// The bytes of text held by all memories.
    pub fn text(&self) -> usize {
        (0..self.values.len()).map(|memory| self.text_of(memory)).sum()
    }

    pub fn text_of(&self, memory: usize) -> usize {
        self.get(memory).map_or(0, text_length)
    }

    /// Sets or forgets a memory, and tells whether its value changed.
    pub fn put(&mut self, memory: usize, value: Option<MemoryValue>, deadline: Option<u64>) -> bool {
        let entry = value.map(|value| (value, deadline.unwrap_or(NEVER)));
        let differs = self.get(memory) != entry.as_ref().map(|(value, _)| value);
        let DeclaredMemory { name, persistent, .. } = &self.layout.declared[memory];
        if *persistent {
            self.changed |= self.unclaimed.remove(name).is_some() || self.values[memory] != entry;
        }
        self.next_deadline = self.next_deadline.min(deadline.unwrap_or(NEVER));
        self.values[memory] = entry;
        self.nearby &= !bit(memory);
        differs
    }

    /// Forgets what has run out, and passes each such name to `expired`.
    pub fn expire(&mut self, tick: u64, mut expired: impl FnMut(&str)) {
        if tick >= self.next_deadline {
            self.sweep(tick, &mut expired);
        }
    }

    #[cold]
    fn sweep(&mut self, tick: u64, expired: &mut dyn FnMut(&str)) {
        for memory in 0..self.values.len() {
            if self.values[memory].as_ref().is_some_and(|&(_, deadline)| deadline <= tick) {
                self.put(memory, None, None);
                expired(self.layout.name(memory));
            }
        }
        self.next_deadline = self.values.iter().flatten().map(|&(_, deadline)| deadline).min().unwrap_or(NEVER);
    }

    /// What is to be stored, if that has changed. When the pet is `leaving`, so has the time left on any deadline.
    pub fn take_changes(&mut self, tick: u64, leaving: bool) -> Option<Remembered> {
        let aged = leaving && self.persistent().any(|(_, _, deadline)| deadline != NEVER);
        if !std::mem::take(&mut self.changed) && !aged {
            return None;
        }
        let mut remembered = self.unclaimed.clone();
        for (name, value, deadline) in self.persistent() {
            let ticks_left = (deadline != NEVER).then(|| deadline.saturating_sub(tick));
            remembered.insert(name.to_owned(), KeptMemory { value: stored(value), ticks_left });
        }
        Some(remembered)
    }

    /// Each persistent memory that has a value or a default.
    pub fn persistent_or_default(&self) -> impl Iterator<Item = (&str, &MemoryValue)> {
        let declared = self.layout.declared.iter().enumerate().filter(|(_, memory)| memory.persistent);
        declared.filter_map(|(number, it)| Some((it.name.as_str(), self.get(number).or(it.default.as_ref())?)))
    }

    fn persistent(&self) -> impl Iterator<Item = (&str, &MemoryValue, u64)> {
        self.layout.declared.iter().zip(&self.values).filter_map(|(DeclaredMemory { name, persistent, .. }, entry)| {
            entry.as_ref().filter(|_| *persistent).map(|(value, deadline)| (name.as_str(), value, *deadline))
        })
    }
}
