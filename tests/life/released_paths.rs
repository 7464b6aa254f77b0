//! Every path that was released under `petmind_engine::life` is still the item that `pets` has.
#![allow(deprecated)]

use std::any::TypeId;

use petmind_engine::{life, pets};

macro_rules! same_types {
    ($($($name:ident)::+),*) => {$(
        assert_eq!(TypeId::of::<life::$($name)::+>(), TypeId::of::<pets::$($name)::+>());
    )*};
}

#[test]
fn the_types_are_the_same() {
    same_types!(Config, Database, Login, MemoryStore, Mode, OpenStore, Options, Permission, PetRecord, ScenePet);
    same_types!(Setup, Spot, Tls, storage::Batch, storage::Choice, storage::Gift, storage::Job, storage::Keeper);
    same_types!(storage::MemoryStore, storage::OwnerRow, storage::PetRow, storage::Reply, storage::Request);
    same_types!(storage::ServerRow, storage::StoreError, storage::Who);
    assert_eq!(TypeId::of::<dyn life::Store>(), TypeId::of::<dyn pets::Store>());
    assert_eq!(TypeId::of::<dyn life::storage::Store>(), TypeId::of::<dyn pets::Store>());
    assert_eq!(TypeId::of::<dyn life::storage::Tables>(), TypeId::of::<dyn pets::storage::Tables>());
}

#[test]
fn the_constants_and_functions_are_there() {
    use life::storage::{Batch, RESTORE_DAYS, Reply, StoreError, Tables, apply};

    type Apply = fn(&mut dyn Tables, &Batch, bool) -> Result<Vec<Reply>, StoreError>;
    let _: Apply = apply;
    assert_eq!((life::DAY, life::SIMULATED_START, RESTORE_DAYS), (86_400_000, 1_700_000_000_000, 30));
    assert_eq!((life::DEFAULT_CONFIG, life::SUBCOMMANDS), (pets::DEFAULT_CONFIG, pets::SUBCOMMANDS));
    assert!(life::PERMISSIONS.iter().any(|permission| permission.node == "freeminecraftmodels.pets"));
}
