//! Moving a pet to another player, and renaming one, wherever its owner is.

mod offers;

use std::collections::VecDeque;

pub use offers::Offers;
use petmind_model::record::PetRecord;

use crate::pets::bodies::Bodies;
use crate::pets::messages::message;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::storage::{Choice, Gift, GiftEdit, Journal, PetRow, Request, Who};
use crate::world::{Host, Sender};

/// What an admin wants done with some of a player's pets.
pub struct Edit {
    pub choice: Choice,
    pub change: Change,
    pub asker: Sender,
}

pub enum Change {
    MoveTo(Who),
    /// `None` takes the name away.
    Name(Option<String>),
}

/// The edits that wait for the store's list of the pets, which come in the order in which they were asked for.
#[derive(Default)]
pub struct Edits(VecDeque<Edit>);

impl Edits {
    pub fn start(&mut self, journal: &mut Journal, who: Who, edit: Edit) {
        self.0.push_back(edit);
        journal.push(Request::List { who, asker: None });
    }

    /// Carries on with the list that nobody but an edit has asked for.
    pub fn on_listed(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        who: &Who,
        rows: &[PetRow],
    ) {
        let Some(Edit { choice, change, asker }) = self.0.pop_front() else { return };
        let chosen = |row: &&PetRow| match &choice {
            Choice::All => true,
            Choice::Id(start) => row.id.0.to_string().starts_with(start),
        };
        let rows: Vec<_> = rows.iter().filter(|row| row.removed_at.is_none()).filter(chosen).collect();
        if rows.is_empty() {
            return server.reply(host, asker, message!(NoSuchPet, player = who.name));
        } else if rows.len() > 1 && choice != Choice::All {
            return server.reply(host, asker, message!(SeveralPets, count = rows.len()));
        }
        for row in rows {
            let loaded = registry.get(row.id).filter(|record| record.owner == row.keeper.player()).cloned();
            let Some(record) = loaded.clone().or_else(|| row.record().ok()) else {
                server.reply(host, asker, message!(UnreadableLine, id = row.id.0.to_string()[..8].to_owned()));
                continue;
            };
            let (edit, to, record) = match &change {
                Change::Name(name) if loaded.is_some() => {
                    bodies.rename(host, server, registry, row.id, name.clone());
                    server.reply(
                        host,
                        asker,
                        message!(Renamed, player = who.name, pet = registry.name(server, row.id)),
                    );
                    continue;
                }
                Change::Name(name) => (GiftEdit::Rename, who, PetRecord { name: name.clone(), ..record }),
                Change::MoveTo(to) => (GiftEdit::Move, to, record),
            };
            let gift = Gift::editing(edit, &row.keeper, to.clone(), record, registry.new_id());
            send(host, server, registry, bodies, gift, asker);
        }
    }
}

/// Saves a pet and lets go of it, and then has the store edit it. Its owner's pets are read again afterwards.
fn send(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, gift: Gift, asker: Sender) {
    bodies.unload(host, server, registry, gift.pet.id);
    registry.journal_mut().push(Request::Give { gift: Box::new(gift), asker: Some(asker) });
}
