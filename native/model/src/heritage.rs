//! What a pet has from its parents and its past: stats, origin and family, and its saddle.
//!
//! Programs build a [`PetRecord`] with a literal, so it cannot gain fields. These are top-level keys of
//! [`PetRecord::newer`], where an earlier release keeps them too. One that cannot be read counts as absent.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::record::PetRecord;
use crate::world::Uuid;

/// How many of a pet's babies its record names. The earliest give way.
pub const MAX_BABIES: usize = 64;

/// The factors by which a pet differs from its species.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    /// Of its maximum health.
    pub health: f64,
    /// Of every cruise but a flock's, and of riding.
    pub speed: f64,
    /// Of a sting's damage.
    pub sting: f64,
    /// Of the duration of a sting's effect.
    pub poison: f64,
}

impl Default for Stats {
    fn default() -> Self {
        Self::from([1.0; 4])
    }
}

impl From<[f64; 4]> for Stats {
    fn from([health, speed, sting, poison]: [f64; 4]) -> Self {
        Self { health, speed, sting, poison }
    }
}

impl Stats {
    /// Health, speed, sting and poison.
    pub fn all(self) -> [f64; 4] {
        [self.health, self.speed, self.sting, self.poison]
    }

    pub fn mean(self) -> f64 {
        self.all().iter().sum::<f64>() / 4.0
    }
}

/// How a pet came to have an owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Origin {
    Tamed,
    Bred,
    /// Bred, with neither parent's variant.
    Mutated,
    Given,
}

/// A parent or a baby, as it was at the birth.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Relative {
    pub id: Option<Uuid>,
    /// `None` for a pet without a name of its own.
    pub name: Option<String>,
    /// The model of its variant.
    pub model: Option<String>,
    /// A parent's parents, who have none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parents: Vec<Relative>,
}

impl Relative {
    /// A pet without its parents.
    pub fn of(record: &PetRecord) -> Self {
        let (id, model) = (Some(record.id.0), Some(record.variant.clone()));
        Self { id, name: record.name.clone(), model, parents: Vec::new() }
    }
}

impl PetRecord {
    /// `None` for a pet that was never given any. It has 1 in each.
    pub fn stats(&self) -> Option<Stats> {
        self.added("stats")
    }

    pub fn set_stats(&mut self, stats: Stats) {
        self.set_added("stats", stats);
    }

    /// 1 for a pet that was not bred.
    pub fn generation(&self) -> u32 {
        self.added("generation").unwrap_or(1).max(1)
    }

    pub fn set_generation(&mut self, generation: u32) {
        self.set_added("generation", generation);
    }

    pub fn origin(&self) -> Option<Origin> {
        self.added("origin")
    }

    pub fn set_origin(&mut self, origin: Origin) {
        self.set_added("origin", origin);
    }

    /// Its parents, each with theirs.
    pub fn family(&self) -> Vec<Relative> {
        self.added("family").unwrap_or_default()
    }

    pub fn set_family(&mut self, parents: &[Relative]) {
        self.set_added("family", parents);
    }

    /// What its parents were called at its birth.
    pub fn parents(&self) -> Vec<String> {
        self.added("parents").unwrap_or_default()
    }

    pub fn set_parents(&mut self, names: &[String]) {
        self.set_added("parents", names);
    }

    /// Earliest first.
    pub fn babies(&self) -> Vec<Relative> {
        self.added("babies").unwrap_or_default()
    }

    /// The others stay as they are stored, with whatever a newer version has put in them.
    pub fn add_baby(&mut self, baby: &Relative) {
        let mut babies: Vec<Value> = self.added("babies").unwrap_or_default();
        babies.push(json(baby));
        self.set_added("babies", &babies[babies.len().saturating_sub(MAX_BABIES)..]);
    }

    /// Puts those that it does not name yet before the others, as far as there is room.
    pub fn add_earlier_babies(&mut self, earlier: &[Relative]) {
        let known = self.babies();
        let is_known = |baby: &&Relative| known.iter().any(|it| it == *baby || (it.id.is_some() && it.id == baby.id));
        let mut babies: Vec<_> = earlier.iter().filter(|baby| !is_known(baby)).map(json).collect();
        if !babies.is_empty() {
            babies.extend(self.added::<Vec<Value>>("babies").unwrap_or_default());
            self.set_added("babies", &babies[babies.len().saturating_sub(MAX_BABIES)..]);
        }
    }

    pub fn saddled(&self) -> bool {
        self.added("saddled").unwrap_or(false)
    }

    /// `false` is stored too, so that an import can tell a saddle that was taken off from one that it has yet to bring.
    pub fn set_saddled(&mut self, saddled: bool) {
        self.set_added("saddled", saddled);
    }

    fn added<'a, T: Deserialize<'a>>(&'a self, key: &str) -> Option<T> {
        T::deserialize(self.newer.get(key)?).ok()
    }

    fn set_added(&mut self, key: &str, value: impl Serialize) {
        self.newer.insert(key.to_owned(), json(value));
    }
}

fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("these have only text keys")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::storage::{Keeper, PetRow};
    use crate::world::PetId;

    fn pet() -> PetRecord {
        PetRecord::new(PetId(Uuid::from_u128(1)), "fox", "red", 0)
    }

    #[test]
    fn each_is_a_top_level_field_and_comes_back_from_a_row() {
        let mut pet = pet();
        pet.set_stats([0.8, 0.9, 1.0, 1.5].into());
        pet.set_generation(3);
        pet.set_origin(Origin::Mutated);
        pet.set_saddled(true);
        let row = PetRow::new(&pet, Keeper::Wild("main".to_owned()));
        let stored: Value = serde_json::from_str(&row.data).unwrap();
        assert_eq!(stored["stats"], json!({"health": 0.8, "speed": 0.9, "sting": 1.0, "poison": 1.5}));
        assert_eq!([&stored["generation"], &stored["origin"]], [&json!(3), &json!("mutated")]);
        assert!(row.record().unwrap().saddled() && row.record().unwrap() == pet);
    }

    #[test]
    fn what_cannot_be_read_counts_as_absent_and_is_kept() {
        let mut pet = pet();
        pet.newer.extend([("origin".to_owned(), json!("hatched")), ("stats".to_owned(), json!(7))]);
        let read = PetRow::new(&pet, Keeper::Wild("main".to_owned())).record().unwrap();
        assert_eq!((read.origin(), read.stats(), read.generation(), read.saddled()), (None, None, 1, false));
        assert_eq!(read.newer, pet.newer);
    }

    #[test]
    fn the_earliest_babies_give_way() {
        let mut pet = pet();
        for number in 0..=MAX_BABIES {
            pet.add_baby(&Relative { name: Some(number.to_string()), ..Relative::default() });
        }
        assert_eq!((pet.babies().len(), pet.babies()[0].name.as_deref()), (MAX_BABIES, Some("1")));
    }
}
