//! What shows a pet's progress: its label, and its maximum health.

use super::Cx;
use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::context::cost;
use crate::lua::{Fault, NativeResult};

/// The most characters that are read of each text.
const MAX_READ: usize = 512;
/// The counted cost of searching a module's source, in bytes for each nominal nanosecond.
const BYTES_PER_NANO: usize = 4;

pub(super) const PET: &[Member] = &[("set_label", Method(set_label)), ("set_max_health", Method(set_max_health))];

fn text(args: &Args<'_, '_>, position: usize, name: &str) -> Result<String, Fault> {
    let text = args.optional(position, |position| args.text(position, name))?;
    Ok(text.unwrap_or_default().chars().take(MAX_READ).collect())
}

fn set_label<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (coded, plain) = (text(args, 1, "text")?, text(args, 2, "plain")?);
    let source = &cx.pet.program.modules[cx.module].0.source.text;
    let (label, searched) = (cx.pet.appearance.label.compose(&coded, &plain, source), source.len() / BYTES_PER_NANO);
    cx.spend(cost::QUERY + searched as u64);
    if label != cx.pet.appearance.label.text && cx.may_change() {
        cx.pet.appearance.label.text = label;
        cx.pet.appearance.label.show(cx.host, cx.pet.slot, &cx.pet.name);
        cx.shared.relabelled().insert(cx.pet.id);
    }
    give(())
}

fn set_max_health<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let health = args.within(1, "health", 1.0..=1024.0)?;
    if cx.pet.appearance.max_health != Some(health) && cx.may_change() {
        cx.pet.appearance.max_health = Some(health);
        cx.host.set_max_health(cx.pet.slot, health);
    }
    give(())
}
