//! Running a shortcut in place of a callback, under the same budgets.

use super::run::Ending;
use super::{Shortcut, Watches};
use crate::lua::{CALLBACK_COST, Held};
use crate::runtime::callbacks::{Failed, Instance, Seen, Site, Turn};

/// Runs a shortcut and gives its result, as in [`Ending::Returned`]; `None` when Lua has to run the callback. A pet with
/// no `instance` has seen only what the module's text has `left`.
#[inline(always)]
pub fn take_shortcut<'i, 's>(
    turn: &mut Turn<'_>,
    site: &Site<'_>,
    shortcut: &'s Shortcut,
    (watches, left): (&Watches, &[Seen]),
    instance: impl FnOnce() -> Option<&'i Instance>,
) -> Option<Result<Option<&'s Held>, Failed>> {
    if turn.is_over_its_ceiling(site.module) {
        return None;
    }
    let stands_for = turn.begin_timing(site.timing);
    let current = shortcut.watches.then(instance).flatten().map(|instance| {
        if instance.seen_after.replace(instance.sandbox.runs()) != instance.sandbox.runs() {
            look_again(turn, watches, instance);
        }
        instance.seen.borrow()
    });
    let result = match shortcut.run(&mut turn.cx, turn.slots, current.as_deref().map_or(left, Vec::as_slice)) {
        Ending::HandedOver => return None,
        Ending::Returned(result) => Ok(result),
        Ending::Failed(failure) => Err(turn.fail(*site, &failure)),
    };
    let lap = turn.budget.count_shortcut(CALLBACK_COST + turn.cx.take_cost(), stands_for > 0, turn.vm.counted());
    site.timing.add(lap * stands_for);
    site.timing.without_lua.update(|count| count + 1);
    if lap > 0 {
        turn.charge_module(site.module, lap);
    }
    Some(result)
}

#[inline(never)]
fn look_again(turn: &mut Turn<'_>, watches: &Watches, instance: &Instance) {
    let world = turn.cx.world_name();
    turn.vm.scope(None, |scope| {
        let objects = instance.watched.iter().map(|object| scope.open(object));
        watches.read(scope, objects, Some(world), &mut instance.seen.borrow_mut());
    });
}
