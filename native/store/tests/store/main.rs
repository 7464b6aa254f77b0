//! The real stores, under real engines in the mock world.
//!
//! The tests on MySQL are ignored unless they are asked for, and each has `mysql` in its name. `database.sh` gives them
//! a server, in which they drop tables, make accounts and change settings.

mod backups;
mod kills;
mod latency;
mod mysql_only;
mod network;
mod proxy;
mod released;
mod rig;
mod sign_in;
mod suite;
mod threads;
