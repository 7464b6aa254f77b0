//! `/fmm`: finding a command, checking who may run it, help and tab completion.

mod authors;
mod keeping;
mod settings;
mod table;
mod wildlife;

use std::rc::Rc;

use super::messages::{Line, Messages, phrase};
use super::{Life, owners, ranks};
use crate::content::{Diagnostic, Species, suggestion};
use crate::world::{Host, Player, Sender};
use table::{COMMANDS, Command};

/// The first words of our commands, for a host on which another plugin owns `/fmm`.
pub const SUBCOMMANDS: &[&str] =
    &["reload", "pets", "petadmin", "petmigrate", "givepet", "answer", "inspect", "profile"];

/// One run of a command.
struct Call<'a> {
    host: &'a mut dyn Host,
    sender: Sender,
    /// The words after its name. There are as many as its usage allows.
    args: &'a [&'a str],
    command: &'a Command,
}

/// A command either does its work and says so, or gives the reason why not.
type Outcome = Result<(), Line>;

impl Call<'_> {
    fn player(&self) -> Result<Player, Line> {
        let Sender::Player(player) = self.sender else { return Err(phrase!(PlayersOnly)) };
        owners::find(self.host, player).ok_or_else(|| phrase!(PlayersOnly))
    }

    fn misuse(&self) -> Line {
        phrase!(Usage, usage = self.command.usage)
    }
}

/// Whether this is `/fmm reload` from someone who may run it.
pub(crate) fn asks_for_reload(host: &mut dyn Host, sender: Sender, args: &[String]) -> bool {
    matches!(args, [word] if word.eq_ignore_ascii_case("reload")) && host.has_permission(sender, ranks::ADMIN)
}

/// Answers any other command while pets are off. Admins are told the cause.
pub(crate) fn say_off(host: &mut dyn Host, sender: Sender, cause: Option<&Diagnostic>) {
    let line = match cause.filter(|_| host.has_permission(sender, ranks::ADMIN)) {
        Some(cause) => phrase!(OffCause, cause = cause.to_string()),
        None => phrase!(Off),
    };
    Messages::default().tell(host, sender, &line);
}

impl Life {
    pub fn command(&mut self, host: &mut dyn Host, sender: Sender, args: &[String]) {
        self.worlds.refresh(host);
        if let Sender::Player(player) = sender {
            self.notice(host, player);
        }
        let words: Vec<_> = args.iter().map(String::as_str).filter(|word| !word.is_empty()).collect();
        if let Err(refusal) = self.dispatch(host, sender, &words) {
            self.reply(host, sender, refusal);
        }
        self.exchange(host);
    }

    fn dispatch(&mut self, host: &mut dyn Host, sender: Sender, words: &[&str]) -> Outcome {
        let Some(command) = Command::find(words) else {
            return match words {
                [] => self.help(host, sender, ""),
                [group] if group.eq_ignore_ascii_case("petadmin") => self.help(host, sender, "petadmin"),
                _ => Err(phrase!(UnknownCommand, command = words[..words.len().min(2)].join(" "))),
            };
        };
        if !command.permits(host, sender) {
            return Err(phrase!(NoPermission));
        }
        let mut call = Call { host, sender, args: &words[command.name().count()..], command };
        let needed = command.parameters().filter(|parameter| parameter.starts_with('<')).count();
        if !(needed..=command.parameters().count()).contains(&call.args.len()) {
            return Err(call.misuse());
        }
        (command.run)(self, &mut call)
    }

    fn help(&self, host: &mut dyn Host, sender: Sender, group: &str) -> Outcome {
        let listed: Vec<_> =
            COMMANDS.iter().filter(|it| it.usage.starts_with(group) && it.permits(host, sender)).collect();
        for command in &listed {
            let about = self.messages.text(&Line { phrase: command.about, blanks: Vec::new() });
            self.reply(host, sender, phrase!(HelpLine, usage = command.usage, about = about));
        }
        if listed.is_empty() { Err(phrase!(NoPermission)) } else { Ok(()) }
    }

    pub fn complete(&self, host: &mut dyn Host, sender: Sender, args: &[String]) -> Vec<String> {
        let (typed, before) =
            args.split_last().map_or((String::new(), args), |(last, rest)| (last.to_lowercase(), rest));
        let mut words = Vec::new();
        for command in COMMANDS {
            let fits = command.name().zip(before).all(|(name, word)| name.eq_ignore_ascii_case(word));
            if let Some(next) =
                command.usage.split(' ').nth(before.len()).filter(|_| fits && command.permits(host, sender))
            {
                words.extend(self.candidates(host, next, before.last().map_or("", String::as_str)));
            }
        }
        words.retain(|word| word.to_lowercase().starts_with(&typed));
        words.sort();
        words.dedup();
        words
    }

    /// What could stand for one word of a usage.
    fn candidates(&self, host: &dyn Host, word: &str, previous: &str) -> Vec<String> {
        let content = self.content();
        match word.trim_matches(['<', '>', '[', ']']) {
            "species" => content.species.iter().map(|species| species.id.clone()).collect(),
            "variant" => {
                let variants = content.species_index(previous).into_iter().flat_map(|at| &content.species[at].variants);
                variants.map(|variant| variant.model.clone()).collect()
            }
            "player" => {
                let seen = host.players().iter().filter(|player| !player.vanished);
                seen.filter_map(|player| Some(self.owners.get(&player.id)?.name.clone())).collect()
            }
            "id|all" => vec!["all".to_owned()],
            "number" | "order:ID" => Vec::new(),
            choices => choices.split('|').map(str::to_owned).collect(),
        }
    }

    fn species_named(&self, name: &str) -> Result<Rc<Species>, Line> {
        let species = &self.content().species;
        self.content().species_index(name).map(|index| Rc::clone(&species[index])).ok_or_else(|| {
            phrase!(UnknownSpecies, name = name, hint = suggestion(name, species.iter().map(|it| it.id.as_str())))
        })
    }

    /// The named variant, or one drawn by weight.
    fn variant_named(&mut self, species: &Species, name: Option<&str>) -> Result<usize, Line> {
        let Some(name) = name else { return Ok(super::chance::draw_variant(&mut self.fate.rng, species)) };
        species.variant_index(name).ok_or_else(|| {
            let hint = suggestion(name, species.variants.iter().map(|variant| variant.model.as_str()));
            phrase!(UnknownVariant, species = species.id, name = name, hint = hint)
        })
    }

    fn say(&self, call: &mut Call<'_>, line: Line) -> Outcome {
        self.reply(call.host, call.sender, line);
        Ok(())
    }
}
