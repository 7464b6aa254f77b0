//! What a pet does with others of its kind: gathering, and marching.

use super::args::{Args, give};
use super::catalog::Kind::{Flag, Method, Place};
use super::catalog::{Kind, Member};
use super::pet::{follow_range, is_settled};
use super::plain::{Input, Parameter, Run, number, query};
use super::{Cx, appearance};
use crate::lua::NativeResult;
use crate::motion::{Needs, Size};
use crate::runtime::state::{Course, March, MarchPlan, MarchSettings, PetState, rank_of};
use crate::world::{BodyId, DVec3, Location};

const MAX_RADIUS: f64 = 32.0;
const MAX_GROUP: u32 = March::MAX_MEMBERS as u32;
/// The counted cost of considering one pet, in nominal nanoseconds.
const LOOK_COST: u64 = 20;
const GROUP: &[Parameter] = &[number("radius", 0.0..=MAX_RADIUS), number("min", 1.0..=MAX_GROUP as f64)];

pub(super) const PET: &[Member] = &[
    ("kin_center", Kind::Plain(&query(None, GROUP, Run::MaybePoint(kin_center)))),
    ("marching", Flag(|cx| cx.pet.outing.march.is_some())),
    ("march_requested", Flag(|cx| cx.pet.outing.is_requested(cx.tick()))),
    ("colony_water", Place(|cx| cx.pet.shore().map(|shore| Location::new(cx.pet.world(), shore.water)))),
    ("march_call", Method(march_call)),
    ("march_spot", Method(march_spot)),
];

/// The slots and places of its kin within a radius, nearest first.
fn kin(cx: &mut Cx<'_>, radius: f64) -> Vec<(BodyId, DVec3)> {
    let (fellows, from) = (cx.shared.roster().fellows(cx.pet), cx.pet.body.location);
    let near = |&slot: &BodyId| {
        cx.peers.get(slot.0 as usize)?.as_ref().filter(|other| other.is_kin_of(cx.pet))?;
        let at = cx.host.body(slot).filter(|body| body.ticking && body.location.world == from.world)?.location.at;
        (at.distance(from.at) <= radius).then_some((slot, at))
    };
    let mut kin: Vec<_> = fellows.iter().filter_map(near).collect();
    kin.sort_by(|a, b| a.1.distance_squared(from.at).total_cmp(&b.1.distance_squared(from.at)));
    cx.spend(LOOK_COST * fellows.len() as u64);
    kin
}

fn kin_center(cx: &mut Cx<'_>, input: &Input) -> Option<DVec3> {
    let kin = kin(cx, input.numbers[0]);
    let (sum, count) = (kin.iter().map(|kin| kin.1).sum::<DVec3>() + cx.pet.at(), kin.len() + 1);
    (count >= input.numbers[1] as usize).then(|| sum / count as f64)
}

fn march_call<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (radius, least) = (args.within(1, "radius", 0.0..=MAX_RADIUS)?, args.whole(2, "min_group", 2..=MAX_GROUP)?);
    let chance = args.number(3, "chance")?;
    let seconds = (args.within(4, "min_seconds", 10.0..=1800.0)?, args.within(5, "max_seconds", 10.0..=1800.0)?);
    let (spacing, sound) = (args.within(6, "spacing", 0.5..=8.0)?, appearance::sound_or_none(args, 7)?);

    let (tick, rank) = (cx.tick(), rank_of(&cx.pet.program.modules[cx.module].0));
    let near = kin(cx, radius);
    let is_free = |pet: &PetState| {
        let recruited = cx.shared.recruits().of(pet.slot).is_some();
        pet.outing.march.is_none() && !recruited && !pet.is_held_above(rank) && is_settled(cx.shared, pet)
    };
    let others = near.iter().filter_map(|(slot, _)| cx.peers[slot.0 as usize].as_deref()).filter(|pet| is_free(pet));
    let others: Vec<_> = others.take(March::MAX_MEMBERS - 1).collect();
    let size = others.len() + 1;
    if size < least as usize || !is_free(cx.pet) || !cx.pet.is_kin_of(cx.pet) {
        return give(false);
    }
    if !cx.pet.outing.is_requested(tick) && cx.pet.random.f64() >= chance / size as f64 {
        return give(false);
    }

    let mut rng = cx.pet.random.fork();
    let cruise = cx.pet.program.march.as_ref().map_or(MarchSettings::USUAL_SPEED, |settings| settings.speed);
    let plan = MarchPlan { ticks: MarchPlan::ticks_between(seconds, &mut rng), spacing, cruise, sound: sound.clone() };
    let leash = cx.pet.owner.map(|owner| (owner.location.at, follow_range(cx.shared, cx.pet) - 1.0));
    let needs = Needs { locomotion: cx.pet.species().locomotion, size: Size::of(&cx.pet.body) };
    let terrain = &mut cx.shared.terrain(cx.host, cx.pet.world());
    let Some(course) = Course::out_and_back(terrain, needs, cx.pet.at(), leash, rng) else { return give(false) };
    let slots: Vec<_> = others.iter().map(|pet| pet.slot).collect();
    let march = March::new(terrain, &mut [vec![&*cx.pet], others].concat(), course, plan, tick);
    let id = cx.shared.marches_mut().begin(march);
    cx.pet.outing.join(id);
    for slot in slots {
        cx.peers[slot.0 as usize].iter_mut().for_each(|pet| pet.outing.join(id));
    }
    appearance::play(cx, sound.as_ref());
    give(true)
}

fn march_spot<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (tick, slot) = (cx.tick(), cx.pet.slot);
    let spot = cx.pet.outing.march.and_then(|id| cx.shared.marches_mut().get_mut(id)?.spot(slot, tick));
    give(cx.point(args.scope(), spot))
}
