//! The setting `rules`.

/// Which version of FreeMinecraftModels' rules applies where they have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleSet {
    /// Those of its manual.
    #[default]
    Classic,
    /// Those of its newest version.
    Latest,
}

impl RuleSet {
    pub const NAMES: [(&str, Self); 2] = [("CLASSIC", Self::Classic), ("LATEST", Self::Latest)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn is_latest(self) -> bool {
        self == Self::Latest
    }
}
