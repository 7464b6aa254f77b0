//! Telling a trace or a recording of a pet's state, as opposed to what it does.

use super::Scheduler;
use crate::observe::{Detail, Observation};
use crate::runtime::api::Cx;
use crate::runtime::nodes::Node;
use crate::runtime::state::Program;
use crate::world::{DVec3, Uuid};

/// How far a point of a planned path may shift before the path counts as another.
const SAME_POINT: f64 = 0.75;

/// What was last told.
#[derive(Default)]
pub(super) struct Traced {
    path: Vec<DVec3>,
    company: (Option<Uuid>, Vec<Uuid>),
}

pub(super) fn trace_tree(cx: &mut Cx<'_>, program: &Program, index: usize, root: &Node) {
    let placed = &program.behaviors[index];
    let (behavior, module) = (&*placed.declared.id, &program.modules[placed.module].0);
    let (source, _) = module.place(None);
    let (nodes, details) = &mut root.outline();
    details.iter_mut().for_each(|detail| detail.line = module.place(detail.line).1);
    cx.observe(Observation::Outline { behavior, nodes });
    cx.detail(Detail::Tree { behavior, file: &source.path, source: &source.text, nodes, details });
}

/// Says that a mind begins here, and what it remembers.
pub fn trace_waking(cx: &mut Cx<'_>) {
    cx.shared.tracer_mut().meet(cx.pet.id, cx.pet.entity);
    cx.detail(Detail::Woke);
    for (name, value) in cx.pet.memories.present() {
        cx.shared.tracer_mut().observe(cx.host, cx.pet.id, Observation::Memory { name, value: Some(value) });
    }
}

/// Tells what has changed in a turn.
#[cold]
pub(super) fn trace_turn(scheduler: &mut Scheduler, cx: &mut Cx<'_>) {
    scheduler.trace_standings(cx);
    let traced = scheduler.traced.get_or_insert_default();
    let path = cx.pet.mover.planned_path();
    let is_near = |(old, new): (&DVec3, &DVec3)| old.distance(*new) <= SAME_POINT;
    if path.len() != traced.path.len() || !traced.path.iter().zip(&path).all(is_near) {
        cx.detail(Detail::Path { points: &path });
        traced.path = path;
    }
    let (slot, recruits) = (cx.pet.slot, cx.shared.recruits());
    let leader = recruits.of(slot).and_then(|lead| cx.entity_in(lead.leader));
    let company = (leader, recruits.led_by(slot).filter_map(|recruit| cx.entity_in(recruit)).collect());
    if company != traced.company {
        cx.detail(Detail::Company { leader, recruits: &company.1 });
        traced.company = company;
    }
}

/// Tells of a mind from scratch, for a recording that begins while it runs. Nodes follow with their next tick.
pub fn trace_afresh(scheduler: &mut Scheduler, cx: &mut Cx<'_>) {
    let program = cx.pet.program.clone();
    trace_waking(cx);
    scheduler.traced = None;
    for (index, state) in scheduler.behaviors.iter_mut().enumerate() {
        state.traced = None;
        if let Some(root) = &mut state.root {
            root.forget_traces();
            trace_tree(cx, &program, index, root);
        }
        if state.running {
            cx.observe(Observation::Start { behavior: &program.behaviors[index].declared.id });
        }
    }
    trace_turn(scheduler, cx);
}
