//! One file with what a bug report needs.

use std::env::consts::{ARCH, OS};

use super::invocation::{CommandResult, Invocation};
use super::stored::{check_reachable, counts};
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Messages, message};
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::settings::{Config, Options, files};
use crate::pets::storage::Database;
use crate::world::Text;

const FILE: &str = "report.txt";
const WARNINGS: usize = 100;

/// Without a data folder, the report is the command's answer.
pub fn write(
    call: &mut Invocation<'_>,
    options: &Options,
    server: &Server,
    registry: &Registry,
    bodies: &Bodies,
    owners: &Owners,
) -> CommandResult {
    let (config, content) = (server.config(), server.content());
    let mut versions = vec![format!("PetMind {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION"))];
    versions.extend(call.host.versions());
    let status = [Some(counts(registry, bodies, owners)), check_reachable(registry.journal()).err()];
    let mut status: Vec<_> = status.iter().flatten().map(|it| Messages::default().text(it).to_string()).collect();
    let store = if config.database == Database::Sqlite { "SQLITE" } else { "MYSQL" };
    status.push(format!("Mode {}, storage {store}, tick {}.", config.mode.name(), server.tick()));
    let species: Vec<_> = content.species.iter().map(|species| species.id.as_str()).collect();
    let loaded = vec![format!("Species: {}", species.join(", ")), format!("Modules: {}", content.modules.join(", "))];
    let mut warnings = call.host.recent_warnings();
    warnings.drain(..warnings.len().saturating_sub(WARNINGS));
    let sections = [
        ("Versions", versions),
        ("Status", status),
        ("Content", loaded),
        ("Profile", bodies.minds().profile()),
        ("Recent warnings", warnings),
    ];
    let report = sections.map(|(title, lines)| format!("# {title}\n{}\n", lines.join("\n"))).join("\n");
    let report = without_secrets(report, config);
    let Some(file) = options.data_folder().map(|folder| folder.join(FILE)) else {
        report.lines().for_each(|line| call.host.tell(call.sender, &Text::plain(line)));
        return Ok(());
    };
    files::replace(&file, &report).map_err(|cause| message!(StorageFailed, cause = cause.to_string()))?;
    call.say(server, message!(Reported, file = file.display().to_string()))
}

/// A warning about the store names its host and its account, and a module's error can hold anything.
fn without_secrets(mut text: String, config: &Config) -> String {
    for database in [&config.database, &config.spare_database] {
        let Database::Mysql(login) = database else { continue };
        let own = [&login.host, &login.user].into_iter().filter(|it| !["localhost", "petmind"].contains(&it.as_str()));
        for secret in [&login.password].into_iter().chain(own).filter(|secret| !secret.is_empty()) {
            text = text.replace(secret, "***");
        }
    }
    text
}
