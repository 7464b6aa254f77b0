//! The keys of `config.yml` that `Config` has no field for.

use regex::Regex;

use super::health::HealthSettings;
use crate::content::RuleSet;
use crate::content::yaml::{Field, Section};

/// `petGifts` when the key is absent.
const GIFTS: [&str; 3] = ["cod", "flint", "gravel"];

/// Programs build a `Config` with a literal, so it cannot gain fields. Further settings go here. The default of each is
/// what pets do without it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AddedConfig {
    pub rules: RuleSet,
    /// `names.blocked`, in lower case.
    pub(crate) blocked_words: Vec<String>,
    /// `names.pattern`, made to match whole names only.
    pub(crate) name_pattern: Option<Regex>,
    pub hide_pets_while_invisible: bool,
    pub flyers_coast: bool,
    riding_is_off: bool,
    pub(crate) health: HealthSettings,
    /// `passportClicks`, when the key is there.
    passport_clicks: Option<bool>,
    pub wild_abundance: f64,
    pub import_wild_pets: bool,
    /// `petGifts`, in lower case, when the key is there.
    pet_gifts: Option<Vec<String>>,
}

impl AddedConfig {
    /// Reads a map of settings. Warnings go to its document; unknown keys at its top are left to `Config::read`.
    pub fn read(field: &Field<'_>) -> Self {
        Self::from_section(&field.section())
    }

    /// The items that `c.pet:gift` may make.
    pub fn pet_gifts(&self) -> Vec<String> {
        self.pet_gifts.clone().unwrap_or_else(|| GIFTS.map(str::to_owned).into())
    }

    /// Whether pets can be saddled and mounted.
    pub fn riding(&self) -> bool {
        !self.riding_is_off
    }

    /// Whether a sneaking click on a pet, and a right-click in the menu, open its passport.
    pub fn passport_clicks(&self) -> bool {
        self.passport_clicks.unwrap_or(self.rules.is_latest())
    }

    pub(super) fn from_section(top: &Section<'_>) -> Self {
        let names = top.section_or_empty("names");
        let words = names.texts("blocked").into_iter().map(|word| word.trim().to_lowercase());
        let added = Self {
            rules: top.choice("rules", RuleSet::Classic, &RuleSet::NAMES),
            blocked_words: words.filter(|word| !word.is_empty()).collect(),
            name_pattern: names.get("pattern").filter(|field| !field.is_null()).and_then(|field| pattern(&field)),
            health: HealthSettings::read(top),
            passport_clicks: top.get("passportClicks").and_then(|field| field.boolean()),
            wild_abundance: top.number("wildAbundance", 0.0, 0.0..=1000.0),
            import_wild_pets: top.boolean("importWildPets", false),
            hide_pets_while_invisible: top.boolean("hidePetsWhileInvisible", false),
            flyers_coast: top.boolean("flyersCoast", false),
            riding_is_off: !top.boolean("riding", true),
            pet_gifts: top
                .get("petGifts")
                .map(|_| top.texts("petGifts").iter().map(|it| it.trim().to_lowercase()).collect()),
        };
        names.finish();
        added
    }
}

fn pattern(field: &Field<'_>) -> Option<Regex> {
    let text = field.text().filter(|text| !text.is_empty())?;
    let whole = Regex::new(text).and_then(|_| Regex::new(&format!("^(?:{text})$")));
    let report = |error: &regex::Error| {
        let cause = error.to_string().lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned();
        field.warn(format!("this pattern cannot be used: {cause}"), "Write a regular expression such as '[A-Za-z ]+'");
    };
    whole.inspect_err(report).ok()
}
