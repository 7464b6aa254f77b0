//! Entity handles. A handle holds only a UUID, so each member reads the entity as it is now.

use super::args::{Args, give, uuid_text, with_coordinates};
use super::catalog::Kind::{Field, Method, Property};
use super::catalog::{Fact, Kind, Member};
use super::context::{cost, handle};
use super::harm::{MAX_DAMAGE, is_harmful};
use super::{Cx, actuator, effects, items};
use crate::content::Locomotion;
use crate::lua::{Fault, NativeResult, Value};
use crate::world::{DVec3, Entity, EntityAction, Facing, Location, Look, NearbyEntity, Potion, Uuid};

/// The longest effect that `add_potion_effect` gives: an hour.
const MAX_POTION_TICKS: u32 = 72_000;

pub(super) const ENTITY: &[Member] = &[
    ("uuid", Field),
    ("entity_type", Property(|cx, args| fact(cx, args, |entity| args.scope().text(&entity.kind)))),
    ("name", Property(name)),
    ("is_player", flag(|cx, id| cx.entity(id).is_some_and(|entity| entity.kind == "player"))),
    ("is_hostile", flag(|cx, id| cx.entity(id).map(NearbyEntity::from).is_some_and(|entity| cx.is_hostile(&entity)))),
    ("is_passive", flag(|cx, id| cx.entity(id).map(NearbyEntity::from).is_some_and(|entity| cx.is_passive(&entity)))),
    ("is_valid", flag(|cx, id| cx.entity(id).is_some_and(|entity| !entity.dead))),
    ("is_alive", flag(|cx, id| cx.entity(id).is_some_and(|entity| !entity.dead))),
    ("is_dead", flag(|cx, id| cx.entity(id).is_none_or(|entity| entity.dead))),
    ("is_on_ground", flag(|cx, id| cx.entity(id).is_some_and(|entity| entity.on_ground))),
    ("is_flying", flag(is_flying)),
    ("is_sneaking", flag(|cx, id| cx.entity(id).is_some_and(|entity| entity.sneaking))),
    ("health", number(|cx, id| cx.entity(id).filter(|entity| entity.living).map(|entity| entity.health))),
    ("maximum_health", number(|cx, id| cx.entity(id).filter(|entity| entity.living).map(|entity| entity.max_health))),
    ("current_location", Kind::Fact(Fact::Place(current_location))),
    ("velocity", Property(velocity)),
    ("world", Property(world)),
    ("item", Property(item)),
    ("last_attacker", Property(last_attacker)),
    ("last_attacking_pet", Property(last_attacking_pet)),
    ("last_hurt_tick", number(|cx, id| cx.shared.people().last_hurt(id?).map(|hurt| hurt.tick as f64))),
    (
        "species",
        Property(|cx, args| {
            give(args.this().and_then(|id| cx.pet_of(id)).map(|(species, _)| args.scope().text(&species.id)))
        }),
    ),
    (
        "owner_uuid",
        Property(|cx, args| {
            give(args.this().and_then(|id| cx.pet_of(id)?.1).map(|owner| uuid_text(args.scope(), owner)))
        }),
    ),
    ("get_eye_location", Method(eye_location)),
    ("get_scale", Method(|cx, args| fact(cx, args, |entity| entity.scale))),
    ("has_potion_effect", Method(has_potion_effect)),
    ("damage", Method(damage)),
    ("heal", Method(heal)),
    ("push", Method(push)),
    ("add_potion_effect", Method(add_potion_effect)),
    ("remove_potion_effect", Method(remove_potion_effect)),
    ("teleport", Method(teleport)),
    ("set_velocity", Method(set_velocity)),
    ("set_facing", Method(set_facing)),
    ("set_scale", Method(set_scale)),
    ("set_glowing", Method(|cx, args| switch(cx, args, Look::Outline))),
    ("set_gravity", Method(|cx, args| switch(cx, args, Look::Gravity))),
    ("set_silent", Method(|cx, args| switch(cx, args, Look::Silent))),
    ("chat", Method(withheld)),
    ("consume_held_item", Method(withheld)),
    ("send_block_change", Method(withheld)),
    ("sleep", Method(withheld)),
    ("remove", Method(withheld)),
    ("set_owner", Method(withheld)),
];

const fn flag(read: fn(&mut Cx<'_>, Option<Uuid>) -> bool) -> Kind {
    Kind::Fact(Fact::Flag(read))
}

const fn number(read: fn(&mut Cx<'_>, Option<Uuid>) -> Option<f64>) -> Kind {
    Kind::Fact(Fact::Number(read))
}

/// A player's comes from where they were a tick ago, since their client moves them and the server does not know it.
fn velocity<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let Some((id, on_ground)) = cx.entity(args.this()).map(|entity| (entity.id, entity.on_ground)) else {
        return give(());
    };
    cx.spend(cost::QUERY);
    let velocity = cx.shared.people().last_move(id).or_else(|| {
        // Gravity leaves a standing entity with a downward velocity that never moves it.
        cx.host.velocity(id).map(|it| if on_ground { it.with_y(it.y.max(0.0)) } else { it })
    });
    give(velocity.map(|velocity| with_coordinates(args.scope().table(3), velocity)))
}

fn this(cx: &mut Cx<'_>, args: &Args<'_, '_>) -> Option<Entity> {
    cx.entity(args.this()).cloned()
}

fn living(cx: &mut Cx<'_>, args: &Args<'_, '_>) -> Option<Entity> {
    this(cx, args).filter(|entity| entity.living && !entity.dead)
}

/// Nil once the entity is gone.
fn fact<'s, V: Into<Value<'s>>>(
    cx: &mut Cx<'_>,
    args: &Args<'_, 's>,
    read: impl FnOnce(&Entity) -> V,
) -> NativeResult<'s> {
    give(cx.entity(args.this()).map(read))
}

fn name<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let name = cx.entity(args.this()).map(|entity| entity.name.clone());
    give(name.inspect(|name| cx.pet.appearance.label.quote(name)).map(|name| args.scope().text(&name)))
}

fn is_flying(cx: &mut Cx<'_>, id: Option<Uuid>) -> bool {
    let flyer = id.and_then(|id| cx.pet_of(id)).is_some_and(|(species, _)| species.locomotion == Locomotion::Flying);
    cx.entity(id).is_some_and(|entity| entity.flying || (flyer && !entity.on_ground))
}

/// The host has told where the pets are without being asked.
fn current_location(cx: &mut Cx<'_>, id: Option<Uuid>) -> Option<Location> {
    let body = cx.shared.slot_of(id?).and_then(|slot| cx.host.body(slot)).filter(|body| body.ticking);
    body.map(|body| body.location).or_else(|| cx.entity(id).map(|entity| entity.location))
}

fn above(entity: &Entity, height: f64) -> Location {
    Location { at: entity.location.at + DVec3::Y * height, ..entity.location }
}

fn eye_location<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let eyes = cx.entity(args.this()).map(|entity| above(entity, entity.eye_height));
    give(cx.location(args.scope(), eyes))
}

fn world<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let world = cx.entity(args.this()).map(|entity| entity.location.world);
    give(world.map(|world| args.scope().text(cx.shared.world_name(cx.host, world))))
}

fn item<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let item = cx.entity(args.this()).and_then(|entity| entity.item.clone());
    give(item.map(|item| super::player::stack(cx, args.scope(), &item)))
}

fn last_attacker<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let attacker =
        args.this().and_then(|id| cx.shared.people().last_hurt(id)?.attacker).filter(|&id| !cx.is_hidden(id));
    give(handle(args.scope(), cx.entity(attacker).map(|attacker| attacker.id)))
}

fn last_attacking_pet<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let hurt = args.this().and_then(|id| cx.shared.people().last_hurt(id));
    let pet = hurt.and_then(|hurt| hurt.pet.or(hurt.attacker.filter(|&id| cx.shared.slot_of(id).is_some())));
    give(handle(args.scope(), pet))
}

fn has_potion_effect<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    cx.spend(cost::QUERY);
    give(
        effects::effect(cx, args, 1)?
            .zip(args.this())
            .is_some_and(|(effect, id)| cx.host.potion(id, &effect).is_some()),
    )
}

fn damage<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let amount = args.within(1, "amount", 0.0..=MAX_DAMAGE)?;
    give(amount > 0.0 && living(cx, args).is_some_and(|victim| cx.harm(&victim, amount)))
}

fn heal<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let amount = args.within(1, "amount", 0.0..=MAX_DAMAGE)?;
    give(amount > 0.0 && living(cx, args).is_some_and(|patient| cx.act(patient.id, EntityAction::Heal(amount))))
}

fn push<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let push = actuator::capped(args.vector(1)?);
    if args.this() == Some(cx.pet.entity) {
        let velocity = cx.pet.mover.velocity(&cx.live_body());
        cx.pet.mover.set_velocity(actuator::capped(velocity + push));
        return give(true);
    }
    if let Some(item) = this(cx, args).filter(|entity| entity.item.is_some()) {
        return give(items::push(cx, item.id, push));
    }
    give(living(cx, args).is_some_and(|victim| cx.harm(&victim, 0.0) && cx.act(victim.id, EntityAction::Push(push))))
}

fn add_potion_effect<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let ticks = args.whole(2, "ticks", 1..=MAX_POTION_TICKS)?;
    let amplifier = args.optional(3, |position| args.whole(position, "amplifier", 0..=255))?.unwrap_or(0) as u8;
    let (Some(effect), Some(target)) = (effects::effect(cx, args, 1)?, living(cx, args)) else { return give(false) };
    let allowed = !is_harmful(&effect, &target) || cx.harm(&target, 0.0);
    give(
        allowed
            && cx.act(
                target.id,
                EntityAction::AddPotion { effect: &effect, potion: Potion { ticks, amplifier }, particles: true },
            ),
    )
}

fn remove_potion_effect<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    give(
        effects::effect(cx, args, 1)?
            .zip(args.this())
            .is_some_and(|(effect, id)| cx.act(id, EntityAction::RemovePotion { effect: &effect })),
    )
}

fn withheld<'s>(_: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    Err(format!("{args} is withheld from pet modules, because a server runs modules from strangers; remove the call")
        .into())
}

fn only_on_own_body(cx: &Cx<'_>, args: &Args<'_, '_>) -> Result<(), Fault> {
    if args.this() == Some(cx.pet.entity) {
        return Ok(());
    }
    Err(format!("{args} is withheld on anything but the pet's own body; call it on c.entity").into())
}

fn teleport<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    only_on_own_body(cx, args)?;
    let (from, to) = (cx.live_body().location, cx.place(args, 1, "location")?);
    let facing = args.point(1, "location")?.facing(from.facing);
    let loaded = to.filter(|&to| cx.terrain().block_at(to).is_some());
    give(loaded.is_some_and(|at| actuator::teleport(cx, Location { at, facing, ..from })))
}

fn set_velocity<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    only_on_own_body(cx, args)?;
    cx.pet.mover.set_velocity(actuator::capped(args.vector(1)?));
    give(())
}

fn set_facing<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    only_on_own_body(cx, args)?;
    let direction = args.vector(1)?;
    if direction != DVec3::ZERO && cx.may_change() {
        cx.host.set_facing(cx.pet.slot, Facing::along(direction));
    }
    give(())
}

fn set_scale<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    only_on_own_body(cx, args)?;
    cx.set_scale(args.number(1, "scale")?);
    give(())
}

fn switch<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>, look: fn(bool) -> Look) -> NativeResult<'s> {
    only_on_own_body(cx, args)?;
    cx.set_look(look(args.get(1).is_truthy()));
    give(())
}
