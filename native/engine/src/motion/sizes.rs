//! How big each mob is, which must be known before a body is spawned.

use super::space::Size;

/// A type from a later version of the game is given the room of a tall animal.
const UNLISTED: (f64, f64) = (1.0, 2.0);

/// The size of an adult of a mob type in Minecraft 1.21.4, at a scale. Slimes are of the smallest kind.
pub(crate) fn mob_size(mob: &str, scale: f64) -> Size {
    let (width, height) = match mob {
        "allay" => (0.35, 0.6),
        "endermite" | "silverfish" | "tadpole" => (0.4, 0.3),
        "rabbit" => (0.4, 0.5),
        "chicken" => (0.4, 0.7),
        "vex" => (0.4, 0.8),
        "cod" => (0.5, 0.3),
        "tropical_fish" => (0.5, 0.4),
        "frog" => (0.5, 0.5),
        "bat" | "parrot" => (0.5, 0.9),
        "magma_cube" | "slime" => (0.52, 0.52),
        "cat" | "fox" | "ocelot" => (0.6, 0.7),
        "wolf" => (0.6, 0.85),
        "creeper" => (0.6, 1.7),
        "breeze" => (0.6, 1.77),
        "blaze" => (0.6, 1.8),
        "drowned" | "evoker" | "husk" | "illusioner" | "piglin" | "piglin_brute" | "pillager" | "villager"
        | "vindicator" | "wandering_trader" | "witch" | "zombie" | "zombie_villager" | "zombified_piglin" => {
            (0.6, 1.95)
        }
        "bogged" | "skeleton" | "stray" => (0.6, 1.99),
        "enderman" => (0.6, 2.9),
        "salmon" => (0.7, 0.4),
        "cave_spider" => (0.7, 0.5),
        "bee" => (0.7, 0.6),
        "armadillo" => (0.7, 0.65),
        "pufferfish" => (0.7, 0.7),
        "snow_golem" => (0.7, 1.9),
        "wither_skeleton" => (0.7, 2.4),
        "axolotl" => (0.75, 0.42),
        "glow_squid" | "squid" => (0.8, 0.8),
        "guardian" => (0.85, 0.85),
        "phantom" => (0.9, 0.5),
        "dolphin" => (0.9, 0.6),
        "pig" => (0.9, 0.9),
        "goat" | "sheep" => (0.9, 1.3),
        "cow" | "mooshroom" => (0.9, 1.4),
        "strider" => (0.9, 1.7),
        "llama" | "trader_llama" => (0.9, 1.87),
        "creaking" => (0.9, 2.7),
        "warden" => (0.9, 2.9),
        "wither" => (0.9, 3.5),
        "shulker" => (1.0, 1.0),
        "turtle" => (1.2, 0.4),
        "panda" => (1.3, 1.25),
        "hoglin" | "zoglin" => (1.3965, 1.4),
        "donkey" => (1.3965, 1.5),
        "horse" | "mule" | "skeleton_horse" | "zombie_horse" => (1.3965, 1.6),
        "spider" => (1.4, 0.9),
        "polar_bear" => (1.4, 1.4),
        "iron_golem" => (1.4, 2.7),
        "camel" => (1.7, 2.375),
        "sniffer" => (1.9, 1.75),
        "ravager" => (1.95, 2.2),
        "elder_guardian" => (1.9975, 1.9975),
        "giant" => (3.6, 12.0),
        "ghast" => (4.0, 4.0),
        "ender_dragon" => (16.0, 8.0),
        _ => UNLISTED,
    };
    Size::exact(width * scale, height * scale)
}
