//! The names that the game defines, and the spellings that files use for them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::nearest;
use crate::world::{Host, Registry};

const REGISTRIES: [Registry; 6] =
    [Registry::Biome, Registry::Block, Registry::Effect, Registry::Item, Registry::Mob, Registry::Particle];

/// What Bukkit called things before it took the game's own names.
const OLD_NAMES: [(Registry, &str, &str); 11] = [
    (Registry::Effect, "slow", "slowness"),
    (Registry::Effect, "fast_digging", "haste"),
    (Registry::Effect, "slow_digging", "mining_fatigue"),
    (Registry::Effect, "increase_damage", "strength"),
    (Registry::Effect, "heal", "instant_health"),
    (Registry::Effect, "harm", "instant_damage"),
    (Registry::Effect, "jump", "jump_boost"),
    (Registry::Effect, "confusion", "nausea"),
    (Registry::Effect, "damage_resistance", "resistance"),
    (Registry::Mob, "mushroom_cow", "mooshroom"),
    (Registry::Mob, "snowman", "snow_golem"),
];

/// Every registry's names, as the host gave them at load.
#[derive(Clone, Debug, Default)]
pub struct Names {
    registries: FxHashMap<Registry, BTreeSet<String>>,
    particles_with_data: Vec<String>,
}

impl Names {
    /// Asks the host for every registry.
    pub fn of(host: &mut dyn Host) -> Self {
        let registries = REGISTRIES.into_iter().map(|it| (it, host.names(it).into_iter().collect())).collect();
        Self { registries, particles_with_data: host.particles_with_data() }
    }

    /// Whether this is one of the game's particles, but no plain one.
    pub(crate) fn needs_data(&self, particle: &str) -> bool {
        self.particles_with_data.contains(&key(particle))
    }

    /// The host's name for `name`, which may be in any case, have a namespace, or be an old Bukkit name.
    pub fn resolve(&self, registry: Registry, name: &str) -> Option<&str> {
        let names = self.registries.get(&registry)?;
        if let Some(exact) = names.get(name) {
            return Some(exact);
        }
        let key = key(name);
        let renamed = || OLD_NAMES.iter().find(|&&(of, old, _)| of == registry && old == key);
        names.get(&key).or_else(|| names.get(renamed()?.2)).map(String::as_str)
    }

    /// The name that a misspelt one probably stands for.
    pub fn nearest(&self, registry: Registry, name: &str) -> Option<&str> {
        nearest(&key(name), self.all(registry))
    }

    /// The game's own biome that one of another namespace is named after: the longest that its name ends in, word for
    /// word, as `terralith:lush_desert` ends in `desert`.
    pub(crate) fn plain_biome_of(&self, biome: &str) -> Option<&str> {
        let (_, path) = biome.split_once(':')?;
        let starts = std::iter::once(0).chain(path.match_indices(['_', '/']).map(|(at, _)| at + 1));
        let biomes = self.registries.get(&Registry::Biome)?;
        starts.filter_map(|at| biomes.get(&path[at..])).map(String::as_str).next()
    }

    /// A registry's names, sorted.
    pub fn all(&self, registry: Registry) -> impl Iterator<Item = &str> {
        self.registries.get(&registry).into_iter().flatten().map(String::as_str)
    }
}

/// A name in the form that hosts use.
pub(super) fn key(name: &str) -> String {
    let name = name.trim().to_ascii_lowercase().replace(' ', "_");
    name.strip_prefix("minecraft:").map(str::to_owned).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_custom_biome_is_named_after_the_longest_plain_one_that_ends_its_name() {
        let biomes = ["desert", "taiga", "snowy_taiga"].map(str::to_owned).into();
        let names = Names { registries: [(Registry::Biome, biomes)].into_iter().collect(), ..Names::default() };
        for (biome, plain) in [
            ("terralith:lush_desert", Some("desert")),
            ("iris:cold/snowy_taiga", Some("snowy_taiga")),
            ("terralith:desert_canyon", None),
            ("pack:subdesert", None),
            ("snowy_taiga", None),
        ] {
            assert_eq!(names.plain_biome_of(biome), plain, "{biome}");
        }
    }
}
