//! Copying one store into another. Nothing in the target is deleted or made older, so several can be merged into one.

use std::collections::BTreeMap;

use petmind_model::storage::{OwnerRow, PetRow, StoreError, Tables};

use crate::cache::Wanted;
use crate::link::Link;
use crate::sql::StoreResult;
use crate::tables::Receipt;

/// Rows per transaction, few enough not to hold up the servers that use the target.
const CHUNK: usize = 200;

/// Removals and restores do not raise the version, so they break the tie.
fn age(row: &PetRow) -> (u64, u64, bool) {
    (row.version, row.restores, row.removed_at.is_some())
}

/// Gives the number of pets in the source, and how many of them had to be written.
pub fn copy(source: &mut Link, target: &mut Link) -> StoreResult<(usize, usize)> {
    let (pets, owners, receipts): (Vec<PetRow>, Vec<OwnerRow>, Vec<Receipt>) = source.transaction(|tables| {
        let tables = tables.uncached()?;
        Ok((tables.select_all()?, tables.select_all()?, tables.select_all()?))
    })?;
    for owners in owners.chunks(CHUNK) {
        target.transaction(|tables| {
            let (ids, names) = owners.iter().map(|owner| (owner.id, owner.name.clone())).unzip();
            tables.read_ahead(Wanted { owners: ids, names, ..Wanted::default() })?;
            for owner in owners {
                if tables.owner(owner.id)?.is_none() {
                    let is_free = !owner.name.is_empty() && tables.owner_named(&owner.name)?.is_none();
                    let name = if is_free { &owner.name } else { "" };
                    tables.put_owner(&OwnerRow { id: owner.id, name: name.to_owned(), ..OwnerRow::default() })?;
                }
            }
            Ok(())
        })?;
    }
    let mut written = 0;
    for pets in pets.chunks(CHUNK) {
        written += target.transaction(|tables| {
            let owners = pets.iter().filter_map(|pet| pet.keeper.player()).collect();
            tables.read_ahead(Wanted { pets: pets.iter().map(|pet| pet.id).collect(), owners, ..Wanted::default() })?;
            pets.iter().map(|pet| merge(tables, pet)).sum::<StoreResult<usize>>()
        })?;
    }
    for receipts in receipts.chunks(CHUNK) {
        target.transaction(|tables| receipts.iter().try_for_each(|it| tables.put_receipt(&it.key, it.pet)))?;
    }
    let arrived: Vec<PetRow> = target.transaction(|tables| tables.uncached()?.select_all())?;
    let arrived: BTreeMap<_, _> = arrived.iter().map(|row| (row.id, age(row))).collect();
    match pets.iter().filter(|pet| arrived.get(&pet.id) >= Some(&age(pet))).count() {
        found if found == pets.len() => Ok((found, written)),
        found => Err(StoreError(format!("only {found} of {} pets are in {} after copying", pets.len(), target.name()))),
    }
}

fn merge(tables: &mut dyn Tables, pet: &PetRow) -> StoreResult<usize> {
    if tables.pet(pet.id)?.is_some_and(|there| age(&there) >= age(pet)) {
        return Ok(0);
    }
    tables.put_pet(pet)?;
    if let Some(owner) = pet.keeper.player().map(|player| tables.owner(player)).transpose()?.flatten() {
        tables.put_owner(&OwnerRow { revision: owner.revision + 1, ..owner })?;
    }
    Ok(1)
}
