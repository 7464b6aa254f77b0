//! Minecraft's names and figures, read from the tables in `data/`.

mod blocks;

use petmind_engine::world::Registry;

pub(crate) use blocks::{States, block_kind, block_type, known_block, shape};

/// A type of entity at scale 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EntityType {
    pub name: &'static str,
    pub width: f64,
    pub height: f64,
    pub speed: f64,
    pub enemy: bool,
    pub fish: bool,
}

pub(crate) const PLAYER: EntityType =
    EntityType { name: "player", width: 0.6, height: 1.8, speed: 0.1, enemy: false, fish: false };
pub(crate) const ITEM: EntityType = EntityType { name: "item", width: 0.25, height: 0.25, speed: 0.0, ..PLAYER };

fn figure<T: std::str::FromStr>(text: &str) -> T {
    text.parse().unwrap_or_else(|_| panic!("`{text}` in a built-in table is not a number"))
}

fn rows(registry: Registry) -> impl Iterator<Item = Vec<&'static str>> {
    lines(registry).map(|line| line.split(' ').collect())
}

fn lines(registry: Registry) -> impl Iterator<Item = &'static str> {
    let table = match registry {
        Registry::Biome => include_str!("../../data/biomes.txt"),
        Registry::Block => include_str!("../../data/blocks.txt"),
        Registry::Effect => include_str!("../../data/effects.txt"),
        Registry::Item => include_str!("../../data/items.txt"),
        Registry::Mob => include_str!("../../data/mobs.txt"),
        Registry::Particle => include_str!("../../data/particles.txt"),
    };
    uncommented(table)
}

fn uncommented(table: &str) -> impl Iterator<Item = &str> {
    table.lines().filter(|line| !line.starts_with('#'))
}

/// Every name in a registry.
pub(crate) fn names(registry: Registry) -> impl Iterator<Item = &'static str> {
    lines(registry).filter_map(|line| line.split(' ').next())
}

pub(crate) fn sounds() -> impl Iterator<Item = &'static str> {
    uncommented(include_str!("../../data/sounds.txt"))
}

pub(crate) fn particles_with_data() -> impl Iterator<Item = &'static str> {
    uncommented(include_str!("../../data/particles_with_data.txt"))
}

/// The registry's spelling of a name given in any letter case, with or without `minecraft:`.
pub(crate) fn resolve(registry: Registry, name: &str) -> Result<&'static str, String> {
    let lower = name.trim().to_ascii_lowercase();
    let key = lower.strip_prefix("minecraft:").unwrap_or(&lower);
    names(registry).find(|known| *known == key).ok_or_else(|| {
        let noun = format!("{registry:?}").to_ascii_lowercase();
        format!("there is no {noun} named `{name}`{}", crate::words::suggestion(key, names(registry)))
    })
}

pub(crate) fn mob_type(name: &str) -> Result<EntityType, String> {
    let name = resolve(Registry::Mob, name)?;
    let row = rows(Registry::Mob).find(|row| row[0] == name).expect("a resolved name has a row");
    Ok(EntityType {
        name,
        width: figure(row[1]),
        height: figure(row[2]),
        speed: figure(row[3]),
        enemy: row[4] == "enemy",
        fish: row[4] == "fish",
    })
}

/// A biome, and its temperature at sea level.
#[derive(Clone, Debug)]
pub(crate) struct Biome {
    pub name: String,
    pub temperature: f64,
}

/// One of another namespace is taken unchecked, and is as warm as the plains.
pub(crate) fn biome(name: &str) -> Result<Biome, String> {
    let key = name.trim().to_ascii_lowercase();
    if key.contains(':') && !key.starts_with("minecraft:") {
        return Ok(Biome { name: key, ..biome("plains")? });
    }
    let name = resolve(Registry::Biome, name)?;
    let row = rows(Registry::Biome).find(|row| row[0] == name).expect("a resolved name has a row");
    Ok(Biome { name: name.to_owned(), temperature: figure(row[1]) })
}
