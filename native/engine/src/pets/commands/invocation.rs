//! One run of a command, and reading its words.

use std::rc::Rc;

use fastrand::Rng;

use super::table::{Action, Command};
use crate::content::{Content, Species, suggestion};
use crate::pets::messages::{Message, message};
use crate::pets::server::chance::draw_variant;
use crate::pets::server::{Server, find_player};
use crate::world::{Host, Player, Sender};

pub struct Invocation<'a> {
    pub host: &'a mut dyn Host,
    pub sender: Sender,
    /// The words after its name. There are as many as its usage allows.
    pub args: &'a [&'a str],
    command: &'static Command,
}

/// A command either does its work and says so, or gives the reason why not.
pub type CommandResult = Result<(), Message>;

impl<'a> Invocation<'a> {
    /// Fails unless the words are a command that this sender may run.
    pub fn parse(host: &'a mut dyn Host, sender: Sender, words: &'a [&'a str]) -> Result<Self, Message> {
        let command = Command::find(words)
            .ok_or_else(|| message!(UnknownCommand, command = words[..words.len().min(2)].join(" ")))?;
        if !command.permits(host, sender) {
            return Err(message!(NoPermission));
        }
        let call = Self { host, sender, args: &words[command.name().count()..], command };
        let needed = command.parameters().filter(|parameter| parameter.starts_with('<')).count();
        let most = if command.usage.ends_with("...]") { usize::MAX } else { command.parameters().count() };
        if (needed..=most).contains(&call.args.len()) { Ok(call) } else { Err(call.misuse()) }
    }

    pub fn action(&self) -> Action {
        self.command.action
    }

    pub fn player(&self) -> Result<Player, Message> {
        let Sender::Player(player) = self.sender else { return Err(message!(PlayersOnly)) };
        find_player(self.host, player).ok_or_else(|| message!(PlayersOnly))
    }

    pub fn misuse(&self) -> Message {
        message!(Usage, usage = self.command.usage)
    }

    pub fn say(&mut self, server: &Server, message: Message) -> CommandResult {
        server.reply(self.host, self.sender, message);
        Ok(())
    }
}

pub fn species_named(content: &Content, name: &str) -> Result<Rc<Species>, Message> {
    let species = &content.species;
    content.species_index(name).map(|index| Rc::clone(&species[index])).ok_or_else(|| {
        message!(UnknownSpecies, name = name, hint = suggestion(name, species.iter().map(|it| it.id.as_str())))
    })
}

/// The named variant, or one drawn by weight.
pub fn variant_named(rng: &mut Rng, species: &Species, name: Option<&str>) -> Result<usize, Message> {
    let Some(name) = name else { return Ok(draw_variant(rng, species)) };
    species.variant_index(name).ok_or_else(|| {
        let hint = suggestion(name, species.variants.iter().map(|variant| variant.model.as_str()));
        message!(UnknownVariant, species = species.id, name = name, hint = hint)
    })
}
