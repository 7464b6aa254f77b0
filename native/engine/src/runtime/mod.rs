//! Runs the modules of all pets that have a body. Each folder uses only those after it:
//!
//! | Folder | Its job |
//! |---|---|
//! | `checker` | Finding misspelt names in a module without running it |
//! | `colonies` | Which wild pets live together, and when they march |
//! | `schedule` | One pet's turn: which callbacks are due, and who gets which control |
//! | `shortcuts` | Translating simple callbacks, and running them without Lua |
//! | `sharing` | Finding what a module never changes, so that pets can share it |
//! | `declarations` | Reading what a module declares |
//! | `nodes` | Trees, machines, scripts and utility |
//! | `callbacks` | Calling one function under the budgets |
//! | `api` | Everything that Lua can call |
//! | `fields` | Reading the tables that authors write |
//! | `bytecode` | Reading compiled functions |
//! | `state` | Loaded modules, each pet's state, and what pets share |

mod api;
mod bytecode;
mod callbacks;
mod checker;
mod colonies;
mod declarations;
mod fields;
mod interaction;
mod minds;
mod nodes;
mod report;
mod schedule;
mod sharing;
mod shortcuts;
mod state;
mod watching;

pub use api::members;
pub(crate) use colonies::{ColonyReport, Doing};
pub use declarations::node_types;
pub use minds::{MindOptions, Minds};
pub use state::{MindSpec, Role, Route, Rules, plain_name as plain_memory_name};
pub(crate) use state::{PetEvent, Watched};
