//! Running a pet's handlers for the events that are due.

use std::rc::Rc;

use super::Scheduler;
use super::scheduler::{Deferred, NEVER};
use crate::lua::Held;
use crate::runtime::api;
use crate::runtime::callbacks::{Failed, Site, Turn};
use crate::runtime::state::{Controls, PetEvent, Program};

/// Each event goes to the modules in their order, and then to the scripts that wait for it.
pub(super) fn hear(scheduler: &mut Scheduler, turn: &mut Turn<'_>, program: &Program) -> Result<(), Deferred> {
    let tick = turn.cx.tick();
    while let Some((event, mut progress)) = turn.cx.pet.inbox.first(tick) {
        for (module, (declared, _)) in program.modules.iter().enumerate().skip(progress.module) {
            let handler = declared.handlers.iter().position(|handler| handler.kind == event.kind());
            let runs = !scheduler.failed_modules.contains(&module) && !turn.cx.pet.omits(module);
            let Some(position) = handler.filter(|_| runs) else { continue };
            if turn.budget.is_spent() {
                progress.module = module;
                turn.cx.pet.inbox.set_progress(progress);
                return Err(Deferred);
            }
            if !std::mem::replace(&mut progress.traced, true) {
                trace(turn, &event);
            }
            // A handler that fails claims nothing, and is called again for the next event.
            progress.claimed |=
                matches!(call(scheduler, turn, program, module, position, &event), Ok(Held::Bool(true)));
            for (placed, state) in program.behaviors.iter().zip(&mut scheduler.behaviors) {
                if placed.module == module && !state.running && state.due != NEVER {
                    state.due = state.due.min(tick);
                }
            }
        }
        if turn.cx.pet.inbox.finish_first(tick) && !progress.traced {
            trace(turn, &event);
        }
        if let (&PetEvent::Click { player, .. }, false) = (&*event, progress.claimed) {
            turn.cx.shared.clicks().unclaimed.push((player, turn.cx.pet.entity));
        }
    }
    Ok(())
}

fn trace(turn: &mut Turn<'_>, event: &PetEvent) {
    if turn.cx.shared.tracer().to_host {
        turn.cx.host.observe_heard(turn.cx.pet.id, event.kind().name());
    }
}

fn call(
    scheduler: &mut Scheduler,
    turn: &mut Turn<'_>,
    program: &Program,
    module: usize,
    position: usize,
    event: &Rc<PetEvent>,
) -> Result<Held, Failed> {
    let declared = &program.modules[module].0;
    let handler = &declared.handlers[position];
    let site =
        Site { module, id: &declared.id, path: Some(&"on"), function: handler.kind.name(), timing: &handler.timing };
    turn.cx.held = Controls::NONE;
    turn.budget.count_callback();
    let instance = scheduler.instance(turn, program, module)?;
    let (e, identity) = turn.vm.scope(Some(&instance.sandbox), |scope| {
        let e = api::event_table(&mut turn.cx, scope, event);
        (Held::Ref(scope.keep(e)), e.identity())
    });
    turn.cx.pet.inbox.set_click(matches!(**event, PetEvent::Click { .. }).then(|| (event.clone(), identity)));
    let result = turn.call(instance, site, &instance.functions.handlers[position], Some(&e));
    turn.cx.pet.inbox.set_click(None);
    result
}
