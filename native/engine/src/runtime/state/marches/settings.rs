//! What the engine reads from the settings of a creature's marching module: the first that names `march_spot`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::MarchPlan;
use crate::content::Setting;
use crate::runtime::state::{Controls, Module};

/// The priority of the bundled `march`.
const USUAL_RANK: i32 = 13;

/// The priority at which a module moves a pet. One that is held by a lower number is busy.
pub fn rank_of(module: &Module) -> i32 {
    let moving = module.behaviors.iter().filter(|behavior| behavior.controls.contains(Controls::MOVE));
    moving.map(|behavior| behavior.priority).min().unwrap_or(USUAL_RANK)
}

pub struct MarchSettings {
    /// An index into the program's modules.
    pub module: usize,
    pub rank: i32,
    pub speed: f64,
    /// Its wild pets live in colonies. The rest is for those.
    pub routine: bool,
    pub radius: f64,
    pub water_reach: f64,
    pub dusk_time: i64,
    pub every_ticks: u64,
    seconds: (f64, f64),
    spacing: f64,
    sound: Option<(String, f64, f64)>,
}

impl MarchSettings {
    pub const USUAL_SPEED: f64 = 0.18;

    pub fn find(modules: &[(Rc<Module>, BTreeMap<String, Setting>)]) -> Option<Self> {
        let index = modules.iter().position(|(module, _)| module.source.text.contains("march_spot"))?;
        let (module, settings) = &modules[index];
        let number = |name: &str, usual: f64, range: RangeInclusive<f64>| match settings.get(name) {
            Some(Setting::Number(number)) if number.is_finite() => number.clamp(*range.start(), *range.end()),
            _ => usual,
        };
        let is_on = |name: &str| settings.get(name).map(|setting| *setting == Setting::Boolean(true));
        let sound = match settings.get("sound") {
            Some(Setting::Text(key)) => Some(key.trim().to_ascii_lowercase()),
            _ => None,
        };
        let sound = sound.filter(|key| !key.is_empty() && key != "none");
        Some(Self {
            module: index,
            rank: rank_of(module),
            speed: number("speed", Self::USUAL_SPEED, 0.01..=4.0),
            routine: is_on("routine") == Some(true) && is_on("wild") != Some(false),
            radius: number("radius", 12.0, 0.0..=32.0),
            water_reach: number("water_reach", 48.0, 0.0..=64.0),
            dusk_time: number("dusk_time", 10_500.0, 0.0..=24_000.0) as i64,
            every_ticks: (number("every_minutes", 8.0, 0.0..=1e6) * 1200.0) as u64,
            seconds: (number("min_seconds", 60.0, 10.0..=1800.0), number("max_seconds", 120.0, 10.0..=1800.0)),
            spacing: number("spacing", 1.5, 0.5..=8.0),
            sound: sound.map(|key| (key, number("volume", 1.0, 0.0..=4.0), number("pitch", 1.0, 0.5..=2.0))),
        })
    }

    /// For a march of a colony.
    pub fn plan(&self, rng: &mut fastrand::Rng) -> MarchPlan {
        let ticks = MarchPlan::ticks_between(self.seconds, rng);
        MarchPlan { ticks, spacing: self.spacing, cruise: self.speed, sound: self.sound.clone() }
    }
}

impl MarchPlan {
    /// A random length between two in seconds.
    pub fn ticks_between((least, most): (f64, f64), rng: &mut fastrand::Rng) -> u64 {
        (20.0 * (least + (most - least).max(0.0) * rng.f64())) as u64
    }
}
