//! Night migrations: flocks that cross the sky over a player, and are never stored.

use std::collections::BTreeSet;
use std::f64::consts::{PI, TAU};
use std::rc::Rc;

use fastrand::Rng;

use super::Life;
use super::chance::{draw, draw_variant};
use super::pet::{Flight, Pet};
use super::places::ticks_at;
use super::whereabouts::has_room;
use crate::content::Species;
use crate::mind::Route;
use crate::world::{DVec3, Environment, Facing, Host, IVec2, Location, Player};

/// How often a player is looked at for tonight's flock.
const LOOK_TICKS: u64 = 100;
/// How many players' flocks are remembered, so that logging in again brings no second one.
const REMEMBERED: usize = 256;
/// Blocks between neighbours in a flock, roughly.
const SPACING: f64 = 2.0;

impl Life {
    /// The species that can migrate, with their weights.
    pub(super) fn migrants(&self) -> Vec<(Rc<Species>, f64)> {
        let flies = |species: &Species| species.variants.iter().any(runs_migrate);
        let migrants = self.content().species.iter().filter(|species| flies(species));
        migrants.filter_map(|species| Some((Rc::clone(species), species.migration.as_ref()?.weight))).collect()
    }

    pub(super) fn roll_flocks(&mut self, host: &mut dyn Host) {
        if !self.config.migrations_enabled || self.config.wild_worlds.is_empty() {
            return;
        }
        let due = host.players().iter().filter(|it| it.id.as_u64_pair().1 % LOOK_TICKS == self.tick % LOOK_TICKS);
        for player in due.filter(|player| self.attracts_wild(player)).copied().collect::<Vec<_>>() {
            self.roll_flock(host, &player);
        }
    }

    /// The roll depends only on the player and the night, so making it again changes nothing.
    fn roll_flock(&mut self, host: &mut dyn Host, player: &Player) -> Option<()> {
        let world = host.worlds().iter().find(|world| world.id == player.location.world)?;
        let night = world.full_time.div_euclid(24_000);
        if world.environment != Environment::Normal || world.is_day() || self.flocked.contains(&(player.id, night)) {
            return None;
        }
        let (high, low) = player.id.as_u64_pair();
        let seed =
            [high, low, night as u64].into_iter().fold(self.fate.salt, |seed, it| Rng::with_seed(seed ^ it).u64(..));
        let mut dice = Rng::with_seed(seed);
        let species = draw(&mut dice, self.migrants())?;
        if dice.f64() >= species.migration.as_ref()?.chance_per_night {
            return None;
        }
        let eyes = (player.location.at + DVec3::Y * player.eye_height).floor().as_ivec3();
        if host.surface(player.location.world, IVec2::new(eyes.x, eyes.z))? >= eyes.y {
            return None;
        }
        let flocking = self.bodies.iter().filter(|(_, worn)| worn.flocking);
        let flying: BTreeSet<_> =
            flocking.filter_map(|(_, worn)| Some(self.pets.get(&worn.pet)?.flight?.flock)).collect();
        if flying.len() >= self.config.max_active_flocks {
            return None;
        }
        self.flocked.push_front((player.id, night));
        self.flocked.truncate(REMEMBERED);
        self.send_flock(host, &species, player);
        Some(())
    }

    /// Starts a flock on a level line over a player, and gives its size.
    pub(super) fn send_flock(&mut self, host: &mut dyn Host, species: &Species, player: &Player) -> usize {
        let Some(migration) = &species.migration else { return 0 };
        let (world, rng) = (player.location.world, &mut self.fate.rng);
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
            let corners =
                [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| DVec3::new(x, 0.0, z) * margin);
            corners.iter().all(|corner| ticks_at(host, Location::new(world, overhead - heading * *lead + *corner)))
        });
        let center = overhead - heading * leads.next().unwrap_or(0.0);
        let (flock, mut spawned) = (self.fate.id(), 0);
        for member in (0..size).map(f64::from) {
            // A sunflower's pattern fills a disc evenly at any size.
            let rng = &mut self.fate.rng;
            let angle = (member * PI * (3.0 - 5.0_f64.sqrt()) + rng.f64() * 0.3) % TAU;
            let out = DVec3::new(angle.cos(), 0.0, angle.sin()) * spacing * 0.8 * member.sqrt();
            let from = center + out + DVec3::Y * (rng.f64() * 2.0 - 1.0);
            let variant = Some(draw_variant(rng, species)).filter(|&variant| runs_migrate(&species.variants[variant]));
            let variant = variant.or_else(|| species.variants.iter().position(runs_migrate)).unwrap_or(0);
            let (start, end) = (self.tick, self.tick.saturating_add(ticks));
            let route = Route { from, step: heading * migration.speed, start, end, cruise: 1.8 * migration.speed };
            let record = self.new_record(species, variant);
            let (id, at) = (record.id, Location { world, at: from, facing });
            if ticks_at(host, at) && has_room(host, species, species.base_scale(false) * migration.scale, at) {
                self.admit(Pet { flight: Some(Flight { flock, route }), ..Pet::new(record) });
                spawned += usize::from(self.dress(host, id, at));
            }
        }
        spawned
    }
}

fn runs_migrate(variant: &crate::content::Variant) -> bool {
    variant.modules.iter().any(|module| module.name == "migrate")
}
