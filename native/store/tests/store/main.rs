//! The real stores, under real engines in the mock world.
//!
//! The tests on MySQL need `PETMIND_TEST_MYSQL_URL`, such as `mysql://user:password@127.0.0.1:3306/test`. They drop
//! PetMind's tables in that database.

mod backups;
mod kills;
mod mysql_only;
mod network;
mod rig;
mod suite;
