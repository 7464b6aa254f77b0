//! Shortcuts: callbacks that run without Lua.
//!
//! Most callbacks read a few properties and memories, compare them with settings, and steer. Such a function is
//! followed once, instruction by instruction, with placeholders for whatever differs between pets and ticks. What is
//! left is a short list of [`Op`]s on plain numbers, which all pets of a program share.
//!
//! A module must not be able to tell. Three rules see to that:
//!
//! 1. The module's text builds the same things for every pet, so one template's functions and tables stand for all.
//! 2. A value counts as known only if no callback could change it; see [`sharing`](super::sharing). Any other is
//!    [watched](watch): read from the pet's own copy, and never written.
//! 3. Wherever the translation meets anything else, an error included, it ends that path with [`Op::HandOver`], and Lua
//!    runs the whole callback. So a path that may be handed over changes nothing before that point.

mod calls;
mod explain;
mod follow;
mod ops;
mod path;
mod run;
mod take;
mod values;
mod watch;

pub use explain::explain_speed;
pub use ops::Shortcut;
pub use take::take_shortcut;
pub use watch::Watches;

use crate::lua::Ref;
use crate::runtime::declarations::Closures;
use crate::runtime::nodes::Duty;
use crate::runtime::state::{Controls, Module, Phase};
pub use follow::Translator;
#[cfg(doc)]
use ops::Op;

/// The shortcuts of one module in one program.
#[derive(Default)]
pub struct Shortcuts {
    /// By the behavior's position and [`Phase`].
    pub behaviors: Vec<[Option<Shortcut>; 5]>,
    pub sensors: Vec<Option<Shortcut>>,
    /// By the number of a node's function.
    pub leaves: Vec<Option<Shortcut>>,
    pub watches: Watches,
}

/// How the engine calls a function.
#[derive(Clone, Copy)]
pub struct Signature {
    held: Controls,
    /// What follows `c`.
    second: Second,
    /// More of its result matters than whether that counts as true.
    exact: bool,
}

#[derive(Clone, Copy)]
enum Second {
    Nothing,
    Text,
    Number,
}

impl Shortcuts {
    /// Translates the callbacks of a template. `note` gets each one's name, whether it has a shortcut, and the lines
    /// at which Lua takes over.
    pub fn translate(
        mut translator: Translator<'_, '_>,
        module: &Module,
        closures: &mut Closures,
        note: &mut dyn FnMut(std::fmt::Arguments<'_>, bool, &[usize]),
    ) -> Self {
        let mut shortcuts = Self::default();
        let mut translate = |name: std::fmt::Arguments<'_>, function: &Ref, signature| {
            let shortcut = translator.translate(translator.scope.open_ref(function), signature);
            note(name, shortcut.is_some(), &translator.stuck_at);
            shortcut
        };
        let plain = Signature { held: Controls::NONE, second: Second::Nothing, exact: false };
        for (behavior, callbacks) in module.behaviors.iter().zip(&mut closures.behaviors) {
            let (id, running) = (&behavior.id, Signature { held: behavior.controls, ..plain });
            shortcuts.behaviors.push(std::array::from_fn(|phase| {
                let signature = match phase {
                    _ if phase == Phase::CanStart as usize => plain,
                    _ if phase == Phase::Stop as usize => Signature { second: Second::Text, ..running },
                    _ => running,
                };
                translate(format_args!("{id}.{}", Phase::NAMES[phase]), callbacks.functions[phase].as_ref()?, signature)
            }));
            let Some(root) = &mut callbacks.run else { continue };
            root.each_leaf(&mut |path, duty, leaf| {
                let signature = match duty {
                    Duty::Check | Duty::Enter | Duty::Exit => running,
                    Duty::Tick | Duty::Score => Signature { exact: true, ..running },
                    Duty::TickState => Signature { exact: true, second: Second::Number, ..running },
                };
                shortcuts.leaves.push(translate(
                    format_args!("{id}/{path}.{}", duty.name()),
                    &leaf.function,
                    signature,
                ));
            });
        }
        for (sensor, sense) in module.sensors.iter().zip(&closures.senses) {
            shortcuts.sensors.push(translate(format_args!("{}.sense", sensor.id), sense, plain));
        }
        Self { watches: translator.watches, ..shortcuts }
    }
}
