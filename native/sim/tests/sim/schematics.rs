//! Scenes load builds in the Sponge format, and say what is wrong with any other file.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;

use fastnbt::{ByteArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;
use petmind_engine::content::Diagnostic;
use petmind_engine::world::IVec3;
use petmind_sim::mock::BlockState;
use petmind_sim::replay::Replay;
use petmind_sim::{Scene, Simulation};

use crate::WORLD;
use crate::scenes::refusal;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn packed(tags: &Value) -> Vec<u8> {
    gzip(&fastnbt::to_bytes(tags).unwrap())
}

/// The blocks go along x, then z, then y. Their numbers start at 126, so that some take two bytes.
fn sponge(version: i32, [x, y, z]: [i16; 3], blocks: &[&str]) -> Value {
    let palette: BTreeMap<_, _> = blocks.iter().copied().zip(126..).collect();
    let bytes = |number: i32| if number < 128 { vec![number as i8] } else { vec![(number | 128) as i8, 1] };
    let data = ByteArray::new(blocks.iter().flat_map(|block| bytes(palette[block])).collect());
    let chest = nbt!({ "Id": "minecraft:chest", "Pos": [I; 0, 0, 0], "Items": [{ "Count": 1_i8, "Wear": 0.5_f32 }] });
    if version < 3 {
        nbt!({ "Version": version, "Width": x, "Height": y, "Length": z, "Offset": [I; 9, 9, 9], "Palette": palette,
            "BlockData": data, "BlockEntities": [chest] })
    } else {
        nbt!({ "Schematic": { "Version": version, "Width": x, "Height": y, "Length": z, "Offset": [I; 9, 9, 9],
            "Blocks": { "Palette": palette, "Data": data, "BlockEntities": [chest] } } })
    }
}

fn load_at(file: &[u8], at: &str) -> Result<Simulation, Diagnostic> {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("my house.schem"), file).unwrap();
    let scene = format!("world:\n  blocks:\n    - {{ at: {at}, schematic: my house.schem }}");
    fs::write(dir.path().join("s.yml"), scene).unwrap();
    Simulation::start(Scene::read(&dir.path().join("s.yml"))?)
}

fn load(file: &[u8]) -> Result<Simulation, Diagnostic> {
    load_at(file, "[-1, 63, 15]")
}

fn block(simulation: &Simulation, offset: [i32; 3]) -> BlockState {
    simulation.world.block_state(WORLD, IVec3::new(-1, 63, 15) + IVec3::from(offset))
}

#[test]
fn each_version_is_pasted_from_its_lowest_corner_and_shows_in_the_replay() {
    let door = "minecraft:oak_door[facing=east,half=upper,hinge=left,open=true,powered=false]";
    let mut blocks = ["minecraft:air"; 12];
    (blocks[1], blocks[2], blocks[3], blocks[11]) =
        ("minecraft:bricks", "minecraft:structure_void", "minecraft:ice", door);
    for version in 1..=3 {
        let simulation = load(&packed(&sponge(version, [3, 2, 2], &blocks))).unwrap();
        let names = [[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 0, 1], [3, 0, 0]].map(|at| block(&simulation, at).name());
        assert_eq!(names, ["air", "bricks", "grass_block", "ice", "grass_block"]);
        assert_eq!((block(&simulation, [2, 1, 1]), simulation.notes()), (door.parse().unwrap(), &[][..]));
        let mut replay = Replay::new(simulation.scene()).unwrap();
        replay.record(&simulation.world, &[]);
        let land = &petmind_replay::data_of(&replay.page()).unwrap()["land"];
        let mut sections = land["worlds"]["0"]["sections"].as_array().unwrap().iter();
        let runs = &sections.find(|section| section[1] == serde_json::json!([0, 4, 1])).unwrap()[2];
        assert_eq!((&runs[0][1], &runs[1][1]), (&1.into(), &1.into()));
        assert_eq!(land["blocks"][runs[1][0].as_u64().unwrap() as usize][0], "oak_door");
    }
}

#[test]
fn blocks_of_other_versions_and_mods_are_translated_or_replaced_with_a_note() {
    let blocks = [
        "minecraft:grass_path",
        "minecraft:cobblestone_wall[east=true,north=false]",
        "woods:fir_stairs[facing=west,mossy=true]",
        "machines:press[lit=true]",
        "minecraft:cauldron[level=2]",
    ];
    let simulation = load(&packed(&sponge(2, [5, 1, 1], &blocks))).unwrap();
    let expected = ["dirt_path", "cobblestone_wall[east=low]", "oak_stairs[facing=west]", "stone", "cauldron"];
    assert_eq!([0, 1, 2, 3, 4].map(|x| block(&simulation, [x, 0, 0])), expected.map(|it| it.parse().unwrap()));
    let [replaced, ignored] = simulation.notes() else { panic!("{:?}", simulation.notes()) };
    assert!(replaced.message.ends_with(": machines:press by stone, woods:fir_stairs by oak_stairs"), "{replaced}");
    assert!(ignored.message.ends_with(": cauldron[level=2]") && ignored.line == Some(3), "{ignored}");
}

#[test]
fn a_build_above_the_world_is_cut_off_with_a_note() {
    let simulation = load_at(&packed(&sponge(3, [1, 2, 1], &["stone", "stone"])), "[0, 319, 0]").unwrap();
    assert_eq!([319, 320].map(|y| simulation.world.block_state(WORLD, IVec3::Y * y).name()), ["stone", "air"]);
    assert!(simulation.notes()[0].message.contains("cut off"));
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_its_cause() {
    let sound = packed(&sponge(2, [1, 1, 1], &["stone"]));
    let one = || ByteArray::new(vec![1]);
    let stray =
        nbt!({ "Width": 1_i16, "Height": 1_i16, "Length": 1_i16, "Palette": { "stone": 0 }, "BlockData": one() });
    for (file, cause) in [
        (Vec::new(), "is not a schematic"),
        (b"<html>Not found</html>".to_vec(), "is not a schematic"),
        (sound[..sound.len() / 2].to_vec(), "cut short"),
        (packed(&nbt!({ "Materials": "Alpha", "Blocks": one() })), "MCEdit"),
        (packed(&nbt!({ "Version": 6, "Regions": {} })), "Litematica"),
        (packed(&nbt!({ "size": [1, 1, 1], "palette": [] })), "structure block"),
        (packed(&nbt!({ "Data": { "LevelName": "world" } })), "not a Sponge schematic"),
        (packed(&sponge(4, [1, 1, 1], &["stone"])), "version 4"),
        (packed(&sponge(3, [2, 1, 1], &["stone"])), "1 of 2 blocks"),
        (packed(&stray), "not in its palette"),
        (packed(&sponge(2, [-1, -1, -1], &["stone"])), "65535 by 65535 by 65535"),
        (gzip(&vec![0; 33 << 20]), "32 MB"),
        (gzip(&[10, 0, 0].repeat(100_000)), "nest too deeply"),
        (gzip(&[10, 0, 0, 9, 0, 0, 0, 0, 0, 0, 5, 0]), "damaged"),
    ] {
        let said = load(&file).err().expect(cause).to_string();
        assert!(said.contains("s.yml:3: ") && said.contains("my house.schem ") && said.contains(cause), "{said}");
    }
    for (area, cause) in [
        ("at: [0, 0, 0], schematic: none.schem", "none.schem does not exist"),
        ("at: [0, 0, 0], schematic: .", "is not a file"),
        ("schematic: a.schem", "needs `at`"),
        ("at: [0, 0, 0], schematic: a.schem, block: stone", "goes without"),
    ] {
        let said = refusal(&format!("world:\n  blocks:\n    - {{ {area} }}"));
        assert!(said.starts_with("s.yml:3: ") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_changed_byte_gives_a_build_or_a_message_that_names_the_file() {
    let sound = fastnbt::to_bytes(&sponge(3, [2, 1, 1], &["stone", "oak_slab[type=top]"])).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for at in 0..sound.len() {
        let mut bytes = sound.clone();
        bytes[at] = random.u8(..);
        assert!(load(&gzip(&bytes)).err().is_none_or(|said| said.message.contains("my house.schem ")));
    }
}

#[test]
fn schematics_count_toward_the_limit_on_areas() {
    let dir = tempfile::tempdir().unwrap();
    let beam = nbt!({ "Width": 16_000_i16, "Height": 1_i16, "Length": 1_i16, "Palette": { "stone": 0 },
        "BlockData": ByteArray::new(vec![0; 16_000]) });
    fs::write(dir.path().join("a.schem"), packed(&beam)).unwrap();
    let scene = format!("world:\n  blocks:{}", "\n  - { at: [0, 64, 0], schematic: a.schem }".repeat(99));
    fs::write(dir.path().join("s.yml"), scene).unwrap();
    let said = Simulation::start(Scene::read(&dir.path().join("s.yml")).unwrap()).err().unwrap();
    assert!(said.line == Some(53) && said.message.contains("50,000 sections"), "{said}");
}
