//! The settings for healing and the health bar. Each of the three is off while its key is absent.

use crate::content::yaml::Section;

const MAX_SECONDS: f64 = 86_400.0;
const SEPARATOR: &str = " &7/ ";

#[derive(Clone, Debug)]
pub(crate) struct HealthSettings {
    /// 0 is off.
    pub regen_seconds: f64,
    pub feeding_heals: f64,
    pub show_bar: bool,
    pub bar_seconds: f64,
    /// With its colour codes.
    pub bar_separator: String,
}

impl Default for HealthSettings {
    fn default() -> Self {
        Self {
            regen_seconds: 0.0,
            feeding_heals: 0.0,
            show_bar: false,
            bar_seconds: 30.0,
            bar_separator: SEPARATOR.into(),
        }
    }
}

impl HealthSettings {
    pub(super) fn read(top: &Section<'_>) -> Self {
        let absent = Self::default();
        Self {
            regen_seconds: top.number("regenSeconds", absent.regen_seconds, 0.0..=MAX_SECONDS),
            feeding_heals: top.number("feedingHeals", absent.feeding_heals, 0.0..=1024.0),
            show_bar: top.boolean("showHealthBar", absent.show_bar),
            bar_seconds: top.number("healthBarSeconds", absent.bar_seconds, 0.0..=MAX_SECONDS),
            bar_separator: top.text("healthBarSeparator").map_or(absent.bar_separator, str::to_owned),
        }
    }
}
