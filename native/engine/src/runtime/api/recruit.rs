//! Recruits: other pets that a script directs for a while.

use super::args::{Args, give, uuid_text};
use super::catalog::Kind::{Field, Method, Property};
use super::catalog::Member;
use super::places::MAX_RADIUS;
use super::{Cx, actuator, class, memory, script};
use crate::lua::{ClassId, Key, NativeResult, Value};
use crate::observe::Detail;
use crate::runtime::state::{Awaited, Controls, PetState, Recruit, Recruitment};

/// The field of a handle that tells one recruitment of a pet from the next.
const SERIAL: &str = "recruitment";
/// The counted cost of considering one pet, in nominal nanoseconds.
const LOOK_COST: u64 = 20;

pub(super) const RECRUIT: &[Member] = &[
    ("uuid", Field),
    ("active", Property(|cx, args| give(this(cx, args).is_some()))),
    (
        "position",
        Property(|cx, args| {
            as_recruit(cx, args, Value::Nil, |cx, args| give(cx.location(args.scope(), Some(cx.live_body().location))))
        }),
    ),
    ("memory", Property(memory_handle)),
    ("move_to", Method(move_to)),
    ("wait_move", Method(|cx, args| wait(cx, args, Awaited::Move))),
    ("look_at", Method(look_at)),
    (
        "play",
        Method(|cx, args| {
            as_recruit(cx, args, false.into(), |cx, args| give(cx.animate(args.word(1, "name")?, false).is_some()))
        }),
    ),
    ("wait_animation", Method(|cx, args| wait(cx, args, Awaited::Animation))),
    ("say", Method(|cx, args| as_recruit(cx, args, Value::Nil, script::say))),
    ("release", Method(release)),
];

pub(super) const MEMORY: &[Member] = &[
    ("get", Method(|cx, args| as_recruit(cx, args, Value::Nil, memory::get))),
    (
        "set",
        Method(|cx, args| as_recruit(cx, args, Value::Nil, |cx, args| memory::set_above(cx, args, cx.world_floor()))),
    ),
    ("forget", Method(|cx, args| as_recruit(cx, args, Value::Nil, memory::forget))),
    ("contains", Method(|cx, args| as_recruit(cx, args, false.into(), memory::contains))),
];

fn handle<'s>(args: &Args<'_, 's>, class: ClassId, uuid: Value<'s>, serial: Value<'s>) -> NativeResult<'s> {
    give(args.scope().handle(class, 2).set(Key::Uuid, uuid).set(SERIAL, serial))
}

/// The recruit behind a handle, while it is this pet's.
fn this(cx: &Cx<'_>, args: &Args<'_, '_>) -> Option<Recruit> {
    let slot = cx.shared.slot_of(args.this()?)?;
    let recruit = Recruit { slot, serial: args.call.this().table()?.get(SERIAL).number()? as u64 };
    cx.shared.recruits().get(recruit).filter(|lead| lead.leader == cx.pet.slot).map(|_| recruit)
}

/// Runs a member as the recruit, or gives `otherwise` when it is no longer one.
fn as_recruit<'s>(
    cx: &mut Cx<'_>,
    args: &Args<'_, 's>,
    otherwise: Value<'s>,
    member: impl FnOnce(&mut Cx<'_>, &Args<'_, 's>) -> NativeResult<'s>,
) -> NativeResult<'s> {
    this(cx, args).and_then(|recruit| cx.as_peer(recruit.slot, |cx| member(cx, args))).unwrap_or(Ok(otherwise))
}

/// `s:recruit`.
pub(super) fn recruit<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let radius = args.within(1, "radius", 0.0..=MAX_RADIUS)?;
    let species = args.optional(2, |position| args.word(position, "species"))?;
    let running = script::running_script(cx, args)?;
    let (script, behavior) = (running.script, running.behavior.clone());
    let here = cx.live_body().location;
    cx.survey_crowd();
    let distance = |pet: &PetState| {
        let kin = pet.rider.is_none()
            && pet.role.owner == cx.pet.role.owner
            && species.is_none_or(|id| id.eq_ignore_ascii_case(&pet.species().id));
        let body =
            kin.then(|| cx.host.body(pet.slot))?.filter(|body| body.ticking && body.location.world == here.world)?;
        let distance = body.location.at.distance(here.at);
        let holder = pet.holders.first(behavior.controls).map(|holder| &pet.program.behaviors[holder].declared);
        holder.is_none_or(|holder| behavior.order() < holder.order()).then_some(distance)
    };
    let mut looks = 0;
    let nearest = cx.shared.crowd().nearest(here.at.x, radius, |slot| {
        looks += 1;
        cx.shared.recruits().is_free(slot).then(|| distance(cx.peers.get(slot.0 as usize)?.as_ref()?))?
    });
    cx.spend(LOOK_COST * looks);
    let Some(mate) = nearest.and_then(|slot| cx.peers[slot.0 as usize].as_ref()) else { return give(()) };
    let (slot, entity) = (mate.slot, mate.entity);
    let _memory = args.scope().charge_memory(2 * size_of::<Recruitment>()).map_err(|failure| failure.message)?;
    let serial = cx.shared.next_serial();
    cx.shared.recruits_mut().enlist(
        slot,
        Recruitment { serial, leader: cx.pet.slot, script, behavior, scripted_move: None, gaze: None, _memory },
    );
    cx.detail(Detail::Recruited { recruit: entity });
    handle(args, class::RECRUIT, uuid_text(args.scope(), entity), serial.into())
}

fn memory_handle<'s>(_: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let Some(recruit) = args.call.this().table() else { return give(()) };
    handle(args, class::RECRUIT_MEMORY, recruit.get(Key::Uuid), recruit.get(SERIAL))
}

fn move_to<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let scripted_move = script::scripted_move(cx, args, cx.world_floor())?;
    let Some(lead) = this(cx, args).and_then(|recruit| cx.shared.recruits_mut().of_mut(recruit.slot)) else {
        return give(false);
    };
    lead.gaze = None;
    give(lead.scripted_move.insert(scripted_move).outcome != Some(false))
}

fn look_at<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    actuator::need(cx, args, Controls::LOOK)?;
    let point = cx.place(args, 1, "point")?;
    if let Some(lead) = this(cx, args).and_then(|recruit| cx.shared.recruits_mut().of_mut(recruit.slot)) {
        lead.gaze = point;
    }
    give(())
}

fn wait<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>, awaited: fn(Option<Recruit>) -> Awaited) -> NativeResult<'s> {
    let timeout = script::timeout(args, 1)?;
    match this(cx, args) {
        Some(recruit) => script::suspend(cx, args, awaited(Some(recruit)), timeout),
        None => give(false),
    }
}

fn release<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    if let Some(recruit) = this(cx, args) {
        cx.shared.recruits_mut().dismiss(recruit.slot);
    }
    give(())
}
