//! Who holds how much Lua memory, and when the collector has work to do.
//!
//! Each module on each pet has an account. What it keeps is judged at the end of a collection, so that garbage does not
//! count; an account that keeps too much can allocate nothing until a later collection finds that it let go.
//! What Rust holds for it is never garbage, so that is judged as it is asked for.

pub(super) type AccountId = u32;

/// What one module may keep on one pet.
pub(super) const KEEP: usize = 2 << 20;
/// What it may keep while all pets together keep more than [`CROWDED`].
pub(super) const KEEP_WHEN_CROWDED: usize = 64 << 10;
const CROWDED: usize = 128 << 20;
/// Ceilings that include garbage, for a module that allocates faster than the collector follows.
const ACCOUNT_CEILING: usize = 48 << 20;
const MACHINE_CEILING: usize = 3 * CROWDED;

/// The least allocation between two collections.
const PAUSE: usize = 256 << 10;
/// The garbage that is put up with beyond half of what is kept. Each collection has to walk through all that is kept.
const SPARE: usize = 512 << 10;
/// The least and the most allocation that one step of the collector answers for.
const STEP: std::ops::RangeInclusive<usize> = 8 << 10..=256 << 10;

#[derive(Clone, Copy, Default)]
struct Account {
    /// Bytes not yet freed.
    live: usize,
    /// Bytes allocated since the current or last collection began.
    fresh: usize,
    /// Bytes that outlived the last collection.
    kept: usize,
    /// Bytes that Rust holds.
    held: usize,
    full: bool,
    long_strings: bool,
    /// Its module is gone. The number is reused once its last block is.
    closed: bool,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// The account that pays for new blocks.
    pub payer: AccountId,
    accounts: Vec<Account>,
    unused: Vec<AccountId>,
    live: usize,
    kept: usize,
    held: usize,
    /// Allocation that the collector has not answered for.
    debt: usize,
    /// The debt at which the next collection begins.
    threshold: usize,
    collecting: bool,
    any_full: bool,
}

impl Ledger {
    /// The account of what all modules share. It has no limit.
    pub const ENGINE: AccountId = 0;

    pub fn new() -> Self {
        Self { accounts: vec![Account::default()], threshold: PAUSE, ..Self::default() }
    }

    pub fn open(&mut self, long_strings: bool) -> AccountId {
        let id = self.unused.pop().unwrap_or_else(|| {
            self.accounts.push(Account::default());
            self.accounts.len() as AccountId - 1
        });
        self.accounts[id as usize] = Account { long_strings, ..Account::default() };
        id
    }

    pub fn close(&mut self, id: AccountId) {
        self.accounts[id as usize].closed = true;
    }

    #[inline]
    pub fn live(&self, id: AccountId) -> usize {
        self.accounts[id as usize].live + self.accounts[id as usize].held
    }

    pub fn total(&self) -> usize {
        self.live + self.held
    }

    /// What each account may keep.
    fn allowance(&self) -> usize {
        if self.kept + self.held > CROWDED { KEEP_WHEN_CROWDED } else { KEEP }
    }

    /// Adds to what Rust holds for an account, unless that is too much.
    pub fn hold(&mut self, id: AccountId, bytes: usize) -> bool {
        let (allowance, account) = (self.allowance(), &mut self.accounts[id as usize]);
        let fits = bytes <= KEEP && (id == Self::ENGINE || account.kept + account.held + bytes <= allowance);
        if fits {
            account.held += bytes;
            self.held += bytes;
        } else {
            // It may have let go of Lua memory since it was last judged.
            (self.any_full, self.threshold) = (true, self.threshold.min(PAUSE));
        }
        fits
    }

    pub fn let_go(&mut self, id: AccountId, bytes: usize) {
        self.accounts[id as usize].held -= bytes;
        self.held -= bytes;
    }

    #[inline]
    pub fn prefetch(&self, id: AccountId) {
        branches::prefetch_read_data::<Account, 0>(self.accounts.as_ptr().wrapping_add(id as usize));
    }

    #[inline]
    pub fn has_long_strings(&self, id: AccountId) -> bool {
        self.accounts[id as usize].long_strings
    }

    pub fn note_long_string(&mut self, id: AccountId) {
        self.accounts[id as usize].long_strings = true;
    }

    #[inline]
    pub fn is_full(&self, id: AccountId) -> bool {
        let account = &self.accounts[id as usize];
        account.full || account.live > if self.live > MACHINE_CEILING { KEEP_WHEN_CROWDED } else { ACCOUNT_CEILING }
    }

    #[inline]
    pub fn resize(&mut self, id: AccountId, old: usize, new: usize) {
        let (account, growth) = (&mut self.accounts[id as usize], new.saturating_sub(old));
        account.live = account.live + new - old;
        account.fresh += growth;
        self.live = self.live + new - old;
        self.debt += growth;
        if account.fresh > KEEP && id != Self::ENGINE {
            self.threshold = 0;
        }
    }

    /// Whether the collection should end soon: an account waits to be judged, or allocation is outrunning it.
    pub fn is_pressed(&self) -> bool {
        self.any_full || self.threshold == 0 || self.debt > 0
    }

    /// Called once a tick. Keeps collections coming while an account waits to be judged again.
    pub fn pass_time(&mut self) {
        if self.any_full {
            self.debt += *STEP.start();
        }
    }

    /// The bytes that a step of the collector should answer for now, if one is due.
    #[inline]
    pub fn next_step(&mut self) -> Option<usize> {
        if !self.collecting {
            if self.debt < self.threshold {
                return None;
            }
            self.collecting = true;
            self.debt = *STEP.start();
            self.accounts.iter_mut().for_each(|account| account.fresh = 0);
        }
        let step =
            STEP.contains(&self.debt).then_some(self.debt).or((self.debt > *STEP.end()).then_some(*STEP.end()))?;
        self.debt -= step;
        Some(step)
    }

    /// Judges every account by what outlived the collection that has just ended.
    pub fn end_collection(&mut self) {
        let kept = |account: &Account| account.live.saturating_sub(account.fresh);
        self.kept = self.accounts.iter().map(kept).sum();
        let allowance = self.allowance();
        self.any_full = false;
        for (id, account) in self.accounts.iter_mut().enumerate().skip(1) {
            account.kept = kept(account);
            account.full = account.kept + account.held > allowance;
            self.any_full |= account.full;
            if account.closed && account.live == 0 && account.held == 0 {
                account.closed = false;
                self.unused.push(id as AccountId);
            }
        }
        self.collecting = false;
        self.debt = 0;
        self.threshold = if self.any_full { PAUSE } else { self.kept / 2 + SPARE };
    }
}
