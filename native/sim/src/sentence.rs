//! Entries of the trace in words, for the story, the replay and failed expectations.

use crate::minds::short;
use crate::trace::{Effect, Entry, Happening};
use crate::words::{number, point};

const NOBODY: &str = "Something";

/// One entry in words; `None` for those that only a replay shows.
pub(crate) fn sentence(entry: &Entry) -> Option<String> {
    let pet = entry.pet.as_deref().unwrap_or(NOBODY);
    Some(match &entry.event {
        Happening::Start { behavior } => format!("{pet} starts {}", short(behavior)),
        Happening::Stop { behavior, reason } => match *reason {
            "completed" => format!("{pet} finishes {}", short(behavior)),
            _ => format!("{pet} stops {} ({reason})", short(behavior)),
        },
        Happening::Print { text } => format!("{} prints: {text}", entry.pet.as_deref().unwrap_or("A module")),
        Happening::Failure { callback, message } => format!("{pet}'s {} fails: {message}", short(callback)),
        Happening::Warning { text } => format!("Warning: {text}"),
        Happening::Console { text } => format!("Console: {text}"),
        Happening::Effect(effect) => effect_sentence(pet, effect),
        Happening::Chat { player, text } => format!("{player} reads: {text}"),
        Happening::ActionBar { player, text } => format!("{player} sees: {text}"),
        Happening::Menu { player, title: Some(title), items } => {
            let names: Vec<_> = items.iter().filter_map(|item| item.lines().next()).collect();
            format!("{player} sees the menu {title}: {}", names.join(", "))
        }
        Happening::Node { name, path, status, .. } => format!("{pet}'s node {name} ({path}): {status}"),
        Happening::Scores { options, .. } => {
            let scores: Vec<_> = options.iter().map(|it| format!("{} {}", it.name, number(it.score))).collect();
            format!("{pet} weighs {}", scores.join(", "))
        }
        Happening::Spawn { species, owner, at, .. } => {
            let whose = owner.as_ref().map_or_else(|| "a wild".to_owned(), |owner| format!("{owner}'s"));
            format!("{pet}, {whose} {species}, appears at {}", point(*at))
        }
        Happening::Remove => format!("{pet} leaves the world"),
        Happening::Death { name } => format!("{name} dies"),
        Happening::Scene { text } => text.clone(),
        _ => return None,
    })
}

fn effect_sentence(pet: &str, effect: &Effect) -> String {
    let (target, name) = (effect.target.as_deref().unwrap_or(pet), effect.name.as_deref().unwrap_or("nothing"));
    let (amount, at) = (number(effect.amount.unwrap_or(0.0)), effect.at.map(point).unwrap_or_default());
    match effect.kind {
        "animation" => format!("{target} plays the animation {name}"),
        "stop_animation" => format!("{target} stops its animation"),
        "damage" => format!("{pet} hits {target} for {amount}"),
        "heal" => format!("{pet} heals {target} by {amount}"),
        "glow" if effect.amount == Some(0.0) => format!("{target} stops glowing"),
        "glow" => format!("{target} glows"),
        "grow" => format!("{pet} grows the {name} at {at} to stage {amount}"),
        "heard" => format!("{pet} hears the event {name}"),
        "label" if effect.name.is_none() => format!("{target} loses its label"),
        "label" => format!("{target}'s label reads {name}"),
        "max_health" => format!("{target}'s maximum health becomes {amount}"),
        "name" => format!("{target} is now called {name}"),
        "particles" => format!("{name} particles show at {at}"),
        "sound" if pet == NOBODY => format!("The sound {name} plays"),
        "sound" => format!("{pet} makes the sound {name}"),
        "potion" => format!("{pet} gives {target} {name}"),
        "remove_potion" => format!("{pet} takes {name} from {target}"),
        "pick_up" => format!("{pet} picks up {amount} {name}"),
        "drop" => format!("{pet} lets go of {amount} {name} at {at}"),
        "eat" => format!("{pet} eats one {name}"),
        "freeze" => format!("{pet} freezes {target}"),
        "hide_bone" => format!("{pet} hides its bone {name}"),
        "show_bone" => format!("{pet} shows its bone {name}"),
        "mount" => format!("{target} mounts {pet}"),
        "dismount" => format!("{target} gets off {pet}"),
        "gift" if pet == NOBODY => format!("{amount} {name} drops at {at}, for {target}"),
        "gift" => format!("{pet} gives {target} {amount} {name}"),
        "shoot" => format!("{pet} shoots its {name} at {target}"),
        "push" => format!("{pet} pushes {target}"),
        "scale" => format!("{target}'s scale becomes {amount}"),
        "teleport" if effect.name.is_some() => format!("{target} is set down at {at}"),
        "teleport" => format!("{target} teleports to {at}"),
        kind => format!("{target} does a {kind}"),
    }
}
