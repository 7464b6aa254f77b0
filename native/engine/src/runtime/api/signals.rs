//! Signals between kin: pets of one owner, or wild ones of one species.

use std::rc::Rc;

use super::Cx;
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::places::MAX_RADIUS;
use crate::lua::NativeResult;
use crate::runtime::state::{PetEvent, PetState, PlainData};

const USUAL_RADIUS: f64 = 16.0;
/// The most bytes of a value, as JSON. Every pet that hears it gets a copy.
const MAX_VALUE: usize = 4096;
/// What one pet may send in one tick.
const MAX_SIGNALS: u32 = 32;
/// The counted cost of looking at one pet, and of queueing a signal for one, in nominal nanoseconds.
const LOOK_COST: u64 = 10;
const QUEUE_COST: u64 = 100;

pub(super) const PET: &[Member] = &[("signal", Method(signal))];

fn are_kin(one: &PetState, other: &PetState) -> bool {
    one.role.owner == other.role.owner && (!one.is_wild() || Rc::ptr_eq(&one.program.species, &other.program.species))
}

fn signal<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (name, scope, tick) = (args.word(1, "name")?.to_owned(), args.scope(), cx.tick());
    let value = PlainData::read(scope, args.get(2), MAX_VALUE).map_err(|why| format!("{args}: the value {why}"))?;
    let radius =
        args.optional(3, |position| args.within(position, "radius", 0.0..=MAX_RADIUS))?.unwrap_or(USUAL_RADIUS);
    let sent = &mut cx.pet.appearance.sent(tick).signals;
    if *sent == MAX_SIGNALS {
        return give(false);
    }
    *sent += 1;
    let memory = scope.charge_memory(size_of::<PetEvent>() + name.len() + value.0.len()).map_err(|it| it.message)?;
    let event = Rc::new(PetEvent::Signal { name, value, from: cx.pet.entity, _memory: memory });
    let mut cost = LOOK_COST * cx.peers.len() as u64;
    for peer in cx.peers.iter_mut().flatten().filter(|peer| are_kin(cx.pet, peer)) {
        if peer.world() == cx.pet.world() && peer.at().distance(cx.pet.at()) <= radius {
            peer.inbox.push(tick + 1, &event);
            cost += QUEUE_COST;
        }
    }
    cx.spend(cost);
    give(true)
}
