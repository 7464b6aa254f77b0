//! Pets as players keep them, played in the mock world.

mod admin;
mod breeding;
mod faults;
mod flocks;
mod keep;
mod menu;
mod outages;
mod sales;
mod server_files;
mod taming;
mod wild;
