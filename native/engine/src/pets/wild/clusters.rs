//! Clusters: large groups, whose members sometimes share a rare variant.

use fastrand::Rng;

use super::population;
use crate::content::{Species, Variant};
use crate::pets::bodies::{Bodies, fit_place};
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::server::chance::{draw, draw_variant};
use crate::world::{DVec3, Host, Location};

/// How many places are tried for each member.
pub(super) const TRIES: u32 = 4;

/// The size of one cluster, and the variant that all its members have, if there is one.
pub struct ClusterPlan {
    pub size: u32,
    pub variant: Option<usize>,
}

impl ClusterPlan {
    /// A shared variant is one of those that `fits`. A species without the section has its defaults.
    pub fn draw(server: &Server, rng: &mut Rng, species: &Species, fits: impl Fn(&Variant) -> bool) -> Self {
        let cluster = server.added_to(species).cluster.unwrap_or_default();
        let variants = species.variants.iter().enumerate().filter(|(_, it)| it.weight > 0.0 && fits(it));
        let rarities = variants.map(|(index, variant)| (index, 1.0 / variant.weight));
        let variant = (rng.f64() < cluster.rare_colour_chance).then(|| draw(rng, rarities)).flatten();
        Self { size: rng.u32(cluster.min_size..=cluster.max_size), variant }
    }

    /// How far its members are from its middle, along each axis.
    pub(super) fn spread(&self) -> i32 {
        f64::from(self.size).sqrt() as i32 + 1
    }

    /// Puts it around a place, whatever the species' habitat, and counts its members.
    #[expect(clippy::too_many_arguments, reason = "each part of the engine is passed by itself")]
    pub fn spawn(
        &self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        rng: &mut Rng,
        species: &Species,
        middle: Location,
    ) -> usize {
        let mut spawned = 0;
        for _ in 0..self.size * TRIES {
            let mut aside = || (2.0 * rng.f64() - 1.0) * f64::from(self.spread());
            let wanted = Location { at: middle.at + DVec3::new(aside(), 0.0, aside()), ..middle };
            let Some(at) = fit_place(host, species, wanted) else { continue };
            let variant = self.variant.unwrap_or_else(|| draw_variant(rng, species));
            spawned += usize::from(population::add(host, server, registry, bodies, species, variant, at).is_some());
            if spawned == self.size as usize {
                break;
            }
        }
        spawned
    }
}
