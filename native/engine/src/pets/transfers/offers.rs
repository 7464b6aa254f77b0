//! The pets that players offer each other.

use std::collections::BTreeMap;

use petmind_model::record::PetRecord;

use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::owners::Owners;
use crate::pets::ranks;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::storage::{Gift, GiftEdit, Keeper, Who};
use crate::world::{Host, PetId, Sender, Uuid};

const OFFER_SECONDS: u64 = 60;

/// By who may accept. A player has one offer at a time, so that nobody can swap the pet or flood their chat.
#[derive(Default)]
pub struct Offers(BTreeMap<Uuid, Offer>);

struct Offer {
    from: Uuid,
    pet: PetId,
    until: u64,
}

impl Offers {
    /// Offers a pet in its owner's name. That ends any other offer of it.
    pub fn make(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        owners: &Owners,
        record: &PetRecord,
        to: Uuid,
    ) -> Result<(), Message> {
        let Some(from) = record.owner.filter(|&from| from != to) else { return Err(message!(GiftToSelf)) };
        let [giver, player] = [from, to].map(|id| owners.name(id).unwrap_or_default());
        self.0.retain(|_, offer| offer.until >= server.tick());
        if self.0.contains_key(&to) {
            return Err(message!(OfferWaits, player = player));
        }
        self.0.retain(|_, offer| offer.pet != record.id);
        self.0.insert(to, Offer { from, pet: record.id, until: server.tick() + OFFER_SECONDS * 20 });
        let pet = server.name_of(record);
        let species = server.species_of(record).map(|found| found.variant().name.clone()).unwrap_or_default();
        server.tell(
            host,
            to,
            message!(OfferMade, player = giver, pet = pet, species = species, seconds = OFFER_SECONDS),
        );
        server.tell(host, from, message!(Offered, pet = pet, player = player));
        Ok(())
    }

    /// An offer stays open when the player has no room for the pet, so that they can make some.
    pub fn accept(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        owners: &Owners,
        player: Uuid,
    ) -> Result<(), Message> {
        let offer =
            self.0.get(&player).filter(|offer| offer.until >= server.tick()).ok_or_else(|| message!(NoOffer))?;
        let from = offer.from;
        let record = registry.get(offer.pet).filter(|it| it.owner == Some(from)).ok_or_else(|| message!(NoOffer))?;
        let found = server.species_of(record).ok_or_else(|| message!(NoOffer))?;
        ranks::check_gain(host, server, registry, player, &found.species)?;
        if registry.journal().failure().is_some() {
            return Err(message!(StorageBusy));
        }
        self.0.remove(&player);
        let to = Who { name: owners.name(player).unwrap_or_default().to_owned(), id: Some(player) };
        let record = PetRecord { out: true, stay: None, ..record.clone() };
        let gift = Gift::editing(GiftEdit::Move, &Keeper::Player(from), to, record, registry.new_id());
        super::send(host, server, registry, bodies, gift, Sender::Player(from));
        Ok(())
    }

    pub fn decline(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        owners: &Owners,
        player: Uuid,
    ) -> Result<(), Message> {
        let offer = self.0.remove(&player).filter(|it| it.until >= server.tick()).ok_or_else(|| message!(NoOffer))?;
        server.tell(host, offer.from, message!(OfferDeclined, player = owners.name(player).unwrap_or_default()));
        server.tell(host, player, message!(Declined));
        Ok(())
    }

    /// Ends the offers to and from a player.
    pub fn forget(&mut self, player: Uuid) {
        self.0.retain(|&to, offer| to != player && offer.from != player);
    }
}
