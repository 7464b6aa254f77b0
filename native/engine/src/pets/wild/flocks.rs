//! Night migrations: flocks that cross the sky over a player, and are never stored.

use std::collections::{BTreeSet, VecDeque};
use std::f64::consts::{PI, TAU};
use std::rc::Rc;

use fastrand::Rng;

use super::population::players_due;
use crate::content::{Content, Species};
use crate::pets::bodies::{Bodies, has_room};
use crate::pets::registry::{FlockMember, Registry};
use crate::pets::server::chance::{draw, draw_variant};
use crate::pets::server::{Server, ticks_at};
use crate::runtime::Route;
use crate::world::{DVec3, Environment, Facing, Host, IVec2, Location, Player, Uuid};

/// How often a player is looked at for tonight's flock.
const LOOK_TICKS: u64 = 100;
/// How many players' flocks are remembered, so that logging in again brings no second one.
const REMEMBERED: usize = 256;
/// Blocks between neighbours in a flock, roughly.
const SPACING: f64 = 2.0;

/// Who has had a flock.
pub struct Flocks {
    /// Fixed for a run, so that a roll comes out the same when it is repeated.
    seed: u64,
    /// The latest players to get a night's flock, and the numbers of those nights.
    flocked: VecDeque<(Uuid, i64)>,
}

/// The species that can migrate, with their weights.
pub fn migrants(content: &Content) -> Vec<(Rc<Species>, f64)> {
    let migrants = content.species.iter().filter(|species| species.variants.iter().any(runs_migrate));
    migrants.filter_map(|species| Some((Rc::clone(species), species.migration.as_ref()?.weight))).collect()
}

impl Flocks {
    pub fn new(seed: u64) -> Self {
        Self { seed, flocked: VecDeque::new() }
    }

    pub fn footprint(&self) -> usize {
        self.flocked.len()
    }

    pub fn roll(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        rng: &mut Rng,
    ) {
        if !server.config().migrations_enabled || server.config().wild_worlds.is_empty() {
            return;
        }
        for player in players_due(host, server, LOOK_TICKS) {
            if let Some(species) = self.roll_for(host, server, registry, bodies, &player) {
                send_flock(host, server, registry, bodies, rng, &species, &player);
            }
        }
    }

    /// The roll depends only on the player and the night, so making it again changes nothing.
    fn roll_for(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &Bodies,
        player: &Player,
    ) -> Option<Rc<Species>> {
        let world = host.worlds().iter().find(|world| world.id == player.location.world)?;
        let night = world.full_time.div_euclid(24_000);
        if world.environment != Environment::Normal || world.is_day() || self.flocked.contains(&(player.id, night)) {
            return None;
        }
        let (high, low) = player.id.as_u64_pair();
        let seed = [high, low, night as u64].into_iter().fold(self.seed, |seed, it| Rng::with_seed(seed ^ it).u64(..));
        let mut dice = Rng::with_seed(seed);
        let species = draw(&mut dice, migrants(server.content()))?;
        if dice.f64() >= species.migration.as_ref()?.chance_per_night {
            return None;
        }
        let eyes = (player.location.at + DVec3::Y * player.eye_height).floor().as_ivec3();
        if host.surface(player.location.world, IVec2::new(eyes.x, eyes.z))? >= eyes.y {
            return None;
        }
        let flying: BTreeSet<_> =
            bodies.iter().filter_map(|(_, pet, _)| Some(registry.flock_member(pet)?.flock)).collect();
        if flying.len() >= server.config().max_active_flocks {
            return None;
        }
        self.flocked.push_front((player.id, night));
        self.flocked.truncate(REMEMBERED);
        Some(species)
    }
}

/// Starts a flock on a level line over a player, and gives its size.
pub fn send_flock(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    rng: &mut Rng,
    species: &Species,
    player: &Player,
) -> usize {
    let Some(migration) = &species.migration else { return 0 };
    let world = player.location.world;
    let size = rng.u32(migration.min_flock_size..=migration.max_flock_size.max(migration.min_flock_size));
    let facing = Facing { yaw: rng.f32() * 360.0 - 180.0, pitch: 0.0 };
    let (heading, ticks) = (facing.direction(), (migration.duration_seconds * 20.0) as u64);
    let ceiling = host.worlds().iter().find(|it| it.id == world).map_or(f64::MAX, |it| f64::from(it.max_y - 4));
    let overhead = player.location.at.with_y((player.location.at.y + migration.altitude).min(ceiling));
    // It starts halfway through its flight from the player, or as far off as the server keeps entities moving.
    let spacing = SPACING * (species.scale * migration.scale).max(1.0);
    let margin = spacing * f64::from(size).sqrt() + 1.0;
    let farthest = (migration.speed * ticks as f64 / 2.0).min(migration.view_distance).min(512.0);
    let leads = (0..).map(|step| farthest - f64::from(step) * 8.0).take_while(|lead| *lead > 0.0);
    let mut leads = leads.filter(|lead| {
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| DVec3::new(x, 0.0, z) * margin);
        corners.iter().all(|corner| ticks_at(host, Location::new(world, overhead - heading * *lead + *corner)))
    });
    let center = overhead - heading * leads.next().unwrap_or(0.0);
    let (flock, mut spawned) = (registry.new_id(), 0);
    for member in (0..size).map(f64::from) {
        // A sunflower's pattern fills a disc evenly at any size.
        let angle = (member * PI * (3.0 - 5.0_f64.sqrt()) + rng.f64() * 0.3) % TAU;
        let out = DVec3::new(angle.cos(), 0.0, angle.sin()) * spacing * 0.8 * member.sqrt();
        let from = center + out + DVec3::Y * (rng.f64() * 2.0 - 1.0);
        let variant = Some(draw_variant(rng, species)).filter(|&variant| runs_migrate(&species.variants[variant]));
        let variant = variant.or_else(|| species.variants.iter().position(runs_migrate)).unwrap_or(0);
        let (start, end) = (server.tick(), server.tick().saturating_add(ticks));
        let route = Route { from, step: heading * migration.speed, start, end, cruise: 1.8 * migration.speed };
        let record = registry.new_record(server, species, variant);
        let (id, at) = (record.id, Location { world, at: from, facing });
        if ticks_at(host, at) && has_room(host, species, species.base_scale(false) * migration.scale, at) {
            bodies.admit(server, registry, record, Some(FlockMember { flock, route }));
            spawned += usize::from(bodies.spawn(host, server, registry, id, at));
        }
    }
    spawned
}

fn runs_migrate(variant: &crate::content::Variant) -> bool {
    variant.modules.iter().any(|module| module.name == "migrate")
}
