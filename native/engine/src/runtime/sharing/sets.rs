//! Sets of objects. Each is stored once, so that it can be copied and compared as a number.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Id;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Set(u32);

impl Set {
    /// A value that is no table and no function.
    pub const EMPTY: Self = Self(0);
}

pub struct Sets {
    /// Each in ascending order.
    members: Vec<Rc<[Id]>>,
    numbers: FxHashMap<Rc<[Id]>, Set>,
    unions: FxHashMap<(Set, Set), Set>,
    /// Steps taken so far, here and by whoever uses the sets.
    pub work: usize,
}

impl Sets {
    pub fn new() -> Self {
        let mut sets =
            Self { members: Vec::new(), numbers: FxHashMap::default(), unions: FxHashMap::default(), work: 0 };
        sets.of([]);
        sets
    }

    pub fn of(&mut self, members: impl IntoIterator<Item = Id>) -> Set {
        let mut members = Vec::from_iter(members);
        self.work += 1 + members.len() / 4;
        members.sort_unstable();
        members.dedup();
        self.numbers.get(members.as_slice()).copied().unwrap_or_else(|| {
            let (set, members) = (Set(self.members.len() as u32), Rc::<[Id]>::from(members));
            self.members.push(members.clone());
            self.numbers.insert(members, set);
            set
        })
    }

    pub fn members(&mut self, set: Set) -> impl Iterator<Item = Id> + use<> {
        let members = self.members[set.0 as usize].clone();
        self.work += members.len();
        (0..members.len()).map(move |index| members[index])
    }

    pub fn union(&mut self, a: Set, b: Set) -> Set {
        if a == b || a == Set::EMPTY || b == Set::EMPTY {
            return Set(a.0.max(b.0));
        }
        self.unions.get(&(a, b)).copied().unwrap_or_else(|| {
            let union = self.of([&*self.members[a.0 as usize], &self.members[b.0 as usize]].concat());
            self.unions.insert((a, b), union);
            union
        })
    }

    pub fn union_of(&mut self, sets: impl IntoIterator<Item = Set>) -> Set {
        sets.into_iter().fold(Set::EMPTY, |all, set| self.union(all, set))
    }

    /// Adds to a set, and tells whether it has grown.
    pub fn add(&mut self, set: &mut Set, more: Set) -> bool {
        let union = self.union(*set, more);
        std::mem::replace(set, union) != union
    }
}
