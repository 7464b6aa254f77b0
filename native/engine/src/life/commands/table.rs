//! Every command: its usage, its permission and what runs it.

use super::{Call, Outcome};
use crate::life::Life;
use crate::life::phrases::Phrase::{self, *};
use crate::life::ranks::{ADMIN, PETS, PETS_ADMIN, PETS_GIVE};
use crate::world::{Host, Sender};

pub(super) struct Command {
    /// Its name, then `<required>` and `[optional]` parameters.
    pub usage: &'static str,
    permission: Option<&'static str>,
    pub about: Phrase,
    pub run: fn(&mut Life, &mut Call<'_>) -> Outcome,
}

const fn command(
    usage: &'static str,
    permission: Option<&'static str>,
    about: Phrase,
    run: fn(&mut Life, &mut Call<'_>) -> Outcome,
) -> Command {
    Command { usage, permission, about, run }
}

pub(super) const COMMANDS: &[Command] = &[
    command("help", None, HelpHelp, |life, call| life.help(call.host, call.sender, "")),
    command("pets", Some(PETS), HelpPets, |life, call| call.player().and_then(|it| life.open_menu(call.host, it.id))),
    command("answer <number>", None, HelpAnswer, Life::answer_question),
    command("reload", Some(ADMIN), HelpReload, |life, call| life.reload(call.host, call.sender)),
    command("reload check", Some(ADMIN), HelpCheck, |life, call| life.check(call.host, call.sender)),
    command("inspect", Some(ADMIN), HelpInspect, Life::inspect),
    command("profile", Some(ADMIN), HelpProfile, Life::profile),
    command("givepet <player> <species> [variant] [order:ID]", Some(PETS_GIVE), HelpGivepet, Life::give_to_anyone),
    command("petmigrate [species]", Some(PETS_ADMIN), HelpMigrate, Life::migrate),
    command("petadmin list [player]", Some(PETS_ADMIN), HelpList, Life::list),
    command("petadmin mode [creatures|cosmetic]", Some(PETS_ADMIN), HelpMode, Life::mode),
    command("petadmin spawn <species> [variant]", Some(PETS_ADMIN), HelpSpawn, Life::spawn),
    command("petadmin give <species> [variant]", Some(PETS_ADMIN), HelpGive, Life::give_to_self),
    command("petadmin remove <player> <id|all>", Some(PETS_ADMIN), HelpRemove, |life, call| life.amend(call, false)),
    command("petadmin restore <player> <id|all>", Some(PETS_ADMIN), HelpRestore, |life, call| life.amend(call, true)),
    command("petadmin purge [species]", Some(PETS_ADMIN), HelpPurge, Life::purge),
    command("petadmin backup", Some(PETS_ADMIN), HelpBackup, Life::backup),
    command("petadmin copy", Some(PETS_ADMIN), HelpCopy, Life::copy),
    command("petadmin import [on|off]", Some(PETS_ADMIN), HelpImport, Life::switch_import),
    command("petadmin update", Some(PETS_ADMIN), HelpUpdate, Life::update),
    command("petadmin status", Some(PETS_ADMIN), HelpStatus, Life::status),
    command("petadmin selftest", Some(PETS_ADMIN), HelpSelftest, |life, call| {
        life.selftest.ask(call.host, call.sender);
        Ok(())
    }),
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
