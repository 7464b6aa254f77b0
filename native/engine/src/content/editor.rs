//! The files that let an editor complete and check modules and pet files.

use include_dir::{Dir, include_dir};

use super::Source;

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../editor/library");

/// The Lua language server's settings and definitions, and the schemas of pet and tree files, each with its path in an author's
/// folder.
pub fn editor_files() -> Vec<Source> {
    let mut files = vec![
        Source::new(".luarc.json", include_str!("../../../../editor/luarc.json")),
        Source::new(".petmind/pet.schema.json", include_str!("../../../../editor/pet.schema.json")),
        Source::new(".petmind/tree.schema.json", include_str!("../../../../editor/tree.schema.json")),
    ];
    files.extend(LIBRARY.files().filter_map(|file| {
        Some(Source::new(format!(".petmind/library/{}", file.path().display()), file.contents_utf8()?))
    }));
    files
}

/// The texts that describe the API to the Lua language server.
pub(crate) fn lua_definitions() -> impl Iterator<Item = &'static str> {
    LIBRARY.files().filter_map(|file| file.contents_utf8())
}
