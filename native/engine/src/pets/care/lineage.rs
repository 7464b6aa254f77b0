//! What a baby gets from its parents.

use fastrand::Rng;
use petmind_model::heritage::{Origin, Relative};
use petmind_model::record::PetRecord;

use crate::content::Species;
use crate::pets::server::chance::draw_variant;
use crate::pets::server::{Server, heredity};

/// One parent's variant, or a draw by weight after a mutation or when that variant is not handed down.
pub(super) fn variant(rng: &mut Rng, species: &Species, parents: [&PetRecord; 2]) -> usize {
    let parent = species.variant_index(&parents[rng.usize(..2)].variant).unwrap_or(0);
    let kept = rng.f64() >= species.mutation_chance && rng.f64() < species.variants[parent].inherit_chance;
    if kept { parent } else { draw_variant(rng, species) }
}

/// Gives a newborn its stats, its origin and its family.
pub(super) fn hand_down(server: &Server, rng: &mut Rng, baby: &mut PetRecord, parents: [&PetRecord; 2]) {
    if let Some((cap, found)) = server.species_of(baby).and_then(|found| Some((found.added.stats_cap?, found))) {
        baby.set_stats(heredity::inherit(rng, parents.map(|it| found.grown_stats(it).unwrap_or_default()), cap));
    }
    let takes_after = parents.iter().any(|parent| parent.variant.eq_ignore_ascii_case(&baby.variant));
    baby.set_origin(if takes_after { Origin::Bred } else { Origin::Mutated });
    baby.set_generation(parents[0].generation().max(parents[1].generation()).saturating_add(1));
    baby.set_parents(&parents.map(|parent| server.name_of(parent).to_string()));
    baby.set_family(&parents.map(|parent| {
        let mut relative = Relative::of(parent);
        relative.parents = parent.family();
        relative.parents.iter_mut().for_each(|grandparent| grandparent.parents.clear());
        relative
    }));
}
