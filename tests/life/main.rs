//! Pets as players keep them, played in the mock world.

mod admin;
mod breeding;
mod clocks;
mod crowds;
mod faults;
mod first_hour;
mod flocks;
mod formats;
mod keep;
mod memories;
mod menu;
mod names;
mod outages;
mod recording;
mod regions;
mod released_paths;
mod sales;
mod selftest;
mod server_files;
mod stings;
mod taming;
mod transfers;
mod unsaved;
mod wild;
