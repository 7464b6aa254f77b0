//! Why a behavior is not running.

use super::Scheduler;
use super::scheduler::Idle;
use crate::lua::Charge;
use crate::observe::{Observation, Standing};
use crate::runtime::api::Cx;
use crate::runtime::callbacks::{Failed, Instance};
use crate::runtime::state::{Behavior, PetState, Program, Shared};

/// The characters that are kept of a failure's name and of its message, when its module has no room for all of them.
const BRIEF: usize = 200;

/// The failure that stopped a behavior.
pub(super) struct Cause {
    callback: String,
    message: String,
    _memory: Option<Charge>,
}

impl Idle {
    /// Keeps a failure, at the expense of its module.
    pub(super) fn failed(failed: &Failed, instance: Option<&Instance>) -> Self {
        let bytes = size_of::<Cause>() + failed.callback.len() + failed.message.len();
        let memory = instance.and_then(|instance| instance.sandbox.charge_memory(bytes).ok());
        let most = if memory.is_some() { usize::MAX } else { BRIEF };
        let keep = |text: &str| text.chars().take(most).collect();
        Self::Failed(Box::new(Cause {
            callback: keep(&failed.callback),
            message: keep(&failed.message),
            _memory: memory,
        }))
    }
}

/// The behavior, of this pet or of the one that recruited it, which holds a control that this one cannot take.
pub(super) fn blocker<'a>(pet: &'a PetState, shared: &'a Shared, index: usize) -> Option<&'a Behavior> {
    let wanting = &pet.program.behaviors[index].declared;
    let own = pet.holders.first(wanting.controls).filter(|&holder| holder < index);
    own.map(|holder| &*pet.program.behaviors[holder].declared).or_else(|| {
        let leading = &*shared.recruits().of(pet.slot)?.behavior;
        (leading.controls.overlaps(wanting.controls) && leading.order() <= wanting.order()).then_some(leading)
    })
}

impl Scheduler {
    /// Why a behavior is stopped after this failure.
    pub(super) fn idle_after(&self, program: &Program, index: usize, failed: &Failed) -> Idle {
        Idle::failed(failed, self.instances[program.behaviors[index].module].as_deref())
    }

    pub fn standing(&self, pet: &PetState, shared: &Shared, index: usize) -> Standing {
        let (placed, state) = (&pet.program.behaviors[index], &self.behaviors[index]);
        if state.running {
            return Standing::Running;
        }
        if let Some(holder) = blocker(pet, shared, index) {
            let control = (holder.controls & placed.declared.controls).names().next().unwrap_or_default();
            return Standing::Blocked { control, holder: holder.id.to_string() };
        }
        match &state.idle {
            _ if state.due <= shared.tick() || placed.module >= self.instances.len() => Standing::OverBudget,
            Idle::Unasked => Standing::AwaitingProbe,
            Idle::ConditionFalse => Standing::ConditionFalse,
            Idle::Failed(failed) => {
                Standing::Failed { callback: failed.callback.to_string(), message: failed.message.to_string() }
            }
        }
    }

    /// The path of the innermost node that a behavior is in.
    pub fn active_node(&self, index: usize) -> Option<&str> {
        self.behaviors[index].root.as_ref()?.active_path()
    }

    pub(super) fn trace_standings(&mut self, cx: &mut Cx<'_>) {
        let program = cx.pet.program.clone();
        for (index, placed) in program.behaviors.iter().enumerate() {
            let standing = self.standing(cx.pet, cx.shared, index);
            if self.behaviors[index].traced.as_deref() != Some(&standing) {
                let (behavior, priority) = (&*placed.declared.id, placed.declared.priority);
                cx.observe(Observation::Standing { behavior, priority, standing: &standing });
                self.behaviors[index].traced = Some(Box::new(standing));
            }
        }
    }
}
