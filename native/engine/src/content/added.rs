//! The keys of a pet file that `Species` has no field for.

/// Programs build a `Species` with a literal, so it cannot gain fields. Further keys of a pet file go here.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct AddedSpecies {
    /// `stats.cap`; `None` when stats do not apply to the species.
    pub stats_cap: Option<f64>,
    /// `None` when it cannot be ridden.
    pub riding: Option<super::Riding>,
    /// `wildSpawn.cluster`, when the file has that section.
    pub cluster: Option<Cluster>,
    /// The key of the item model that its icon in the menu wears.
    pub icon_item_model: Option<String>,
    pub hidden_bones: Vec<String>,
    /// Never true for a species that does not walk.
    pub footsteps: bool,
    pub swimming: Option<Swimming>,
}

/// The `wildSpawn.cluster` section.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cluster {
    /// That a new chunk's group is a cluster.
    pub chance: f64,
    pub min_size: u32,
    pub max_size: u32,
    /// That all its members have one variant, and the rarer the likelier.
    pub rare_colour_chance: f64,
}

impl Default for Cluster {
    fn default() -> Self {
        Self { chance: 0.1, min_size: 8, max_size: 14, rare_colour_chance: 0.1 }
    }
}

/// The `swimming` section.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Swimming {
    /// What it loops in water while it moves.
    pub animation: Option<String>,
    /// What it loops there at rest.
    pub idle_animation: Option<String>,
    /// Multiplies an amphibious pet's pace in water.
    pub speed: f64,
}
