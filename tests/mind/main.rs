//! Modules at work in the mock world: the language, the scheduler, the API and the nodes.

mod budgets;
mod coverage;
mod declarations;
mod effects;
mod entities;
mod exits;
mod failures;
mod floods;
mod fuzz;
mod guide;
mod hoards;
mod hostile;
mod language;
mod libraries;
mod machines;
mod memory;
mod places;
mod properties;
mod rig;
mod schedule;
mod scripts;
mod shortcuts;
mod tables;
mod trees;
mod utility;
