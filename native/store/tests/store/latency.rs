//! Large batches: they do what the rules do row by row, in a few round trips.

use std::time::Duration;

use petmind_engine::pets::storage::{Batch, Choice, Gift, Job, Keeper, PetRow, Reply, Request, Who};
use petmind_engine::pets::{DAY, Database, MemoryStore, PetRecord, Store};
use petmind_engine::world::{PetId, Sender, Uuid};

use crate::proxy::Proxy;
use crate::rig::{Place, on_each};

on_each!([sqlite, mysql]: any_batch_has_the_outcome_that_it_has_in_memory);

const LATENCY: Duration = Duration::from_millis(20);

fn work(store: &mut dyn Store, job: Job) -> Vec<Reply> {
    store.submit(job);
    store.outcome(Duration::from_secs(300)).expect("an answer").unwrap()
}

fn batch(now: u64, requests: Vec<Request>) -> Job {
    Job::Batch(Batch { session: Uuid::nil(), server: "main".to_owned(), now, requests })
}

fn id(number: u64) -> Uuid {
    Uuid::from_u64_pair(number.reverse_bits(), 1)
}

fn pet(number: u64) -> PetRecord {
    PetRecord::new(PetId(id(number)), "trail_fox", "trail_fox", 0)
}

fn named(number: u64) -> Who {
    Who { name: format!("Player{number}"), id: None }
}

fn hold(player: u64, name: u64) -> Request {
    Request::Hold { player: id(player), name: named(name).name, ticket: 1 }
}

fn give(to: Who, number: u64, receipt: u64) -> Request {
    let gift = Box::new(Gift { to, pet: pet(number), receipt: Some(format!("order:{receipt}")) });
    Request::Give { gift, asker: None }
}

fn save(number: u64, version: u64, keeper: Keeper) -> Request {
    Request::Save(PetRow::new(&PetRecord { version, ..pet(number) }, keeper))
}

fn any_batch_has_the_outcome_that_it_has_in_memory(place: &Place) {
    let mut store = petmind_store::open(&place.database, place.folder.path());
    let mut memory = if store.is_shared() { MemoryStore::shared() } else { MemoryStore::default() };
    let mut rng = fastrand::Rng::with_seed(3);
    for round in 0..150 {
        let request = |_| {
            let (player, name, number) = (rng.u64(..5), rng.u64(..6), round / 2 + rng.u64(..12));
            let who = Who { id: rng.bool().then(|| id(player)), ..named(name) };
            match rng.u8(..14) {
                0 => hold(player, name),
                1 => Request::Fetch(id(player)),
                2 => Request::Release(id(player)),
                3 | 4 => save(number, round + rng.u64(..3), Keeper::Player(id(player))),
                5 => save(number, round, Keeper::Wild("main".to_owned())),
                6 => Request::Discard(PetId(id(number))),
                7 => Request::Forget(PetId(id(number))),
                8 => give(who, number, rng.u64(..200)),
                9 => Request::List { who, asker: None },
                10 => Request::Amend { who, choice: Choice::All, restore: rng.bool(), asker: None },
                11 => Request::LoadWild,
                12 => Request::Sweep,
                _ => Request::Beat { silent: Vec::new() },
            }
        };
        let job = batch(round * 11 * DAY, (0..1 + round % 30).map(request).collect());
        let replies = [work(&mut *store, job.clone()), work(&mut memory, job)].map(|mut replies| {
            for reply in &mut replies {
                if let Reply::Beat { held, .. } = reply {
                    held.sort();
                }
            }
            replies
        });
        assert_eq!(replies[0], replies[1], "round {round}");
    }
}

/// The others wait 25 seconds for the lock, which is 1,250 round trips.
#[test]
#[ignore = "needs a MySQL or MariaDB server"]
fn the_largest_batches_hold_the_mysql_lock_for_under_fifty_round_trips() {
    let (place, proxy) = (Place::mysql(), Proxy::start(LATENCY));
    let database = Database::Mysql(proxy.login.clone());
    let mut store = petmind_store::open(&database, place.folder.path());
    work(&mut *store, batch(0, Vec::new()));
    let many = |request: &dyn Fn(u64) -> Request| (0..500).map(request).collect::<Vec<_>>();
    let amend = |restore| vec![Request::Amend { who: named(999), choice: Choice::All, restore, asker: None }];
    let large = |n| PetRow::new(&PetRecord { name: Some("x".repeat(256 << 10)), ..pet(n) }, Keeper::Player(id(1)));
    let batches = [
        ("wild saves", many(&|n| save(n, 1, Keeper::Wild("main".to_owned())))),
        ("gifts by name", many(&|n| give(named(n), 1000 + n, n))),
        ("joins", many(&|n| hold(n, n))),
        ("saves", many(&|n| save(1000 + n, 5, Keeper::Player(id(n))))),
        ("fetches", many(&|n| Request::Fetch(id(n)))),
        ("lists", many(&|n| Request::List { who: named(n), asker: None })),
        ("releases of pets", many(&|n| Request::Discard(PetId(id(1000 + n))))),
        ("purges", many(&|n| Request::Forget(PetId(id(n))))),
        ("quits", many(&|n| Request::Release(id(n)))),
        ("full memories", (20_000..20_016).map(|n| Request::Save(large(n))).collect()),
        ("reading those", vec![Request::Fetch(id(1))]),
        ("5,000 gifts", (2000..7000).map(|n| give(named(999), n, n)).collect()),
        ("their owner's first join", vec![hold(999, 999)]),
        ("removing them", amend(false)),
        ("restoring them", amend(true)),
    ];
    let mut memory = MemoryStore::shared();
    for (name, requests) in batches {
        proxy.take_round_trips();
        let replies = work(&mut *store, batch(0, requests.clone()));
        let round_trips = proxy.take_round_trips();
        println!("{name}: {round_trips} round trips");
        assert!((4..50).contains(&round_trips), "{name}: {round_trips} round trips");
        assert!(replies == work(&mut memory, batch(0, requests)), "{name}");
    }

    let mut sqlite = petmind_store::open(&Database::Sqlite, place.folder.path());
    work(&mut *sqlite, batch(0, (30_000..30_200).flat_map(|n| [hold(n, n), give(named(n), n, n)]).collect()));
    let copied = work(&mut *sqlite, Job::Copy { asker: Sender::Console, to: database });
    assert!(matches!(copied[..], [Reply::Copied { total: 200, written: 200, .. }]), "{copied:?}");
    assert!(proxy.take_round_trips() < 50);
}

#[test]
#[ignore = "needs a MySQL or MariaDB server"]
fn a_mysql_server_that_stops_answering_is_reported_in_plain_words() {
    let proxy = Proxy::start(Duration::ZERO);
    proxy.fall_silent();
    let mut store = petmind_store::open(&Database::Mysql(proxy.login.clone()), &std::env::temp_dir());
    store.submit(batch(0, Vec::new()));
    let error = store.outcome(Duration::from_secs(300)).unwrap().unwrap_err();
    assert_eq!(error.0, format!("{:?}: it did not answer within 30 seconds", proxy.login));
}
