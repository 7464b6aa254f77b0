//! How findings are shown.

use petmind_engine::content::yaml::Document;
use petmind_engine::content::{Diagnostic, Source};

use crate::site::{Site, cat};

#[test]
fn a_rendering_marks_the_word_in_its_line() {
    let loaded = cat("health: 3\nfollow: { stay: sí, speed: 2 }");
    let expected = "\
warning: 'follow.stay' must be true or false, not 'sí'
 --> species/cat.pet.yml:2:17
  |
2 | follow: { stay: sí, speed: 2 }
  |                 ^^
  |
  = help: Write true or false";
    assert_eq!(loaded.0.diagnostics[0].render(false), expected);
}

#[test]
fn a_lua_error_shows_its_line() {
    let loaded = Site::new().file("pet_behaviors/bad.lua", "local a = 1\n  local b = = 2\n").load();
    assert!(loaded.0.diagnostics[0].render(false).contains("2 |   local b = = 2\n"));
}

#[test]
fn a_files_words_cannot_forge_console_lines_or_colours() {
    let loaded = cat("\"a\\n[INFO] \\e[31m\": 1\nbehaviors: [\"b\\r\\e[2J\"]\n");
    assert_eq!(loaded.0.diagnostics.len(), 2);
    for finding in &loaded.0.diagnostics {
        assert!(!finding.to_string().contains(char::is_control) && !finding.render(false).contains('\x1b'));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause() {
    let finding = Source::read(&Site::new().path("gone.yml"), "gone.yml").unwrap_err();
    assert!(finding.to_string().starts_with("gone.yml: the file cannot be read: "), "{finding}");
}

fn findings(source: &Source) -> Vec<Diagnostic> {
    let document = match Document::parse(source) {
        Ok(document) => document,
        Err(finding) => return vec![finding],
    };
    let top = document.root().section();
    let storage = top.section_or_empty("storage");
    storage.text("password");
    storage.integer("port", 0, 0..=65_535);
    storage.choice("type", 0, &[("SQLITE", 0)]);
    storage.finish();
    top.finish();
    document.diagnostics()
}

#[test]
fn no_slip_in_the_config_shows_a_password() {
    for text in [
        "storage:\n  password: 'hunter2",
        "storage:\n  password: *hunter2",
        "storage:\n  password: &hunter2",
        "storage:\n  password: [hunter2]",
        "storage:\n\tpassword: hunter2",
        "storage:\n  password:hunter2",
        "storage:\n  pasword: hunter2",
        "storage:\n  port: 1\n    password hunter2",
        "storage:\n  type: hunter2",
        "storage:\n  password: a\n  password: hunter2",
        "storage: { password: a,hunter2 }",
        "storage: { password:hunter2 }",
        "storage: { port: x, password: hunter2 }",
        "storage: mysql://root:hunter2@localhost",
    ] {
        let shown = |path| {
            let findings = findings(&Source::new(path, text));
            assert!(findings.iter().all(|finding| finding.line.is_some()) && !findings.is_empty(), "{text}");
            findings
                .iter()
                .any(|finding| format!("{finding} {finding:?} {}", finding.render(false)).contains("hunter2"))
        };
        assert!(shown("scene.yml"), "{text}");
        assert!(!shown("config.yml") && !shown("plugins/PetMind/config.yml"), "{text}");
    }
}
