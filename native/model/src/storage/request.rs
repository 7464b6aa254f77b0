//! What is asked of a store, and what it answers.

use serde::{Deserialize, Serialize};

use super::{Database, Keeper, PetRow, ServerRow};
use crate::record::PetRecord;
use crate::world::{PetId, Sender, Uuid};

/// One piece of work for a store.
#[derive(Clone, Debug)]
pub enum Job {
    Batch(Batch),
    /// Makes a backup, and keeps the newest `keep` of its kind. Without an asker it is the daily one, made when due.
    Backup {
        asker: Option<Sender>,
        now: u64,
        keep: usize,
    },
    /// Copies every pet to another store.
    Copy {
        asker: Sender,
        to: Database,
    },
}

impl Job {
    /// Who is told when it fails.
    pub fn asker(&self) -> Option<Sender> {
        match self {
            Self::Batch(_) => None,
            Self::Backup { asker, .. } => *asker,
            Self::Copy { asker, .. } => Some(*asker),
        }
    }
}

/// Requests that are applied in order, all or none.
#[derive(Clone, Debug)]
pub struct Batch {
    /// Names this run of this server, and holds its leases.
    pub session: Uuid,
    pub server: String,
    pub now: u64,
    pub requests: Vec<Request>,
}

/// A player as an admin named them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Who {
    pub name: String,
    /// `None` when this server does not know the name.
    pub id: Option<Uuid>,
}

/// Which of a player's pets an admin means.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    All,
    /// The one whose id starts like this.
    Id(String),
}

/// A new pet for a player who may be anywhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gift {
    pub to: Who,
    pub pet: PetRecord,
    /// A gift with a receipt is given once, however often it is asked for.
    pub receipt: Option<String>,
}

/// What a [`Gift`] does to a pet that is stored already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiftEdit {
    /// Takes it from its keeper to the gift's player, with the `out` and `stay` of the gift's record.
    Move,
    /// Gives it the name of the gift's record.
    Rename,
}

impl GiftEdit {
    fn prefix(self) -> &'static str {
        match self {
            Self::Move => "move:",
            Self::Rename => "rename:",
        }
    }
}

impl Gift {
    /// A gift of a stored pet, which does nothing unless `from` has that pet. `once` is new for each such gift.
    ///
    /// Its receipt says all this. A release that does not know these finds the pet stored, and so does nothing either.
    pub fn editing(edit: GiftEdit, from: &Keeper, to: Who, pet: PetRecord, once: Uuid) -> Self {
        Self { to, pet, receipt: Some(format!("{}{from}:{once}", edit.prefix())) }
    }

    /// What [`Gift::editing`] was given.
    pub fn edit(&self) -> Option<(GiftEdit, Keeper)> {
        let (start, _) = self.receipt.as_ref()?.rsplit_once(':')?;
        let read = |edit: GiftEdit| Some((edit, Keeper::parse(start.strip_prefix(edit.prefix())?)?));
        read(GiftEdit::Move).or_else(|| read(GiftEdit::Rename))
    }
}

/// One question or change. Applying one twice in a row does no harm. Changes are written to `unsaved.json` in
/// this form, so their names and fields are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Takes the lease on a player's pets and reads them. The ticket comes back with the reply.
    Hold {
        player: Uuid,
        name: String,
        ticket: u64,
    },
    /// Reads them again.
    Fetch(Uuid),
    /// Gives up that lease.
    Release(Uuid),
    Save(PetRow),
    /// Marks an owned pet as removed.
    Discard(PetId),
    /// Deletes a pet, if it is still wild.
    Forget(PetId),
    LoadWild,
    Give {
        gift: Box<Gift>,
        #[serde(skip)]
        asker: Option<Sender>,
    },
    List {
        who: Who,
        #[serde(skip)]
        asker: Option<Sender>,
    },
    /// Removes pets, or with `restore` brings removed ones back.
    Amend {
        who: Who,
        choice: Choice,
        restore: bool,
        #[serde(skip)]
        asker: Option<Sender>,
    },
    /// Asks which leases are still ours and who else is there, after ending the sessions in `silent`.
    Beat {
        silent: Vec<ServerRow>,
    },
    /// Deletes the pets that were removed too long ago to be restored.
    Sweep,
    /// Ends the session, and with it every lease.
    Leave,
}

impl Request {
    /// Whether dropping it would lose something.
    pub fn is_change(&self) -> bool {
        matches!(self, Self::Save(_) | Self::Discard(_) | Self::Forget(_) | Self::Give { .. } | Self::Amend { .. })
    }
}

/// An answer, given once the work is durable. Most changes need none.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A player's rows, removed ones too: for [`Request::Hold`] with its ticket, for [`Request::Fetch`] without.
    Pets {
        player: Uuid,
        ticket: Option<u64>,
        revision: u64,
        rows: Vec<PetRow>,
    },
    /// Another server holds that lease.
    Busy {
        player: Uuid,
        ticket: u64,
    },
    /// A save came from a server without the lease, or was older than the row.
    Refused {
        pet: PetId,
        keeper: Keeper,
    },
    Wild(Vec<PetRow>),
    /// `earlier` is the pet that this receipt gave before, in which case nothing was given now. A
    /// [`GiftEdit`] that could not be made has its own pet there.
    Given {
        gift: Box<Gift>,
        keeper: Keeper,
        earlier: Option<PetId>,
        asker: Option<Sender>,
    },
    Listed {
        who: Who,
        rows: Vec<PetRow>,
        asker: Option<Sender>,
    },
    /// `matches` rows fitted the choice. When an id fits several, none is changed.
    Amended {
        who: Who,
        keeper: Keeper,
        restore: bool,
        matches: usize,
        changed: Vec<PetId>,
        asker: Option<Sender>,
    },
    /// The players whose leases we hold, with their revisions, and the other sessions.
    Beat {
        held: Vec<(Uuid, u64)>,
        others: Vec<ServerRow>,
    },
    BackedUp {
        file: String,
        asker: Option<Sender>,
    },
    /// Of the `total` pets, `written` were missing or older in the target, and all were found there afterwards.
    Copied {
        target: String,
        total: usize,
        written: usize,
        asker: Sender,
    },
}
