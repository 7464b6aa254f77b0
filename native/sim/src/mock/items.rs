//! Dropped items in the mock world: whose they are, who carries them, and what else can take them.

use std::collections::BTreeMap;

use petmind_engine::world::{BodyId, DVec3, DroppedItem, GameMode, Item, Location, Uuid};

use super::{Call, Creature, Loading, MockWorld, Role, cell_of, report_drop};
use crate::trace::{Effect, Happening};

const FULL_STACK: u32 = 64;
/// For how many ticks no player can take back what one has thrown.
const THROW_DELAY: u64 = 40;
/// How far a player's reach, and a stack's pull on its like, go beyond their boxes.
const PLAYER_REACH: DVec3 = DVec3::new(1.0, 0.5, 1.0);
const MERGE_REACH: DVec3 = DVec3::new(0.5, 0.0, 0.5);

/// What the game keeps with a dropped stack.
#[derive(Clone, Copy, Debug, Default)]
pub struct ItemTags {
    pub thrower: Option<Uuid>,
    pub reserved_for: Option<Uuid>,
    /// Nobody can ever take it.
    pub for_show: bool,
    /// The first tick in which a player can.
    ready: u64,
}

/// The mock world's dropped items, beyond what any entity has.
#[derive(Default)]
pub struct Items {
    /// Whether players and hoppers take items, and stacks merge. In a scene they do not, so an item keeps its name.
    pub collecting: bool,
    /// Whether a plugin cancels pets' pick-up events.
    pub pick_up_refused: bool,
    pub tags: BTreeMap<Uuid, ItemTags>,
    /// What all hoppers have taken, as counts by item.
    pub in_hoppers: BTreeMap<String, u32>,
    /// The body that carries each item.
    carriers: BTreeMap<Uuid, Uuid>,
}

fn stack(creature: &Creature) -> Option<&Item> {
    if let Role::Item(item) = &creature.role { Some(item) } else { None }
}

fn tags(world: &MockWorld, id: Uuid) -> ItemTags {
    world.items.tags.get(&id).copied().unwrap_or_default()
}

/// The body that carries an item.
pub fn carrier(world: &MockWorld, id: Uuid) -> Option<&Creature> {
    world.by_id(*world.items.carriers.get(&id)?).filter(|body| body.is_present())
}

/// Has a player throw a stack, which lands at once. It comes out of their inventory, as far as they have any.
pub(crate) fn throw(world: &mut MockWorld, player: Uuid, item: Item, to: Location) {
    if let Some(person) = world.by_id_mut(player).and_then(Creature::person_mut) {
        let mut owed = item.amount;
        let held = person.hand.as_mut().filter(|held| held.kind == item.kind).map(|held| &mut held.amount);
        for count in held.into_iter().chain(person.inventory.get_mut(&item.kind)) {
            (owed, *count) = (owed.saturating_sub(*count), count.saturating_sub(owed));
        }
        person.hand.take_if(|held| held.amount == 0);
    }
    let id = world.drop_item(&item.kind.clone(), item, to);
    let ready = world.tick + THROW_DELAY;
    world.items.tags.insert(id, ItemTags { thrower: Some(player), ready, ..ItemTags::default() });
    report_drop(world, player, id);
}

pub(super) fn describe(world: &mut MockWorld, id: Uuid) -> Option<DroppedItem> {
    world.attempt(Call::Entity)?;
    let location = world.by_id(id).filter(|it| stack(it).is_some())?.location;
    let (ItemTags { thrower, reserved_for, for_show, .. }, carried) = (tags(world, id), carrier(world, id).is_some());
    let item = DroppedItem { location, thrower, reserved_for, collectable: !for_show, carried };
    (world.loading(location) != Loading::Unloaded).then_some(item)
}

pub(super) fn set_carrier(world: &mut MockWorld, id: Uuid, body: Option<BodyId>) {
    let (kind, body) = match body.and_then(|slot| world.slots.get(&slot).copied()) {
        Some(body) => {
            assert!(carrier(world, id).is_none(), "the engine gave one item to two bodies");
            world.items.carriers.insert(id, body);
            ("pick_up", Some(body))
        }
        None => ("drop", world.items.carriers.remove(&id)),
    };
    let pet = body.and_then(|body| Some(world.by_id(body)?.puppet()?.pet)).or(world.acting);
    if let (Some(pet), Some((it, item))) = (pet, world.by_id(id).and_then(|it| Some((it, stack(it)?)))) {
        let effect = Effect::new(kind).named(&item.kind).amount(item.amount).at(it.location.at);
        world.record(Some(pet), Happening::Effect(Effect { target: Some(it.name.clone()), ..effect }));
    }
}

pub(super) fn set_velocity(world: &mut MockWorld, id: Uuid, velocity: DVec3) {
    assert!(velocity.is_finite(), "the engine gave an item the velocity {velocity}");
    if let Some(item) = world.by_id_mut(id) {
        item.velocity = velocity;
    }
}

pub(super) fn teleport(world: &mut MockWorld, id: Uuid, to: Location) -> bool {
    let allowed = !world.refusals.contains(&super::Refusal::Teleport) && world.attempt(Call::Teleport).is_some();
    if allowed {
        world.relocate(id, to);
    }
    allowed
}

pub(super) fn drop_gift(world: &mut MockWorld, player: Uuid, kind: &str, amount: u32, at: Location) -> bool {
    if world.attempt(Call::Spawn).is_none() {
        return false;
    }
    let id = world.drop_item(kind, Item { kind: kind.to_owned(), amount, name: None }, at);
    world.items.tags.insert(id, ItemTags { reserved_for: Some(player), ..ItemTags::default() });
    world.record_effect(Some(player), Effect::new("gift").named(kind).amount(amount).at(at.at));
    true
}

pub(super) fn consume(world: &mut MockWorld, id: Uuid) -> Option<()> {
    world.attempt(Call::Act)?;
    let Role::Item(item) = &mut world.by_id_mut(id)?.role else { return None };
    item.amount = item.amount.saturating_sub(1);
    let (effect, left) = (Effect::new("eat").named(&item.kind).amount(1), item.amount);
    world.record_effect(Some(id), effect);
    if left == 0 {
        world.discard(id);
        world.items.tags.remove(&id);
    }
    Some(())
}

fn touches(one: &Creature, reach: DVec3, other: &Creature) -> bool {
    let ((low, high), (near, far)) = (one.bounds(), other.bounds());
    one.location.world == other.location.world && (low - reach).cmplt(far).all() && (high + reach).cmpgt(near).all()
}

/// Lets players, hoppers and other stacks take each item that nobody carries.
pub(super) fn collect(world: &mut MockWorld) {
    if !world.items.collecting {
        return;
    }
    let is_loose = |it: &&Creature| carrier(world, it.id).is_none() && !tags(world, it.id).for_show;
    let loose: Vec<_> = world.creatures().filter(|it| stack(it).is_some()).filter(is_loose).map(|it| it.id).collect();
    for &id in &loose {
        if hand_over(world, id, &loose).is_some() {
            world.discard(id);
            world.items.tags.remove(&id);
        }
    }
}

/// Adds a stack to whatever takes it; `None` when nothing does.
fn hand_over(world: &mut MockWorld, id: Uuid, loose: &[Uuid]) -> Option<()> {
    let (it, own) = (world.by_id(id).filter(|it| world.loading(it.location) == Loading::Ticking)?, tags(world, id));
    let item = stack(it)?.clone();
    let is_taker = |player: &&Creature| {
        let able = player.person().is_some_and(|person| person.online && person.game_mode != GameMode::Spectator);
        let allowed = world.tick >= own.ready && own.reserved_for.is_none_or(|only| only == player.id);
        able && allowed && !player.is_dead() && touches(player, PLAYER_REACH, it)
    };
    let is_twin = |other: &&Creature| {
        let fits =
            |to: &Item| (&to.kind, &to.name) == (&item.kind, &item.name) && to.amount + item.amount <= FULL_STACK;
        let alike = stack(other).is_some_and(fits) && tags(world, other.id).reserved_for == own.reserved_for;
        other.id != id && alike && touches(other, MERGE_REACH, it)
    };
    if world.dimension(it.location.world).get(cell_of(it.location.at - DVec3::Y * 0.5)).name() == "hopper" {
        *world.items.in_hoppers.entry(item.kind).or_default() += item.amount;
        return Some(());
    }
    let twin = || loose.iter().filter_map(|&other| world.by_id(other)).find(is_twin);
    let taker = world.creatures().find(is_taker).or_else(twin)?.id;
    match &mut world.by_id_mut(taker)?.role {
        Role::Player(person) => *person.inventory.entry(item.kind).or_default() += item.amount,
        Role::Item(twin) => twin.amount += item.amount,
        Role::Mob { .. } | Role::Body(_) => return None,
    }
    Some(())
}
