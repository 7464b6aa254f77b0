//! How an engine is set up, and the files in the plugin's own folder.

mod added;
mod config;
pub mod files;
mod health;
mod options;
pub mod original;

pub use added::AddedConfig;
pub use config::{Config, DEFAULT_CONFIG, Mode, lists_world};
pub(crate) use options::Settings;
pub use options::{OpenStore, Options, SIMULATED_START, Setup};
