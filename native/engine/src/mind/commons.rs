//! What all minds share.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Rules;
use super::console::Console;
use super::people::People;
use crate::api::Catalog;
use crate::content::Content;
use crate::decide::{Choices, Questions, Recruits};
use crate::motion::Survey;
use crate::observe::Observation;
use crate::world::{BodyId, Host, PetId, Uuid, WorldId};

pub struct Commons {
    pub tick: u64,
    pub rules: Rules,
    pub tracing: bool,
    pub simulated: bool,
    /// Whether callbacks are translated, so that they can run without Lua.
    pub shortcuts: bool,
    pub content: Content,
    pub catalog: Rc<Catalog>,
    pub survey: Survey,
    pub console: Console,
    pub people: People,
    pub worlds: WorldNames,
    /// The slot of each entity that is a body.
    pub bodies: FxHashMap<Uuid, BodyId>,
    pub questions: Questions,
    pub recruits: Recruits,
    pub choices: Choices,
    /// The last number given to a script or a recruitment.
    pub serial: u64,
}

impl Commons {
    /// A module's `print`. The simulator shows every line, in the trace.
    pub fn print(&mut self, host: &mut dyn Host, pet: PetId, module: &str, text: &str) {
        if self.tracing {
            host.observe(pet, Observation::Print { text });
        }
        if !self.simulated {
            self.console.print(host, self.tick, module, text);
        }
    }

    pub fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }
}

/// The names of worlds, each asked for once.
#[derive(Default)]
pub struct WorldNames(FxHashMap<WorldId, String>);

impl WorldNames {
    pub fn get(&mut self, host: &mut dyn Host, world: WorldId) -> &str {
        let name = self.0.entry(world).or_default();
        if name.is_empty() {
            *name = host.world_name(world).map(|known| known.name).unwrap_or_default();
        }
        name
    }
}
