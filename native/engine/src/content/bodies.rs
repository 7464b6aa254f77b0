//! The mob types that are known to work as bodies, and what is odd about each.

use super::Locomotion;

/// The pace of a type that is not listed is kept within this, since its speed attribute may mean anything.
const UNLISTED_PACE: (f64, f64) = (0.1, 0.35);

/// A supported mob type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyType {
    pub name: &'static str,
    /// Blocks per tick for each unit of its speed attribute. The game's own controls scale some types' speed down.
    pub speed_factor: f64,
    /// It ignores gravity, so the engine makes it fall.
    pub weightless: bool,
    /// It hops about when it lies on land.
    pub flops: bool,
}

impl BodyType {
    const fn plain(name: &'static str) -> Self {
        Self { name, speed_factor: 1.0, weightless: false, flops: false }
    }

    const fn geared(name: &'static str, speed_factor: f64) -> Self {
        Self { speed_factor, ..Self::plain(name) }
    }

    const fn fish(name: &'static str) -> Self {
        Self { flops: true, ..Self::geared(name, 0.35) }
    }

    /// The body's own speed in blocks per tick, from its speed attribute.
    pub fn pace(&self, base_speed: f64) -> f64 {
        if self.name.is_empty() {
            base_speed.clamp(UNLISTED_PACE.0, UNLISTED_PACE.1)
        } else {
            base_speed * self.speed_factor
        }
    }

    /// Whether it can get about in this way.
    pub fn suits(&self, locomotion: Locomotion) -> bool {
        !self.flops || matches!(locomotion, Locomotion::Flying | Locomotion::Aquatic)
    }
}

/// How a type that is not in [`SUPPORTED`] is treated.
pub(crate) const UNLISTED: BodyType = BodyType::plain("");

/// The supported types, by name.
pub const SUPPORTED: &[BodyType] = &[
    BodyType { weightless: true, ..BodyType::geared("allay", 2.5) },
    BodyType::geared("armadillo", 1.5),
    BodyType::geared("axolotl", 0.25),
    BodyType::geared("bat", 0.35),
    BodyType::plain("bee"),
    BodyType::geared("camel", 2.5),
    BodyType::plain("cat"),
    BodyType::plain("chicken"),
    BodyType::fish("cod"),
    BodyType::plain("cow"),
    BodyType { flops: true, ..BodyType::geared("dolphin", 0.3) },
    BodyType::geared("donkey", 1.3),
    BodyType::plain("fox"),
    BodyType::geared("frog", 0.25),
    BodyType::geared("glow_squid", 0.35),
    BodyType::plain("goat"),
    BodyType::plain("horse"),
    BodyType::plain("husk"),
    BodyType::plain("iron_golem"),
    BodyType::plain("mooshroom"),
    BodyType::geared("mule", 1.3),
    BodyType::plain("ocelot"),
    BodyType::plain("parrot"),
    BodyType::plain("pig"),
    BodyType::plain("polar_bear"),
    BodyType::fish("pufferfish"),
    BodyType::plain("rabbit"),
    BodyType::fish("salmon"),
    BodyType::plain("sheep"),
    BodyType::plain("silverfish"),
    BodyType::plain("skeleton_horse"),
    BodyType::plain("slime"),
    BodyType::geared("squid", 0.35),
    BodyType::fish("tropical_fish"),
    BodyType::plain("turtle"),
    BodyType::plain("wolf"),
    BodyType::plain("zombie"),
    BodyType::plain("zombie_horse"),
];

/// The supported type of this lower-case name.
pub fn find(name: &str) -> Option<&'static BodyType> {
    SUPPORTED.iter().find(|body| body.name == name)
}

/// What may go wrong with this body and locomotion, as a warning and its remedy; `None` when they are supported.
pub fn caveat(name: &str, locomotion: Locomotion) -> Option<(String, String)> {
    let trouble = match (find(name), name) {
        (Some(body), _) if body.suits(locomotion) => return None,
        (Some(_), _) => "hops about on land, so it only suits FLYING and AQUATIC pets",
        (None, "vex") => "is not supported: it passes through walls and floors",
        (None, "shulker") => "is not supported: it cannot be moved",
        (None, "magma_cube") => "is not supported: it hurts whoever touches it",
        (None, "villager") => "is not supported: it acts on its own when no player is near",
        (None, "snow_golem") => "is not supported: it leaves snow, and melts in rain and heat",
        (None, "spider" | "cave_spider") => "is not supported: it climbs any wall that it touches",
        (None, "ender_dragon" | "wither") => "is not supported: it is a boss and destroys blocks",
        (None, _) => "is not a supported body, and may move or act on its own",
    };
    let examples = match locomotion {
        Locomotion::Flying => "ALLAY, BEE or PARROT",
        Locomotion::Aquatic => "COD, SALMON or AXOLOTL",
        Locomotion::Amphibious => "FROG, AXOLOTL or TURTLE",
        Locomotion::Grounded | Locomotion::Stationary => "WOLF, FOX or PIG",
    };
    Some((format!("{} {trouble}", name.to_uppercase()), format!("use a body such as {examples}")))
}
