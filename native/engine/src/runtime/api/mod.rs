//! Everything that a module can call: `c` and what hangs on it, `ai` and `em`.
//!
//! Each file lists its members in a table. A member is an ordinary safe function of the running pet and its arguments.

mod actuator;
mod advice;
mod antics;
mod appearance;
mod args;
mod catalog;
mod context;
mod effects;
mod entity;
mod events;
mod fights;
mod foraging;
mod harm;
mod items;
mod kin;
mod label;
mod library;
mod manners;
mod memory;
mod nearby;
mod perception;
mod pet;
mod places;
mod plain;
mod player;
mod projectiles;
mod recruit;
mod script;
mod scripted_move;
mod signals;
mod stings;

pub(crate) use advice::advice;
pub(crate) use antics::keep_walking;
pub use catalog::members;
pub(crate) use catalog::{Catalog, Fact, Kind, Loader, Member, class, full_name, member};
pub(crate) use context::{Asked, Cx};
pub(crate) use events::event_table;
pub(crate) use items::carry;
pub(crate) use manners::mind_manners;
pub(crate) use nearby::Nearby;
pub(crate) use perception::{find_entity, nearest_player};
pub(crate) use plain::{Answer, Plain, Run};
pub(crate) use projectiles::land_shots;
pub(crate) use script::settled;
pub(crate) use scripted_move::carry_on_moving;
