//! The keys of a pet file that `Species` has no field for.

/// Programs build a `Species` with a literal, so it cannot gain fields. Further keys of a pet file go here.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct AddedSpecies {
    /// `stats.cap`, when the file has that section.
    pub stats_cap: Option<f64>,
    /// `None` when it cannot be ridden.
    pub riding: Option<super::Riding>,
}
