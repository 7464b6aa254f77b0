//! The server's settings, from `config.yml`.

use petmind_model::storage::{Database, Login, Tls};

use super::added::AddedConfig;
use crate::content::yaml::{Document, Field, Section};
use crate::content::{Diagnostic, Source, nearest};

/// The commented file that a new install gets.
pub const DEFAULT_CONFIG: &str = include_str!("config.yml");

/// What pets are on a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Creatures,
    /// No wild pets, no taming and no damage.
    Cosmetic,
}

impl Mode {
    pub const NAMES: [(&str, Self); 2] = [("CREATURES", Self::Creatures), ("COSMETIC", Self::Cosmetic)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// Each field is the key of the same name; [`DEFAULT_CONFIG`] explains them.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub mode: Mode,
    pub content_folder: String,
    pub max_equipped_pets: usize,
    pub max_owned_pets: usize,
    pub disabled_worlds: Vec<String>,
    pub disabled_modules: Vec<String>,
    pub disabled_species: Vec<String>,
    pub wild_worlds: Vec<String>,
    pub wild_pets_can_sting: bool,
    pub pets_can_harm_players: bool,
    pub pets_invulnerable_to_players: bool,
    pub pets_die_permanently: bool,
    pub babies_grow_up: bool,
    pub pvp_hide_seconds: u64,
    pub wild_spawn_interval_ticks: u64,
    pub wild_spawn_chunk_chance: f64,
    pub wild_pet_cap_per_player: usize,
    pub wild_pet_expiry_days: u64,
    pub max_stored_wild_pets: usize,
    pub migrations_enabled: bool,
    pub max_active_flocks: usize,
    pub import_original_pets: bool,
    pub server_id: String,
    /// The one that `storage.type` selects.
    pub database: Database,
    /// The other one, which `/fmm petadmin copy` writes to.
    pub spare_database: Database,
    pub backups_kept: usize,
}

impl Default for Config {
    fn default() -> Self {
        Self::parse(&Source::new("config.yml", "")).expect("an empty file is valid").0
    }
}

impl Config {
    /// Reads a whole file, and gives its warnings too. It fails when the file is not YAML, or leaves doubt about where
    /// the pets are kept: a default there would show every player an empty store.
    pub fn parse(source: &Source) -> Result<(Self, Vec<Diagnostic>), Diagnostic> {
        Self::parse_all(source).map(|(config, _, warnings)| (config, warnings))
    }

    /// The same, with the further settings.
    pub fn parse_all(source: &Source) -> Result<(Self, AddedConfig, Vec<Diagnostic>), Diagnostic> {
        let document = Document::parse(source)?;
        let before = document.diagnostics();
        read_storage(&document.root().section());
        report_strays(&document.root().section());
        match document.diagnostics().into_iter().find(|finding| !before.contains(finding)) {
            Some(doubt) => Err(doubt),
            None => {
                let (config, added) = Self::read_all(&document.root());
                Ok((config, added, document.diagnostics()))
            }
        }
    }

    /// Reads a map of settings. Warnings go to its document.
    pub fn read(field: &Field<'_>) -> Self {
        Self::read_all(field).0
    }

    fn read_all(field: &Field<'_>) -> (Self, AddedConfig) {
        let top = field.section();
        let added = AddedConfig::from_section(&top);
        let migrations = top.section_or_empty("migrations");
        let (server_id, [database, spare_database], backups_kept) = read_storage(&top);
        let names = |key| top.texts(key).iter().map(|name| name.trim().to_lowercase()).collect();
        let config = Self {
            mode: top.choice("mode", Mode::Creatures, &Mode::NAMES),
            content_folder: top.text("contentFolder").unwrap_or("../FreeMinecraftModels").to_owned(),
            max_equipped_pets: top.integer("maxEquippedPets", 3, 0..),
            max_owned_pets: top.integer("maxOwnedPets", 54, 0..),
            disabled_worlds: top.texts("disabledWorlds"),
            disabled_modules: names("disabledModules"),
            disabled_species: names("disabledSpecies"),
            wild_worlds: top.texts("wildWorlds"),
            wild_pets_can_sting: top.boolean("wildPetsCanSting", true),
            pets_can_harm_players: top.boolean("petsCanHarmPlayers", false),
            pets_invulnerable_to_players: top.boolean("petsInvulnerableToPlayers", true),
            pets_die_permanently: top.boolean("petsDiePermanently", false),
            babies_grow_up: top.boolean("babiesGrowUp", true),
            pvp_hide_seconds: top.integer("pvpHideSeconds", 15, 0..=86_400),
            wild_spawn_interval_ticks: top.integer("wildSpawnIntervalTicks", 400, 1..),
            wild_spawn_chunk_chance: top.number("wildSpawnChunkChance", 0.01, 0.0..=1.0),
            wild_pet_cap_per_player: top.integer("wildPetCapPerPlayer", 6, 0..),
            wild_pet_expiry_days: top.integer("wildPetExpiryDays", 7, 1..=36_500),
            max_stored_wild_pets: top.integer("maxStoredWildPets", 2000, 0..=20_000),
            migrations_enabled: migrations.boolean("enabled", true),
            max_active_flocks: migrations.integer("maxActiveFlocks", 3, 0..),
            import_original_pets: top.boolean("importOriginalPets", false),
            server_id,
            database,
            spare_database,
            backups_kept,
        };
        migrations.finish();
        top.finish();
        (config, added)
    }
}

/// Whether a list of worlds has this one.
pub fn lists_world(list: &[String], world: &str) -> bool {
    list.iter().any(|name| name == "*" || name.eq_ignore_ascii_case(world))
}

/// Reports the top-level keys that look meant to say where the pets are kept, and would be passed over.
fn report_strays(top: &Section<'_>) {
    let is_login = |key: &str| ["type", "host", "port", "database", "user", "password"].contains(&key);
    for (key, field) in top.entries().filter(|(key, _)| !["storage", "serverId"].contains(key)) {
        let holds_login = field.is_map() && field.section().entries().any(|(key, _)| is_login(key));
        let remedy = match nearest(key, ["storage", "serverId"]) {
            Some(meant) => format!("Did you mean '{meant}'?"),
            None if holds_login || is_login(key) => "Indent the database's keys under 'storage:'".to_owned(),
            None => continue,
        };
        field.document().report(field.at_key("this key leaves doubt about where the pets are kept").remedy(remedy));
    }
}

/// The server's id, the database in use and the other one, and the number of backups.
fn read_storage(top: &Section<'_>) -> (String, [Database; 2], usize) {
    let server_id = top.get("serverId").and_then(|field| {
        let id = field.text()?.to_lowercase();
        let plain = (1..=32).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        if !plain {
            field
                .expected("1 to 32 letters, digits, dots, dashes or underscores", "Write a short name such as lobby-1");
        }
        plain.then_some(id)
    });
    let storage = top.section_or_empty("storage");
    let text = |key, default: &str| {
        storage.get(key).filter(|field| !field.is_null()).and_then(|field| field.text()).unwrap_or(default).to_owned()
    };
    let mysql = storage.choice("type", false, &[("SQLITE", false), ("MYSQL", true), ("MARIADB", true)]);
    // These are named in messages. A whole URL, or a next line that is indented too far, would bring the password along.
    for (key, signs) in [("host", " @/"), ("database", " /"), ("user", " ")] {
        let cluttered = |field: &Field<'_>| field.scalar().is_some_and(|text| text.contains(|c| signs.contains(c)));
        if let Some(field) = storage.get(key).filter(cluttered) {
            field.expected("a name alone", "Give host, port, database, user and password a line and a key each");
        }
    }
    let login = Database::Mysql(Login {
        host: text("host", "localhost"),
        port: storage.integer("port", 3306, 1..),
        database: text("database", "petmind"),
        user: text("user", "petmind"),
        password: text("password", ""),
        tls: storage.choice(
            "tls",
            Tls::Verify,
            &[("VERIFY", Tls::Verify), ("ENCRYPT", Tls::Encrypt), ("OFF", Tls::Off)],
        ),
        certificate: text("tlsCertificate", ""),
    });
    let backups = storage.integer("backupsKept", 7, 0..);
    storage.finish();
    let databases = if mysql { [login, Database::Sqlite] } else { [Database::Sqlite, login] };
    (server_id.unwrap_or_else(|| "main".to_owned()), databases, backups)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<(Config, Vec<Diagnostic>), Diagnostic> {
        Config::parse(&Source::new("config.yml", text))
    }

    #[test]
    fn the_commented_file_holds_the_defaults() {
        assert_eq!(parse(DEFAULT_CONFIG), Ok((Config::default(), Vec::new())));
    }

    #[test]
    fn doubt_about_the_store_is_an_error_and_other_slips_are_warnings() {
        for text in ["storage: { type: mysq }", "storage: { tpye: mysql }", "storage: mysql", "serverId: a b", "words"]
        {
            assert!(parse(text).is_err(), "{text}");
        }
        let (config, warnings) = parse("maxOwnedPets: -1\nmod: cosmetic").unwrap();
        assert_eq!((config, warnings.len()), (Config::default(), 2));
    }

    #[test]
    fn a_password_shows_in_no_message() {
        for line in ["password: [hunter2]", "password: 'hunter2", "password:hunter2", "pasword: hunter2"] {
            let finding = parse(&format!("storage:\n  type: mysql\n  {line}\n")).unwrap_err();
            assert!(!format!("{finding} {finding:?}").contains("hunter2"), "{finding}");
        }
        assert!(!format!("{:?}", parse("storage: { password: hunter2 }")).contains("hunter2"));
    }
}
