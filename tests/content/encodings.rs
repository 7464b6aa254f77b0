//! Files as editors and operating systems save them.

use petmind_engine::pets::MemoryStore;
use petmind_engine::{Engine, Options};
use petmind_sim::{Scene, Simulation};

use crate::pet_keys::EVERY_KEY;
use crate::site::{CAT, Site, module};

type Save = fn(&str) -> Vec<u8>;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

const WAYS: [(&str, Save); 9] = [
    ("byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("no last line end", |text| text.trim_end().into()),
    ("UTF-16LE", |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes)),
    ("UTF-16BE", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
    ("UTF-16LE with no mark", |text| utf16(text, u16::to_le_bytes)),
    ("UTF-16BE with no mark", |text| utf16(text, u16::to_be_bytes)),
    ("Windows-1252", |text| text.chars().map(|c| u8::try_from(c).unwrap()).collect()),
];

#[test]
fn every_way_of_saving_gives_the_same_content_and_the_same_lines() {
    let pet = EVERY_KEY.replace("- migrate", "- migrate\n  - greet") + "typo: 1\n";
    let lua = module("greet", "settings = { word = 'olé', long = [[a\nb]] }");
    let clean = Site::new().pet(&pet).file("pet_behaviors/greet.lua", &lua).load();
    clean.warns_at(pet.lines().count() as u32, &["typo"]);
    for (way, save) in WAYS {
        let loaded = Site::new().file(CAT, save(&pet)).file("pet_behaviors/greet.lua", save(&lua)).load();
        let (notes, rest): (Vec<_>, Vec<_>) =
            loaded.0.diagnostics.iter().cloned().partition(|finding| finding.message.contains("UTF-8"));
        assert_eq!((loaded.cat(), &rest), (clean.cat(), &clean.0.diagnostics), "{way}");
        assert_eq!(notes.is_empty(), way != "Windows-1252", "{way}");
    }
}

#[test]
fn a_binary_file_is_refused() {
    Site::new().file(CAT, b"PK\x03\x04\0\0\x08\x08 not text").load().warns(&[&[CAT, "not a text file"]]);
}

#[test]
fn a_file_that_is_not_unicode_loads_with_a_note_that_names_it() {
    // Chinese in GBK, Russian in Windows-1251, and GBK after the mark of UTF-8.
    for (mark, word) in [(&b""[..], &b"\xC3\xA8\xDF\xE4"[..]), (b"", b"\xEA\xEE\xF2"), (b"\xEF\xBB\xBF", b"\xDF\xE4")] {
        let lua = [mark, b"-- ", word, b"\n", module("greet", "").as_bytes()].concat();
        let pet = [mark, b"name: ", word, b"\nbehaviors: [greet]"].concat();
        let loaded = Site::new().file(CAT, pet).file("pet_behaviors/greet.lua", lua).load();
        assert_eq!(loaded.runs(0), ["greet"]);
        let notes =
            loaded.0.diagnostics.iter().map(|note| (note.file.as_str(), note.is_warning(), note.remedy.as_deref()));
        let expected = ["pet_behaviors/greet.lua", CAT].map(|file| (file, false, Some("Save it as UTF-8")));
        assert_eq!(notes.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn so_do_the_settings_the_messages_and_a_scene() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["config.yml", "messages.yml", "scene.yml"] {
        let text = if name == "scene.yml" { &b"ticks: 1 # \xEA\xEE\xF2"[..] } else { b"# \xEA\xEE\xF2" };
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut game = Simulation::start(Scene::read(&folder.path().join("scene.yml")).unwrap()).unwrap();
    assert!(game.notes().iter().any(|note| note.to_string().contains("scene.yml: this file is not valid UTF-8")));
    let data = folder.path().join("PetMind");
    std::fs::create_dir(&data).unwrap();
    for name in ["config.yml", "messages.yml"] {
        std::fs::rename(folder.path().join(name), data.join(name)).unwrap();
    }
    Engine::start(Options::server(data, |_, _| Box::new(MemoryStore::default())), &mut game.world);
    let notes = game.trace().console().into_iter().filter(|line| line.ends_with("Save it as UTF-8."));
    assert_eq!(notes.filter_map(|line| line.split(':').next()).collect::<Vec<_>>(), ["config.yml", "messages.yml"]);
}
