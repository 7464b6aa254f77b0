//! Running a shortcut in place of a callback, under the same budgets.

use super::Shortcut;
use super::run::Ending;
use crate::lua::CALLBACK_COST;
use crate::runtime::callbacks::{Failed, Site, Turn};

/// A shortcut takes no longer than reading the clock twice, so the profile times only some. A prime falls in step with
/// no interval.
const TIME_ONE_IN: u64 = 61;

/// Runs a shortcut, and tells whether its result counts as true; `None` when Lua has to run the callback.
#[inline(always)]
pub fn take_shortcut(turn: &mut Turn<'_>, site: &Site<'_>, shortcut: &Shortcut) -> Option<Result<bool, Failed>> {
    if turn.is_over_its_ceiling(site.module) {
        return None;
    }
    let calls = site.timing.calls.get();
    let stands_for = match calls {
        _ if calls < TIME_ONE_IN || turn.cx.shared.is_simulated() => 1,
        _ if calls.is_multiple_of(TIME_ONE_IN) => TIME_ONE_IN,
        _ => 0,
    };
    if stands_for > 0 {
        turn.budget.catch_up(turn.vm.counted());
    }
    let result = match shortcut.run(&mut turn.cx, turn.slots) {
        Ending::HandedOver => return None,
        Ending::Returned(holds) => Ok(holds),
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
