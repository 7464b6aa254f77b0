//! Builds the JNI library, and lays it out as `natives/SYSTEM-PROCESSOR/` for the plugin's loader.

use std::env::consts;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

/// The oldest glibc that a release jar loads on.
const GLIBC: &str = "2.17";

/// The targets of the release workflow. The licence notices cover what is linked on any of them.
pub const RELEASE_TARGETS: [&str; 7] = [
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "x86_64-unknown-linux-musl",
    "aarch64-unknown-linux-musl",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
];

#[derive(Clone, Copy)]
pub enum Flavour {
    Optimised,
    Debug,
    /// With the calls that only the Java tests use.
    Testing,
    /// Optimised, with the commands that only the benchmark uses.
    Bench,
}

pub fn target_folder(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Gives the folder that belongs on a class path or in the jar.
pub fn for_this_machine(sh: &Shell, flavour: Flavour) -> Result<PathBuf> {
    let (name, profile, flags): (_, _, &[_]) = match flavour {
        Flavour::Optimised => ("optimised", "release", &["--release"]),
        Flavour::Debug => ("debug", "debug", &[]),
        Flavour::Testing => ("testing", "debug", &["--features", "testing"]),
        Flavour::Bench => ("bench", "release", &["--release", "--features", "bench"]),
    };
    let system = if cfg!(target_env = "musl") { "linux_musl" } else { consts::OS };
    cmd!(sh, "cargo build --locked --package petmind-jni {flags...}").envs(rustflags(system)).run()?;
    let root = target_folder(sh).join("natives").join(name);
    lay_out(sh, &target_folder(sh).join(profile), &root, system, consts::ARCH)?;
    Ok(root)
}

/// Linux targets are linked by Zig, which can aim at an old glibc and at other processors.
pub fn for_release(sh: &Shell, target: &str) -> Result<()> {
    let (system, processor) = machine(target)?;
    let (build, versioned) = match system {
        "linux" => ("zigbuild", format!("{target}.{GLIBC}")),
        "linux_musl" => ("zigbuild", target.to_owned()),
        _ => ("build", target.to_owned()),
    };
    cmd!(sh, "cargo {build} --locked --release --package petmind-jni --target {versioned}")
        .envs(rustflags(system))
        .env("CARGO_PROFILE_RELEASE_STRIP", "symbols")
        .run()?;
    let folder = target_folder(sh);
    let built_in = folder.join(target).join("release");
    if system == "linux" {
        let needed = newest_glibc(&sh.read_binary_file(built_in.join("libpetmind_jni.so"))?);
        ensure!(needed.as_ref().is_some_and(|needed| *needed <= numbers(GLIBC)), "{target} needs glibc {needed:?}");
    }
    lay_out(sh, &built_in, &folder.join("natives/release"), system, processor)
}

/// The highest symbol version, such as `GLIBC_2.17`, among a library's strings.
fn newest_glibc(library: &[u8]) -> Option<Vec<u32>> {
    let versions = library.split(|&byte| byte == 0).filter_map(|string| string.strip_prefix(b"GLIBC_"));
    versions.map(|version| numbers(&String::from_utf8_lossy(version))).max()
}

fn numbers(version: &str) -> Vec<u32> {
    version.split('.').map_while(|number| number.parse().ok()).collect()
}

/// Rust links musl statically by default, and then cannot make a shared library. Windows is the other way round:
/// a static C runtime spares servers the Visual C++ redistributable.
fn rustflags(system: &str) -> Option<(&'static str, &'static str)> {
    match system {
        "linux_musl" => Some(("RUSTFLAGS", "-C target-feature=-crt-static")),
        "windows" => Some(("RUSTFLAGS", "-C target-feature=+crt-static")),
        _ => None,
    }
}

/// The system and processor of a target triple, in the words of `Machine.java`.
fn machine(target: &str) -> Result<(&'static str, &str)> {
    Ok(match target.split('-').collect::<Vec<_>>()[..] {
        [processor, _, "linux", "gnu"] => ("linux", processor),
        [processor, _, "linux", "musl"] => ("linux_musl", processor),
        [processor, _, "windows", _] => ("windows", processor),
        [processor, "apple", "darwin"] => ("macos", processor),
        _ => bail!("{target} is not a Linux, Windows or macOS target, such as aarch64-unknown-linux-gnu"),
    })
}

fn lay_out(sh: &Shell, built_in: &Path, root: &Path, system: &str, processor: &str) -> Result<()> {
    let (prefix, file) = match system {
        "windows" => ("", "petmind_jni.dll"),
        "macos" => ("lib", "petmind_jni.dylib"),
        _ => ("lib", "petmind_jni.so"),
    };
    let folder = sh.create_dir(root.join(format!("natives/{system}-{processor}")))?;
    Ok(sh.copy_file(built_in.join(format!("{prefix}{file}")), folder.join(file))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_release_workflow_builds_the_targets_that_the_notices_cover() {
        let words = include_str!("../../../.github/workflows/release.yml").split_whitespace();
        assert_eq!(Vec::from_iter(words.filter(|word| machine(word).is_ok())), RELEASE_TARGETS);
    }

    #[test]
    fn glibc_versions_compare_as_numbers() {
        assert_eq!(newest_glibc(b"\0GLIBC_2.3.4\0GLIBC_2.28\0GLIBC_2.9\0GLIBC_PRIVATE\0"), Some(vec![2, 28]));
        assert_eq!(newest_glibc(b"musl"), None);
    }
}
