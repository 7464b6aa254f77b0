//! Pets as players keep them: owners, bodies, taming, breeding, wild life, the menu, commands and storage.
//!
//! Every rule here changes a pet's record and then asks for a review of the pet. Only `bodies` gives a pet a body, and
//! only when it has none, which is why no pet is ever doubled.
//!
//! Each part keeps its state private, and its functions take the other parts that they need. A part uses only those in
//! the rows below its own.
//!
//! | Part | Its job |
//! |---|---|
//! | `system` | Owns the parts, and calls them in order for a start, a tick, a command, a reload and a shutdown |
//! | `commands` | `/fmm` |
//! | `saving` | Trading with the store, and acting on its replies |
//! | `sessions`, `transfers` | Players who join, leave, hide and fight; pets that change hands |
//! | `riding` | Saddling, mounting, and moving ridden bodies |
//! | `care`, `wild`, `menu`, `selftest` | Taming, naming and breeding; wild groups and flocks; the menu; the self-test |
//! | `passport` | A pet's book |
//! | `health` | Healing by rest, and the health bar |
//! | `recording`, `overviews` | `/fmm record`; what other plugins see |
//! | `bodies` | Which pet has a body and a mind, and where the next one goes |
//! | `owners`, `ranks` | The online players and their leases; permissions and limits |
//! | `registry` | The records in memory, and queueing each change to them |
//! | `server`, `storage` | What every part may read: the tick, settings, content and worlds; the queue for the store |
//! | `settings` | `config.yml`, and the options of a start |
//! | `messages` | `messages.yml` |

mod bodies;
mod care;
mod commands;
mod health;
mod menu;
mod messages;
mod overviews;
mod owners;
mod passport;
mod ranks;
mod recording;
mod registry;
mod riding;
mod saving;
mod selftest;
mod server;
mod sessions;
mod settings;
pub mod storage;
mod system;
mod transfers;
mod wild;

pub use commands::SUBCOMMANDS;
pub use commands::stored::GiftOrder;
pub(crate) use commands::{asks_for_reload, say_off};
pub use petmind_model::heritage::{Origin, Relative, Stats};
pub use petmind_model::record::{DAY, PetRecord, Spot};
pub use ranks::{PERMISSIONS, Permission};
pub use settings::{AddedConfig, Config, DEFAULT_CONFIG, Mode, OpenStore, Options, SIMULATED_START, Setup};
pub use storage::{Database, Login, MemoryStore, Store, Tls};
pub(crate) use system::PetSystem;
pub use system::ScenePet;
