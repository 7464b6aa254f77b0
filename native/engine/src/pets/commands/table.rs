//! Every command: its usage, its permission and what it does.

use crate::pets::messages::Phrase::{self, *};
use crate::pets::ranks::{ADMIN, PETS, PETS_ADMIN, PETS_GIFT, PETS_GIVE};
use crate::world::{Host, Sender};

/// The first words of our commands, for a host on which another plugin owns `/fmm`.
pub const SUBCOMMANDS: &[&str] = &[
    "reload",
    "pets",
    "petadmin",
    "petmigrate",
    "givepet",
    "answer",
    "inspect",
    "profile",
    "record",
    "gift",
    "accept",
    "decline",
    "passport",
];

/// What a command does.
#[derive(Clone, Copy)]
pub enum Action {
    Help,
    Menu,
    Answer,
    Gift,
    Accept,
    Decline,
    Passport,
    Transfer,
    Rename,
    Reload,
    Check,
    Inspect,
    Profile,
    Record,
    GiveToAnyone,
    Migrate,
    March,
    Colony,
    List,
    Mode,
    Spawn,
    Cluster,
    GiveToSelf,
    Pick,
    Remove,
    Restore,
    Purge,
    Backup,
    Copy,
    Import,
    Update,
    Status,
    Report,
    Selftest,
}

pub struct Command {
    /// Its name, then `<required>` and `[optional]` parameters. One that ends in `...` takes all further words.
    pub usage: &'static str,
    permission: Option<&'static str>,
    pub about: Phrase,
    pub action: Action,
}

const fn command(usage: &'static str, permission: Option<&'static str>, about: Phrase, action: Action) -> Command {
    Command { usage, permission, about, action }
}

pub const COMMANDS: &[Command] = &[
    command("help", None, HelpHelp, Action::Help),
    command("pets", Some(PETS), HelpPets, Action::Menu),
    command("passport [pet...]", Some(PETS), HelpPassport, Action::Passport),
    command("answer <number>", None, HelpAnswer, Action::Answer),
    command("gift <player> [pet...]", Some(PETS_GIFT), HelpGift, Action::Gift),
    command("accept", Some(PETS), HelpAccept, Action::Accept),
    command("decline", None, HelpDecline, Action::Decline),
    command("reload", Some(ADMIN), HelpReload, Action::Reload),
    command("reload check", Some(ADMIN), HelpCheck, Action::Check),
    command("inspect", Some(ADMIN), HelpInspect, Action::Inspect),
    command("profile [module]", Some(ADMIN), HelpProfile, Action::Profile),
    command("record [seconds]", Some(ADMIN), HelpRecord, Action::Record),
    command("givepet <player> <species> [variant] [order:ID]", Some(PETS_GIVE), HelpGivepet, Action::GiveToAnyone),
    command("petmigrate [species]", Some(PETS_ADMIN), HelpMigrate, Action::Migrate),
    command("petadmin list [player]", Some(PETS_ADMIN), HelpList, Action::List),
    command("petadmin mode [creatures|cosmetic]", Some(PETS_ADMIN), HelpMode, Action::Mode),
    command("petadmin spawn <species> [variant]", Some(PETS_ADMIN), HelpSpawn, Action::Spawn),
    command("petadmin cluster <species> [variant]", Some(PETS_ADMIN), HelpCluster, Action::Cluster),
    command("petadmin give <species> [variant]", Some(PETS_ADMIN), HelpGive, Action::GiveToSelf),
    command("petadmin pick <species>", Some(PETS_ADMIN), HelpPick, Action::Pick),
    command("petadmin remove <player> <id|all>", Some(PETS_ADMIN), HelpRemove, Action::Remove),
    command("petadmin restore <player> <id|all>", Some(PETS_ADMIN), HelpRestore, Action::Restore),
    command("petadmin transfer <from> <to> <id|all>", Some(PETS_ADMIN), HelpTransfer, Action::Transfer),
    command("petadmin rename <player> <id|all> [name...]", Some(PETS_ADMIN), HelpRename, Action::Rename),
    command("petadmin purge [species]", Some(PETS_ADMIN), HelpPurge, Action::Purge),
    command("petadmin march [species]", Some(PETS_ADMIN), HelpMarch, Action::March),
    command("petadmin colony [go]", Some(PETS_ADMIN), HelpColony, Action::Colony),
    command("petadmin backup", Some(PETS_ADMIN), HelpBackup, Action::Backup),
    command("petadmin copy", Some(PETS_ADMIN), HelpCopy, Action::Copy),
    command("petadmin import [on|off|wild|settings]", Some(PETS_ADMIN), HelpImport, Action::Import),
    command("petadmin update", Some(PETS_ADMIN), HelpUpdate, Action::Update),
    command("petadmin status", Some(PETS_ADMIN), HelpStatus, Action::Status),
    command("petadmin report", Some(PETS_ADMIN), HelpReport, Action::Report),
    command("petadmin selftest", Some(PETS_ADMIN), HelpSelftest, Action::Selftest),
];

impl Command {
    /// The command with the longest name that these words start with.
    pub fn find(words: &[&str]) -> Option<&'static Self> {
        let named = |command: &&Self| {
            command.name().enumerate().all(|(at, name)| words.get(at).is_some_and(|it| it.eq_ignore_ascii_case(name)))
        };
        COMMANDS.iter().filter(named).max_by_key(|command| command.name().count())
    }

    pub fn name(&self) -> impl Iterator<Item = &'static str> {
        self.usage.split(' ').take_while(|word| !word.starts_with(['<', '[']))
    }

    pub fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.usage.split(' ').skip(self.name().count())
    }

    pub fn permits(&self, host: &mut dyn Host, sender: Sender) -> bool {
        self.permission.is_none_or(|node| host.has_permission(sender, node))
    }
}
