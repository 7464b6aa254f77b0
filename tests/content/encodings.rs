//! Files as editors and operating systems save them.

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
        assert_eq!((loaded.cat(), &loaded.0.diagnostics), (clean.cat(), &clean.0.diagnostics), "{way}");
    }
}

#[test]
fn a_binary_file_is_refused() {
    Site::new().file(CAT, b"PK\x03\x04\0\0\x08\x08 not text").load().warns(&[&[CAT, "not a text file"]]);
}
