//! Finds a Gradle 9 and a JDK to run it on.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools;

/// The version of the wrapper, too.
const VERSION: &str = "9.3.1";
const OLDEST_JDK: u32 = 21;

pub struct Gradle<'a> {
    sh: &'a Shell,
    program: PathBuf,
    jdk: PathBuf,
}

impl<'a> Gradle<'a> {
    /// Takes Gradle from `PATH`, else from conda-forge, else the wrapper.
    pub fn find(sh: &'a Shell) -> Result<Self> {
        Self::on(sh, find_jdk(OLDEST_JDK).with_context(|| no_jdk(OLDEST_JDK))?)
    }

    /// The same on a JDK of at least this version, which comes from conda-forge if the machine has none.
    pub fn with_jdk(sh: &'a Shell, version: u32) -> Result<Self> {
        let jdk = match find_jdk(version) {
            Some(jdk) => jdk,
            None => tools::conda_package(sh, "openjdk", &version.to_string(), "javac")?
                .and_then(|javac| home_of(&javac))
                .with_context(|| no_jdk(version))?,
        };
        Self::on(sh, jdk)
    }

    fn on(sh: &'a Shell, jdk: PathBuf) -> Result<Self> {
        let is_nine = |program: &PathBuf| {
            let about = cmd!(sh, "{program} --version").env("JAVA_HOME", &jdk).ignore_stderr().read();
            about.is_ok_and(|about| about.lines().any(|line| line.starts_with("Gradle 9.")))
        };
        let program = match tools::on_path("gradle").filter(is_nine) {
            Some(program) => program,
            None => tools::from_conda_forge(sh, "gradle", VERSION)?
                .unwrap_or_else(|| sh.current_dir().join(if cfg!(windows) { "gradlew.bat" } else { "gradlew" })),
        };
        Ok(Self { sh, program, jdk })
    }

    /// The `java` of the JDK that Gradle runs on.
    pub fn java(&self) -> PathBuf {
        self.jdk.join("bin/java")
    }

    pub fn run(&self, tasks: &[&str], properties: &[(&str, &Path)]) -> Result<()> {
        let program = &self.program;
        let properties = properties.iter().map(|(name, path)| format!("-P{name}={}", path.display()));
        Ok(cmd!(self.sh, "{program} --quiet --continue {tasks...} {properties...}")
            .env("JAVA_HOME", &self.jdk)
            .run()?)
    }
}

fn no_jdk(version: u32) -> String {
    format!("no JDK {version} or later: install one, or set JAVA_HOME")
}

fn home_of(javac: &Path) -> Option<PathBuf> {
    Some(javac.canonicalize().ok()?.ancestors().nth(2)?.into())
}

/// `JAVA_HOME`, then the system's JDKs, and last the one on `PATH`, which may not trust the system's certificates.
fn find_jdk(oldest: u32) -> Option<PathBuf> {
    let installed = |folder: &str, inner: &str| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut homes: Vec<_> = entries.map(|entry| entry.path().join(inner)).collect();
        homes.sort();
        homes
    };
    let on_path = tools::on_path("javac").and_then(|javac| home_of(&javac));
    (env::var_os("JAVA_HOME").map(PathBuf::from).into_iter())
        .chain(installed("/usr/lib/jvm", "."))
        .chain(installed("/Library/Java/JavaVirtualMachines", "Contents/Home"))
        .chain(on_path)
        .find(|home| {
            let release = fs::read_to_string(home.join("release")).unwrap_or_default();
            home.join(format!("bin/javac{}", env::consts::EXE_SUFFIX)).is_file()
                && feature_version(&release).is_some_and(|version| version >= oldest)
        })
}

/// The first number of `JAVA_VERSION` in a JDK's `release` file.
fn feature_version(release: &str) -> Option<u32> {
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_version_of_old_new_and_early_jdks() {
        let of = |version| feature_version(&format!("JAVA_VERSION_DATE=\"2025\"\nJAVA_VERSION=\"{version}\"\n"));
        assert_eq!(["1.8.0_402", "21", "25.0.2", "26-ea"].map(of), [Some(1), Some(21), Some(25), Some(26)]);
        assert_eq!(feature_version(""), None);
    }
}
