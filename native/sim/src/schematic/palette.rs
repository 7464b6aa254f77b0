//! Turns a schematic's blocks, which may come from any version of the game or from a mod, into the mock world's.

use std::collections::BTreeSet;

use crate::game::known_block;
use crate::mock::{BlockState, split_state};

/// How many names a remark lists.
const LISTED: usize = 6;

/// Blocks that the game has renamed since 1.13.
const RENAMED: [(&str, &str); 4] =
    [("grass", "short_grass"), ("grass_path", "dirt_path"), ("sign", "oak_sign"), ("wall_sign", "oak_wall_sign")];

/// What stands in for an unknown block, by the end of its name. Stone does for the rest.
const STAND_INS: [(&str, &str); 19] = [
    ("_stairs", "oak_stairs"),
    ("_slab", "oak_slab"),
    ("_fence", "oak_fence"),
    ("_gate", "oak_fence_gate"),
    ("_door", "oak_door"),
    ("_trapdoor", "oak_trapdoor"),
    ("_wall", "cobblestone_wall"),
    ("_pane", "glass_pane"),
    ("_bars", "iron_bars"),
    ("_bed", "red_bed"),
    ("_carpet", "white_carpet"),
    ("_leaves", "oak_leaves"),
    ("_button", "oak_button"),
    ("_pressure_plate", "oak_pressure_plate"),
    ("_sign", "oak_sign"),
    ("_torch", "torch"),
    ("_sapling", "oak_sapling"),
    ("_flower", "poppy"),
    ("_grass", "short_grass"),
];

/// The states, with `None` for a structure void, and remarks on what is not as it was saved.
pub(super) fn translate<'a>(texts: impl Iterator<Item = &'a str>) -> (Vec<Option<BlockState>>, Vec<String>) {
    let (mut replaced, mut ignored, mut states) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for text in texts {
        let (name, properties) = split_state(text).unwrap_or((text, Vec::new()));
        let name = name.strip_prefix("minecraft:").unwrap_or(name);
        let known = known_block(RENAMED.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| new));
        let mut state = BlockState::of(known.unwrap_or_else(|| {
            let stand_in = STAND_INS.iter().find(|(end, _)| name.ends_with(end)).map_or("stone", |(_, block)| block);
            replaced.insert(format!("{name} by {stand_in}"));
            known_block(stand_in).expect("a built-in block")
        }));
        for (key, value) in &properties {
            // Until 1.16 a wall's sides were true or false.
            let value = match (state.property(key), value.as_str()) {
                (Some("none"), "true") => "low",
                (Some("none"), "false") => "none",
                (_, value) => value,
            };
            let applied = state.property(key).is_some() && state.set(key, value) == Ok(None);
            if !applied && known.is_some() {
                ignored.insert(format!("{name}[{key}={value}]"));
            }
        }
        states.push((name != "structure_void").then_some(state));
    }
    let remarks = [
        ("has blocks that the simulator does not know, which are replaced", replaced),
        ("has properties that the simulator does not know, which are ignored", ignored),
    ];
    let remarks = remarks.into_iter().filter(|(_, names)| !names.is_empty()).map(|(what, names)| {
        let listed: Vec<_> = names.iter().take(LISTED).map(String::as_str).collect();
        let more = if names.len() > LISTED { format!(" and {} more", names.len() - LISTED) } else { String::new() };
        format!("{what}: {}{more}", listed.join(", "))
    });
    (states, remarks.collect())
}
