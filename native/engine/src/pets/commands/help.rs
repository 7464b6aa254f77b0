//! Help and tab completion.

use super::invocation::CommandResult;
use super::table::COMMANDS;
use crate::content::Content;
use crate::pets::messages::{Message, message};
use crate::pets::owners::Owners;
use crate::pets::server::Server;
use crate::world::{Host, Sender};

/// The start of the commands to list, when the words name no command but a group of them.
pub fn group(words: &[&str]) -> Option<&'static str> {
    match words {
        [] => Some(""),
        [group] if group.eq_ignore_ascii_case("petadmin") => Some("petadmin"),
        _ => None,
    }
}

pub fn list(host: &mut dyn Host, server: &Server, sender: Sender, group: &str) -> CommandResult {
    let listed: Vec<_> = COMMANDS.iter().filter(|it| it.usage.starts_with(group) && it.permits(host, sender)).collect();
    for command in &listed {
        let about = server.messages_for(host, sender).text(&Message { phrase: command.about, blanks: Vec::new() });
        server.reply(host, sender, message!(HelpLine, usage = command.usage, about = about));
    }
    if group.is_empty() && sender != Sender::Console {
        server.reply(host, sender, server.how_to_get_a_pet());
    }
    if listed.is_empty() { Err(message!(NoPermission)) } else { Ok(()) }
}

pub fn complete(
    host: &mut dyn Host,
    content: &Content,
    owners: &Owners,
    sender: Sender,
    args: &[String],
) -> Vec<String> {
    let (typed, before) = args.split_last().map_or((String::new(), args), |(last, rest)| (last.to_lowercase(), rest));
    let mut words = Vec::new();
    for command in COMMANDS {
        let fits = command.name().zip(before).all(|(name, word)| name.eq_ignore_ascii_case(word));
        if let Some(next) = command.usage.split(' ').nth(before.len()).filter(|_| fits && command.permits(host, sender))
        {
            words.extend(candidates(host, content, owners, next, before.last().map_or("", String::as_str)));
        }
    }
    words.retain(|word| word.to_lowercase().starts_with(&typed));
    words.sort();
    words.dedup();
    words
}

/// What could stand for one word of a usage.
fn candidates(host: &dyn Host, content: &Content, owners: &Owners, word: &str, previous: &str) -> Vec<String> {
    match word.trim_matches(['<', '>', '[', ']']) {
        "species" => content.species.iter().map(|species| species.id.clone()).collect(),
        "module" => content.modules.clone(),
        "variant" => {
            let variants = content.species_index(previous).into_iter().flat_map(|at| &content.species[at].variants);
            variants.map(|variant| variant.model.clone()).collect()
        }
        "player" | "from" | "to" => {
            let seen = host.players().iter().filter(|player| !player.vanished);
            seen.filter_map(|player| owners.name(player.id)).map(str::to_owned).collect()
        }
        "id|all" => vec!["all".to_owned()],
        "number" | "seconds" | "order:ID" | "name..." | "pet..." => Vec::new(),
        choices => choices.split('|').map(str::to_owned).collect(),
    }
}
