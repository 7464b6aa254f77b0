//! Shortcuts: callbacks that run without Lua.
//!
//! Most callbacks read a few properties and memories, compare them with settings, and steer. Such a function is
//! followed once, instruction by instruction, with placeholders for whatever differs between pets and ticks. What is
//! left is a short list of [`Op`]s on plain numbers, which all pets of a program share.
//!
//! A module must not be able to tell. Three rules see to that:
//!
//! 1. The module's text builds the same things for every pet, so one pet's functions and tables stand for all.
//! 2. A value counts as known only if no function of the module could change it; see [`writes`].
//! 3. Wherever the translation meets anything else, an error included, it ends that path with [`Op::HandOver`], and Lua
//!    runs the whole callback. So a path that may be handed over changes nothing before that point.

pub mod bytecode;
mod calls;
mod explain;
mod follow;
mod ops;
mod path;
mod run;
mod take;
mod writes;

pub use explain::explain_speed;
use ops::Shortcut;
pub use take::take_shortcut;

use crate::lua::{Ref, Scope};
use crate::runtime::callbacks::Instance;
use crate::runtime::state::{Behavior, Controls, Phase, Program};
use follow::Translator;
#[cfg(doc)]
use ops::Op;

/// The shortcuts of one module in one program.
pub struct Shortcuts {
    /// By the behavior's position and [`Phase`].
    pub behaviors: Vec<[Option<Shortcut>; 5]>,
    pub sensors: Vec<Option<Shortcut>>,
}

impl Shortcuts {
    /// Translates the callbacks of an instance, none of which has run yet.
    pub fn translate(scope: Scope<'_>, program: &Program, module: usize, instance: &Instance) -> Option<Self> {
        let module = &program.modules[module].0;
        let writes = writes::Writes::find(scope, module).ok()?;
        let mut translator = Translator::new(scope, program, writes, scope.open(&instance.context));
        let mut translate = |function: Option<&Ref>, held: Controls, has_reason: bool| {
            translator.translate(scope.open_ref(function?), held, has_reason)
        };
        let behaviors = module.behaviors.iter().zip(&instance.functions).map(|(behavior, functions)| {
            std::array::from_fn(|phase| {
                let (held, has_reason) = given(behavior, phase);
                translate(functions[phase].as_ref(), held, has_reason)
            })
        });
        let behaviors = behaviors.collect();
        let sensors = instance.senses.iter().map(|sense| translate(Some(sense), Controls::NONE, false)).collect();
        Some(Self { behaviors, sensors })
    }
}

/// The controls that one of a behavior's callbacks holds, and whether it is passed a reason.
fn given(behavior: &Behavior, phase: usize) -> (Controls, bool) {
    let held = if phase == Phase::CanStart as usize { Controls::NONE } else { behavior.controls };
    (held, phase == Phase::Stop as usize)
}
