//! Keeping the host's copy of each player's pets up to date, so that other plugins can read it on any thread.

mod summary;

use std::collections::BTreeMap;

use crate::pets::bodies::Bodies;
use crate::pets::owners::Owners;
use crate::pets::ranks;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, Overview, Uuid};

/// The least time between two looks at one player's pets, however often they change.
const REST_TICKS: u64 = 5;
/// How often they are checked for what changes without notice, such as health and memories.
const LOOK_TICKS: u64 = 20;
/// How often limits are worked out, which takes a walk through all of a player's permissions.
const LIMIT_TICKS: u64 = 200;
/// Beyond this many pets, a player is looked at only when limits are.
const MANY_PETS: usize = 100;

#[derive(Default)]
pub struct Overviews(BTreeMap<Uuid, Shown>);

struct Shown {
    overview: Overview,
    /// The registry's count of changes at the last look.
    changes: u64,
    looked_at: u64,
}

impl Overviews {
    pub fn refresh(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &Bodies,
        owners: &Owners,
    ) {
        let tick = server.tick();
        for (player, _) in self.0.extract_if(.., |&player, _| !registry.is_loaded(player)) {
            host.show_overview(player, None);
        }
        for player in owners.ids().into_iter().filter(|&player| registry.is_loaded(player)) {
            let every = |period: u64| player.as_u64_pair().1 % period == tick % period;
            let (shown, changes) = (self.0.get(&player), registry.changes(player));
            let due = |shown: &Shown| match shown.overview.pets.len() {
                0..=MANY_PETS => every(LOOK_TICKS) || shown.changes != changes && tick >= shown.looked_at + REST_TICKS,
                _ => every(LIMIT_TICKS),
            };
            if !shown.is_none_or(due) {
                continue;
            }
            let [max_owned, max_out] = match shown.filter(|_| !every(LIMIT_TICKS)) {
                Some(shown) => [shown.overview.max_owned, shown.overview.max_out],
                None => [ranks::max_owned, ranks::max_out].map(|max| u32::try_from(max(host, server, player)).ok()),
            };
            let records = registry.oldest_first(player).filter_map(|id| registry.get(id));
            let pets = records.map(|record| summary::of(host, server, bodies, record)).collect();
            let overview = Overview { pets, max_owned, max_out };
            if shown.is_none_or(|shown| shown.overview != overview) {
                host.show_overview(player, Some(&overview));
            }
            self.0.insert(player, Shown { overview, changes, looked_at: tick });
        }
    }
}
