//! The commands that go through the store, and so work for players who are not here.

use fastrand::Rng;
use petmind_model::heritage::Origin;
use petmind_model::record::PetRecord;

use super::invocation::{CommandResult, Invocation, species_named, variant_named};
use crate::pets::bodies::Bodies;
use crate::pets::menu::Menus;
use crate::pets::messages::{Message, message};
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::storage::{Choice, Gift, Job, Journal, Request, Who};
use crate::world::{Host, PetId, Uuid};

const ORDER_LIMIT: usize = 100;
/// Longer than any Java name, for the prefixes that Bedrock players get.
const PLAYER_NAME_LIMIT: usize = 32;

pub(super) fn who(host: &mut dyn Host, owners: &Owners, word: &str) -> Result<Who, Message> {
    if let Ok(id) = word.parse::<Uuid>() {
        return Ok(Who { name: owners.name(id).map_or_else(|| id.to_string(), str::to_owned), id: Some(id) });
    }
    let id = owners.named(word).or_else(|| host.known_player(word));
    // A store's placeholder that was never filled in, or a selector, must not become a pet for nobody.
    let plausible = word.len() <= PLAYER_NAME_LIMIT && word.chars().all(|c| c.is_alphanumeric() || "_.*-".contains(c));
    if id.is_some() || plausible {
        Ok(Who { name: word.to_owned(), id })
    } else {
        Err(message!(BadPlayer, name = word))
    }
}

pub(super) fn choice(word: &str) -> Choice {
    match word.to_lowercase() {
        all if all == "all" => Choice::All,
        start => Choice::Id(start),
    }
}

fn request(call: &mut Invocation<'_>, server: &Server, journal: &mut Journal, request: Request) -> CommandResult {
    if journal.is_full() {
        return Err(message!(StorageBusy));
    }
    journal.push(request);
    if journal.failure().is_some() { call.say(server, message!(Queued)) } else { Ok(()) }
}

pub fn give_to_anyone(
    call: &mut Invocation<'_>,
    server: &Server,
    registry: &mut Registry,
    owners: &Owners,
    rng: &mut Rng,
) -> CommandResult {
    let order = |word: &&str| word.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("order:"));
    let (orders, variants): (Vec<&str>, Vec<&str>) = call.args[2..].iter().copied().partition(order);
    if orders.len() > 1 || variants.len() > 1 {
        return Err(call.misuse());
    }
    let receipt = orders.first().map(|word| receipt(&word[6..])).transpose()?;
    let to = who(call.host, owners, call.args[0])?;
    let pet = new_pet(server, registry, rng, call.args[1], variants.first().copied())?;
    let gift = Box::new(Gift { to, pet, receipt });
    request(call, server, registry.journal_mut(), Request::Give { gift, asker: Some(call.sender) })
}

fn receipt(order: &str) -> Result<String, Message> {
    let sound = (1..=ORDER_LIMIT).contains(&order.len()) && order.chars().all(|c| c.is_ascii_graphic());
    if sound { Ok(format!("order:{order}")) } else { Err(message!(BadOrder, limit = ORDER_LIMIT)) }
}

/// A pet that another plugin gives to a player, who need not be online.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GiftOrder {
    pub player: Uuid,
    pub species: String,
    /// Without one, it is drawn by weight.
    pub variant: Option<String>,
    /// An order is filled once, however often it is asked for.
    pub order: Option<String>,
}

impl GiftOrder {
    pub fn new(player: Uuid, species: &str) -> Self {
        Self { player, species: species.to_owned(), variant: None, order: None }
    }
}

/// `givepet` for another plugin, which learns the new pet's id.
pub fn give_for_plugin(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    owners: &Owners,
    rng: &mut Rng,
    order: &GiftOrder,
) -> Result<PetId, Message> {
    let receipt = order.order.as_deref().map(receipt).transpose()?;
    let to = who(host, owners, &order.player.to_string())?;
    let pet = new_pet(server, registry, rng, &order.species, order.variant.as_deref())?;
    if registry.journal().is_full() {
        return Err(message!(StorageBusy));
    }
    let id = pet.id;
    registry.journal_mut().push(Request::Give { gift: Box::new(Gift { to, pet, receipt }), asker: None });
    Ok(id)
}

pub fn give_to_self(
    call: &mut Invocation<'_>,
    server: &Server,
    registry: &mut Registry,
    owners: &Owners,
    menus: &mut Menus,
    rng: &mut Rng,
) -> CommandResult {
    let player = call.player()?.id;
    let has_choice = call.args.len() == 1 && species_named(server.content(), call.args[0])?.variants.len() > 1;
    if has_choice && server.added_config().rules.is_latest() {
        return pick(call, server, menus);
    }
    let to = who(call.host, owners, &player.to_string())?;
    let pet = new_pet(server, registry, rng, call.args[0], call.args.get(1).copied())?;
    let gift = Box::new(Gift { to, pet, receipt: None });
    request(call, server, registry.journal_mut(), Request::Give { gift, asker: Some(call.sender) })
}

pub fn pick(call: &mut Invocation<'_>, server: &Server, menus: &mut Menus) -> CommandResult {
    let (player, species) = (call.player()?.id, species_named(server.content(), call.args[0])?);
    menus.open_picker(call.host, server, player, species);
    Ok(())
}

fn new_pet(
    server: &Server,
    registry: &mut Registry,
    rng: &mut Rng,
    species: &str,
    variant: Option<&str>,
) -> Result<PetRecord, Message> {
    let species = species_named(server.content(), species)?;
    let variant = variant_named(rng, &species, variant)?;
    let mut pet = PetRecord { unannounced: true, ..registry.new_record(server, &species, variant) };
    pet.set_origin(Origin::Given);
    Ok(pet)
}

pub fn list(call: &mut Invocation<'_>, server: &Server, journal: &mut Journal, owners: &Owners) -> CommandResult {
    if let Some(player) = call.args.first() {
        let who = who(call.host, owners, player)?;
        return request(call, server, journal, Request::List { who, asker: Some(call.sender) });
    }
    for species in &server.content().species {
        let variants = species.variants.iter().map(|variant| variant.model.as_str()).collect::<Vec<_>>().join(", ");
        call.say(server, message!(SpeciesLine, id = species.id, name = species.name, variants = variants))?;
    }
    if server.content().species.is_empty() { Err(message!(NoSpecies)) } else { Ok(()) }
}

pub fn amend(
    call: &mut Invocation<'_>,
    server: &Server,
    journal: &mut Journal,
    owners: &Owners,
    restore: bool,
) -> CommandResult {
    let who = who(call.host, owners, call.args[0])?;
    let choice = choice(call.args[1]);
    request(call, server, journal, Request::Amend { who, choice, restore, asker: Some(call.sender) })
}

pub fn backup(call: &mut Invocation<'_>, server: &Server, journal: &mut Journal) -> CommandResult {
    let keep = server.config().backups_kept.max(1);
    chore(journal, Job::Backup { asker: Some(call.sender), now: server.now(), keep })
}

pub fn copy(call: &mut Invocation<'_>, server: &Server, registry: &mut Registry, bodies: &mut Bodies) -> CommandResult {
    bodies.save_memories(registry);
    chore(registry.journal_mut(), Job::Copy { asker: call.sender, to: server.config().spare_database.clone() })
}

fn chore(journal: &mut Journal, job: Job) -> CommandResult {
    check_reachable(journal)?;
    journal.chore(job);
    Ok(())
}

pub(super) fn check_reachable(journal: &Journal) -> CommandResult {
    journal.failure().map_or(Ok(()), |cause| Err(message!(StatusAway, cause = cause.0)))
}

pub fn status(
    call: &mut Invocation<'_>,
    server: &Server,
    registry: &Registry,
    bodies: &Bodies,
    owners: &Owners,
) -> CommandResult {
    call.say(server, counts(registry, bodies, owners))?;
    check_reachable(registry.journal())
}

pub(super) fn counts(registry: &Registry, bodies: &Bodies, owners: &Owners) -> Message {
    let (loaded, wild, waiting) = (registry.count_all_owned(), registry.wild_count(), registry.journal().waiting());
    let (bodies, players) = (bodies.count(), owners.count());
    message!(Status, bodies = bodies, loaded = loaded, players = players, wild = wild, waiting = waiting)
}
