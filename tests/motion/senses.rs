//! Lines of sight, and where rain falls.

use crate::rig::Rig;

fn sees_owner(rig: Rig) -> bool {
    rig.ask("c.perception:can_see(pet.owner)") == "true"
}

fn is_wet(rig: Rig) -> bool {
    rig.event("tick: 1, rain: true").ask("pet.raining") == "true"
}

#[test]
fn a_shape_blocks_sight_only_where_it_is() {
    let rig = || Rig::new("zombie", "grounded").owner("at: [-7.5, 64, -7.5]");
    assert!(sees_owner(rig()));
    assert!(!sees_owner(rig().fill([-4, 65, -9], [-4, 65, 9], "stone")));
    assert!(!sees_owner(rig().fill([-4, 65, -9], [-4, 65, 9], "oak_slab[type=top]")));
    assert!(sees_owner(rig().fill([-4, 65, -9], [-4, 65, 9], "oak_slab")));
    assert!(sees_owner(rig().fill([-4, 64, -9], [-4, 66, 9], "water")));
}

#[test]
fn nothing_is_seen_through_unloaded_chunks_or_beyond_128_blocks() {
    assert!(sees_owner(Rig::flyer().owner("at: [100.5, 64, 0.5]")));
    assert!(!sees_owner(Rig::flyer().unloaded_east().owner("at: [100.5, 64, 0.5]")));
    assert!(!sees_owner(Rig::flyer().owner("at: [130.5, 64, 0.5]")));
}

#[test]
fn rain_needs_open_sky() {
    assert!(is_wet(Rig::walker()));
    assert!(is_wet(Rig::new("rabbit", "grounded").with("scale: 0.5").block([0, 64, 0], "oak_slab").at(0.5, 64.5, 0.5)));
    assert!(!is_wet(Rig::walker().block([0, 90, 0], "oak_leaves")));
    assert!(!is_wet(Rig::swimmer()));
}

#[test]
fn it_does_not_rain_in_dry_or_snowy_biomes() {
    for (biome, rains) in [("jungle", true), ("desert", false), ("savanna", false), ("snowy_plains", false)] {
        let rig = Rig::walker().event(&format!("tick: 1, from: [-4, 60, -4], to: [4, 70, 4], biome: {biome}"));
        assert_eq!(is_wet(rig), rains, "{biome}");
    }
}
