//! The checks of what calls to the server do, and which events they fire.

use super::trial::{HEALTH, Trial, Verdict};
use crate::world::{EntityAction, Host, Potion};

/// An event is due with the next tick. Waiting one more catches a second that should not be there.
const EVENT_TICKS: usize = 2;
/// The name of no animation and no bone.
const MADE_UP: &str = "petmind_selftest";

pub(super) fn lookup(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    let by_id = host.entity(trial.entity).is_some_and(|entity| entity.kind == trial.setup.kind);
    let near = host.entities_near(trial.setup.at, 1.0).iter().filter(|entity| entity.id == trial.entity).count();
    Some(Verdict::near(&[("found by id", by_id.into(), 1.0), ("found nearby", near as f64, 1.0)]))
}

/// Compares what an action cost the body, the events that it fired and the host's answer.
fn harm(trial: &mut Trial, host: &mut dyn Host, action: EntityAction<'_>, allowed: bool, cost: f64) -> Option<Verdict> {
    trial.after(EVENT_TICKS, |trial| host.act(trial.entity, action))?;
    let figures =
        [("loses", HEALTH - trial.body().health, cost), ("events", trial.hurts as f64, f64::from(cost > 0.0))];
    Some(
        Verdict::near(&figures)
            .unless(trial.answer != allowed, if allowed { "it was refused" } else { "it was allowed" }),
    )
}

pub(super) fn damage(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    harm(trial, host, EntityAction::Damage { amount: 3.0, cause: None }, true, 3.0)
}

pub(super) fn protection(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    harm(trial, host, EntityAction::Damage { amount: 3.0, cause: None }, false, 0.0)
}

pub(super) fn asking(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    harm(trial, host, EntityAction::AskToHarm { cause: None }, true, 0.0)
}

pub(super) fn potion(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    let potion =
        EntityAction::AddPotion { effect: "luck", potion: Potion { ticks: 100, amplifier: 1 }, particles: false };
    trial.after(1, |trial| host.act(trial.entity, potion))?;
    let level = host.potion(trial.entity, "luck").map_or(0.0, |potion| f64::from(potion.amplifier) + 1.0);
    Some(Verdict::near(&[("level", level, 2.0)]).unless(!trial.answer, "it was refused"))
}

pub(super) fn death(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    trial.ended = true;
    trial.after(EVENT_TICKS, |trial| {
        host.act(trial.entity, EntityAction::Damage { amount: HEALTH * 10.0, cause: None })
    })?;
    Some(Verdict::near(&[("deaths", trial.deaths as f64, 1.0)]).unless(host.body(trial.slot).is_some(), "it lives on"))
}

pub(super) fn removal(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    if !std::mem::replace(&mut trial.ended, true) {
        host.remove(trial.slot);
    }
    (trial.age() == EVENT_TICKS).then(|| {
        let stays = host.entity(trial.entity).is_some();
        Verdict::near(&[("deaths", trial.deaths as f64, 0.0)]).unless(stays, "it is still in the world")
    })
}

/// Makes every call that a model takes. A model need not have any one animation, so only the answers' form is judged.
pub(super) fn model(trial: &mut Trial, host: &mut dyn Host) -> Option<Verdict> {
    if trial.age() == 0 && !trial.body().modelled {
        return Some(Verdict::skipped("it is not installed, or no plugin that draws models is"));
    }
    if trial.age() < 5 {
        host.animate(trial.slot, "walk", true);
        return None;
    }
    let idle = host.animate(trial.slot, "idle", false);
    let invented = host.animate(trial.slot, MADE_UP, false).is_some() || host.has_bone(trial.slot, MADE_UP);
    host.stop_animation(trial.slot);
    let measured = idle.map_or("no idle animation".to_owned(), |ticks| format!("idle for {ticks} ticks"));
    let verdict = Verdict::of(idle != Some(0), measured, "a length above 0, or no such animation");
    Some(
        verdict.unless(invented, "it claims a made-up animation or bone").unless(!trial.body().modelled, "it came off"),
    )
}
