//! Generates both ends of the bridge from the engine's world interface. See `docs/bridge.md`.

mod description;
mod java;
mod java_text;
mod java_types;
mod rust;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use description::Description;

/// The traits and types in this folder are the description.
const WORLD: &str = "native/model/src/world";
/// Holds the enum `Downcall`.
const DOWNCALLS: &str = "native/jni/src/downcall.rs";
const RUST_FILE: &str = "native/jni/src/generated.rs";
/// Holds nothing but generated files.
const JAVA_FOLDER: &str = "java-shim/bridge/src/generated/java/dev/petmind/bridge";
const NOTICE: &str = "// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.\n";

/// How a method of the world interface gets to Java.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Route {
    /// As an upcall, generated at both ends. Every method that is not listed below goes this way.
    Upcall,
    /// As an upcall that the function of the same name in `by_hand.rs` makes.
    Wrapped,
    /// In the frame. Java has the method, `Frames.java` calls it, and `by_hand.rs` answers.
    Frame,
    /// Java has no such method, and `by_hand.rs` answers.
    Local,
    /// The trait's own default answers.
    Skipped,
}

fn route(method: &str) -> Route {
    match method {
        "section" | "spawn" | "remove" | "teleport" | "log" => Route::Wrapped,
        "worlds" | "players" | "set_velocity" | "set_facing" => Route::Frame,
        "block" | "body" | "entities_near" | "shared_entity" | "take_fault" => Route::Local,
        "observe" | "observe_detail" | "observe_heard" | "set_label" => Route::Skipped,
        _ => Route::Upcall,
    }
}

/// A method whose last argument is an enum with fields becomes one call for each variant, named by this and the variant.
fn variant_prefix(method: &str) -> &str {
    match method {
        "act" => "",
        "set_look" => "set",
        _ => method,
    }
}

/// A tuple is named after the method that gives it, or after the first of several.
fn tuple_name(method: &str) -> &str {
    if method == "block_column" { "shaped_block" } else { method }
}

/// Java's name for a type, method or field, where Rust's would clash with the server's API or read badly.
fn java_name(name: String) -> String {
    match name.as_str() {
        "Body" => "BodyState",
        "BoundingBox" => "Box",
        "DVec3" => "Vec3",
        "Entity" => "EntityInfo",
        "GameMode" => "PlayerMode",
        "Host" => "Platform",
        "IVec3" => "BlockPos",
        "Item" => "ItemInfo",
        "Level" => "LogLevel",
        "Location" => "Position",
        "Player" => "PlayerInfo",
        "Potion" => "PotionInfo",
        "Registry" => "RegistryKind",
        "ShapedBlock" => "BlockInfo",
        "players" => "online",
        "setSwing" => "swing",
        "shapedBlock" => "block",
        "shapeId" => "shape",
        _ => return name,
    }
    .to_owned()
}

/// Writes the files that are stale, and deletes those that are left over.
pub fn write(root: &Path) -> Result<()> {
    for (path, text) in stale(root)? {
        match text {
            Some(text) => {
                fs::create_dir_all(root.join(&path).parent().expect("it is in a folder"))?;
                fs::write(root.join(&path), text)?;
            }
            None => fs::remove_file(root.join(&path))?,
        }
        println!("{}", path.display());
    }
    Ok(())
}

/// The files that are not as they would be generated, each with its text, or with `None` when it should not exist.
fn stale(root: &Path) -> Result<BTreeMap<PathBuf, Option<String>>> {
    let mut files = BTreeMap::new();
    for folder in [Path::new(JAVA_FOLDER), &Path::new(JAVA_FOLDER).join("host")] {
        files.extend(files_in(root, folder).into_iter().map(|path| (path, None)));
    }
    files.extend(generate(&sources(root)?)?.into_iter().map(|(path, text)| (path, Some(text))));
    files.retain(|path, text| read(root, path).ok() != *text);
    Ok(files)
}

fn sources(root: &Path) -> Result<Vec<String>> {
    files_in(root, Path::new(WORLD)).into_iter().chain([DOWNCALLS.into()]).map(|path| read(root, &path)).collect()
}

fn generate(sources: &[String]) -> Result<BTreeMap<PathBuf, String>> {
    let description = Description::parse(sources)?;
    let code = rust::code(&description)?;
    // Any change to a call or a type changes the Rust end, and so the version.
    let version = code.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())) >> 1;
    let java = java::files(&description, version).into_iter();
    let mut files: BTreeMap<_, _> = java.map(|(path, text)| (Path::new(JAVA_FOLDER).join(path), text)).collect();
    files.insert(RUST_FILE.into(), format!("{code}\npub const VERSION: i32 = {version};\n"));
    files.values_mut().for_each(|text| text.insert_str(0, NOTICE));
    Ok(files)
}

fn files_in(root: &Path, folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.filter(|it| it.path().is_file()).map(|it| folder.join(it.file_name())).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "rs" || ending == "java"));
    paths.sort();
    paths
}

/// Git may have checked a file out with Windows line endings.
fn read(root: &Path, path: &Path) -> Result<String> {
    Ok(fs::read_to_string(root.join(path))?.replace("\r\n", "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::root;

    /// What is generated once `Blocks` has another method, and the interface these types.
    fn with(method: &str, types: &str) -> Result<BTreeMap<PathBuf, String>> {
        let sources = sources(root())?.into_iter();
        let opening = "pub trait Blocks {";
        generate(&Vec::from_iter(sources.map(|text| text.replace(opening, &format!("{types} {opening} {method}")))))
    }

    #[test]
    fn the_generated_files_are_current() {
        let stale: Vec<_> = stale(root()).unwrap().into_keys().collect();
        assert!(stale.is_empty(), "run `cargo xtask bridge`, and commit what it changes: {stale:#?}");
    }

    #[test]
    fn a_new_call_reaches_both_ends_and_changes_the_version() {
        let method = "fn signs(&mut self, chunk: IVec2) -> Vec<Sign> { Vec::new() }";
        let files = with(method, "pub struct Sign { pub at: IVec3, pub lines: Vec<Option<String>> }").unwrap();
        let java = |name: &str| &files[&Path::new(JAVA_FOLDER).join(name)];

        assert!(files[Path::new(RUST_FILE)].contains("self.call(Upcall::Signs, (chunk,))"));
        assert!(java("host/Blocks.java").contains("default List<Sign> signs(int chunkX, int chunkZ) {"));
        assert!(java("host/Sign.java").contains("record Sign(BlockPos at, List<String> lines)"));
        assert!(java("Dispatcher.java").contains("out.putList(blocks.signs(in.getInt(), in.getInt()), Encode::sign)"));
        assert_ne!(java("Protocol.java"), &with("", "").unwrap()[&Path::new(JAVA_FOLDER).join("Protocol.java")]);
    }

    #[test]
    fn what_cannot_cross_is_refused_by_name() {
        for (method, named) in [
            ("fn wait(&mut self, time: Duration);", "Duration"),
            ("fn each(&mut self, visit: fn(u8));", "fn(u8)"),
            ("fn peek(&self) -> bool;", "peek"),
            ("fn look(&mut self) -> Option<Look>;", "Look"),
        ] {
            let message = format!("{:#}", with(method, "").unwrap_err());
            assert!(message.contains(named), "{message}");
        }
    }
}
