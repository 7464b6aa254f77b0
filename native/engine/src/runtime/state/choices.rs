//! Which options and targets of utility nodes the pets of one side are running.

use rustc_hash::FxHashMap;

use crate::lua::{Key, Value};
use crate::world::{BodyId, Uuid};

/// What makes two targets the same.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Identity {
    None,
    /// A UUID, coordinates or a plain value.
    Spelled(String),
    /// Any other table is only itself. Pets may share one, yet each must see it as its own.
    Table(usize, Option<BodyId>),
}

impl Identity {
    pub fn of(target: Value<'_>, pet: BodyId) -> Self {
        let short = |text: &[u8]| String::from_utf8_lossy(&text[..text.len().min(200)]).into_owned();
        let Some(table) = target.table() else {
            return Self::Spelled(target.bytes().map_or_else(|| target.describe(), short));
        };
        match (table.get(Key::Uuid).bytes(), [Key::X, Key::Y, Key::Z].map(|key| table.get(key).number())) {
            (Some(uuid), _) => Self::Spelled(short(uuid).to_ascii_lowercase()),
            (_, [Some(x), Some(y), Some(z)]) => Self::Spelled(format!("{} {} {}", x + 0.0, y + 0.0, z + 0.0)),
            _ => Self::Table(table.identity(), table.object().is_none().then_some(pet)),
        }
    }
}

/// An option and a target, as run by the pets of one owner, or by the wild pets of one species.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Claim {
    pub side: Result<Uuid, String>,
    pub option: Box<str>,
    pub target: Identity,
}

impl Claim {
    /// The bytes of text that it holds.
    pub fn text(&self) -> usize {
        let target = if let Identity::Spelled(text) = &self.target { text.len() } else { 0 };
        self.side.as_ref().map_or_else(String::len, |_| 0) + self.option.len() + target
    }
}

/// Who is running what, so that allies can join in or spread out. One pet can make a claim in several nodes.
#[derive(Default)]
pub struct Choices(FxHashMap<Claim, FxHashMap<BodyId, u32>>);

impl Choices {
    pub fn is_taken_by_another(&self, claim: &Claim, pet: BodyId) -> bool {
        self.0.get(claim).is_some_and(|pets| pets.len() > usize::from(pets.contains_key(&pet)))
    }

    pub fn add(&mut self, claim: Claim, pet: BodyId) {
        *self.0.entry(claim).or_default().entry(pet).or_default() += 1;
    }

    pub fn withdraw(&mut self, claim: &Claim, pet: BodyId) {
        let Some(pets) = self.0.get_mut(claim) else { return };
        if let Some(count) = pets.remove(&pet).filter(|&count| count > 1) {
            pets.insert(pet, count - 1);
        }
        if pets.is_empty() {
            self.0.remove(claim);
        }
    }
}
