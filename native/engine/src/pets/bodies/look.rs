//! What a record means for a pet's body and its mind.

use petmind_model::record::PetRecord;

use crate::pets::registry::FlockMember;
use crate::pets::server::{Server, SpeciesVariant};
use crate::pets::settings::{Config, Mode};
use crate::runtime::Role;
use crate::world::{Protection, Uuid};

pub fn role(server: &Server, record: &PetRecord, flock: Option<FlockMember>) -> Role {
    Role {
        owner: record.owner,
        home: record.home.as_ref().and_then(|spot| server.locate(spot)),
        stay: record.stay.as_ref().and_then(|spot| server.locate(spot)),
        baby: record.baby,
        route: flock.map(|member| member.route),
    }
}

pub fn protection(config: &Config, record: &PetRecord) -> Protection {
    let (owned, cosmetic) = (record.owner.is_some(), config.mode == Mode::Cosmetic);
    Protection {
        from_players: cosmetic || (owned && config.pets_invulnerable_to_players),
        from_the_rest: cosmetic,
        from_projectiles: owned,
    }
}

pub fn followed_owner(record: &PetRecord) -> Option<Uuid> {
    record.owner.filter(|_| record.stay.is_none())
}

pub fn model_and_scale<'a>(record: &PetRecord, found: &'a SpeciesVariant, flocking: bool) -> (&'a str, f64) {
    let (variant, scale) = (found.variant(), found.species.base_scale(record.baby) * found.size(record));
    match found.species.migration.as_ref().filter(|_| flocking) {
        Some(migration) => (migration.model.as_ref().unwrap_or(&variant.model), scale * migration.scale),
        None => (variant.baby_model.as_ref().filter(|_| record.baby).unwrap_or(&variant.model), scale),
    }
}
