//! Two servers on one database.

use std::collections::BTreeSet;
use std::process::{Child, Command};
use std::time::Duration;

use mysql::prelude::Queryable;
use petmind_engine::pets::{DAY, Database};

use crate::rig::{Place, Server, connect, on_each};

on_each!([memory, mysql]:
    the_new_server_waits_for_the_old_ones_last_save,
    a_crashed_servers_lease_runs_out,
    a_stale_writer_is_refused_but_its_new_pet_is_kept,
    a_server_that_finds_its_lease_gone_lets_go_and_later_loads_afresh,
    an_outage_of_the_database_ends_no_lease,
    gifts_and_removals_reach_a_player_on_another_server,
    transfers_and_renames_reach_players_on_other_servers,
    stay_spots_and_wild_pets_belong_to_one_server,
    two_servers_with_one_id_are_warned,
    a_server_with_the_same_id_cannot_clear_away_a_pet_that_was_tamed,
    a_thousand_hand_overs_double_and_lose_nothing,
);

const JOIN: &str = "{ player: Sam, online: true }";
const QUIT: &str = "{ player: Sam, online: false }";

/// Sam is on the first, with a fox.
fn pair(place: &Place) -> [Server; 2] {
    let mut servers = ["a", "b"].map(|id| {
        let mut server = place.server(id);
        server.act("{ player: Alex, online: false }");
        server
    });
    servers[0].act(JOIN).console("givepet Sam trail_fox");
    servers
}

fn run_both(a: &mut Server, b: &mut Server, ticks: u64) {
    for _ in 0..ticks {
        a.run(1);
        b.run(1);
    }
}

fn the_new_server_waits_for_the_old_ones_last_save(place: &Place) {
    let [mut a, mut b] = pair(place);
    run_both(&mut a, b.act(JOIN), 600);
    assert_eq!((a.bodies(), b.bodies(), b.sim.trace().chat("Sam").len()), (1, 0, 1));
    a.line.lag.set(20);
    run_both(a.rename("Sam", "Rex").act(QUIT), &mut b, 40);
    assert_eq!((a.bodies(), b.bodies(), b.pets()[0].name.as_deref()), (0, 1, Some("Rex")));
}

fn a_crashed_servers_lease_runs_out(place: &Place) {
    let [a, mut b] = pair(place);
    drop(a);
    assert_eq!(b.act(JOIN).run(380).bodies(), 0);
    assert_eq!(b.run(120).bodies(), 1);
}

fn a_stale_writer_is_refused_but_its_new_pet_is_kept(place: &Place) {
    let [mut a, mut b] = pair(place);
    a.act("{ player: Sam, op: true, command: /fmm petadmin spawn trail_fox }").line.cut.set(true);
    for _ in 0..50 {
        if a.pets().len() == 1 {
            a.act("{ player: Sam, click: trail_fox-2, holding: sweet_berries }");
        }
    }
    a.rename("Sam", "Old").rename("Sam", "Older").rename("Sam", "Oldest").act(QUIT);
    b.act(JOIN).run(500).rename("Sam", "New");
    a.line.cut.set(false);
    run_both(&mut a, &mut b, 150);
    assert!(a.warnings().contains("another server has had it since"));
    assert_eq!(b.bodies(), 2);
    let names: BTreeSet<_> = b.stop().boot().pets().into_iter().map(|pet| pet.name).collect();
    assert_eq!(names, [None, Some("New".to_owned())].into());
}

fn a_server_that_finds_its_lease_gone_lets_go_and_later_loads_afresh(place: &Place) {
    let [mut frozen, mut b] = pair(place);
    b.act(JOIN).run(500).rename("Sam", "Rex");
    assert_eq!((frozen.run(40).bodies(), b.bodies()), (0, 1));
    b.act(QUIT);
    assert_eq!((frozen.run(10).bodies(), frozen.pets()[0].name.as_deref()), (1, Some("Rex")));
}

fn an_outage_of_the_database_ends_no_lease(place: &Place) {
    let [mut a, mut b] = pair(place);
    [&a, &b].into_iter().for_each(|server| server.line.cut.set(true));
    run_both(a.rename("Sam", "Rex").act(QUIT), b.act(JOIN), 1000);
    b.line.cut.set(false);
    run_both(&mut a, &mut b, 200);
    a.line.cut.set(false);
    run_both(&mut a, &mut b, 120);
    assert_eq!(b.pets()[0].name.as_deref(), Some("Rex"));
}

fn gifts_and_removals_reach_a_player_on_another_server(place: &Place) {
    let [mut a, mut b] = pair(place);
    assert!(b.console("givepet Sam moss_lump order:1").contains("Gave"));
    assert!(a.console("givepet Sam moss_lump order:1").contains("delivered before"));
    assert_eq!(a.run(40).bodies(), 2);
    b.console("petadmin remove Sam all");
    assert_eq!(a.rename("Sam", "Rex").run(40).bodies(), 0);
    b.console("petadmin restore Sam all");
    assert_eq!(a.run(40).bodies(), 2);
}

fn transfers_and_renames_reach_players_on_other_servers(place: &Place) {
    let [mut a, mut b] = pair(place);
    b.act("{ player: Alex, online: true }").console("petadmin rename Sam all Rex");
    run_both(&mut a, &mut b, 60);
    assert_eq!((a.bodies(), a.pets()[0].name.as_deref()), (1, Some("Rex")));
    b.console("petadmin transfer Sam Alex all");
    run_both(&mut a, &mut b, 60);
    assert_eq!((a.bodies(), b.bodies()), (0, 1));
    b.console("petadmin transfer Alex Sam all");
    run_both(&mut a, &mut b, 60);
    b.console("petadmin transfer Sam Alex all");
    run_both(a.rename("Sam", "Mine").rename("Sam", "Still mine"), &mut b, 60);
    assert_eq!((a.pets().len(), b.pets().len(), b.pets()[0].name.as_deref()), (0, 1, Some("Rex")));
}

fn stay_spots_and_wild_pets_belong_to_one_server(place: &Place) {
    let [mut a, mut b] = pair(place);
    a.act("{ player: Sam, op: true, command: /fmm petadmin spawn moss_lump }");
    a.act("{ player: Sam, click: trail_fox-1 }").act(QUIT);
    assert_eq!((b.stop().boot().act(JOIN).run(50).bodies(), b.pets().len()), (0, 1));
    assert_eq!(b.act("{ player: Sam, command: /fmm pets }").act("{ player: Sam, menu_click: 0 }").bodies(), 1);
    assert_eq!(a.stop().boot().bodies(), 1);
}

fn two_servers_with_one_id_are_warned(place: &Place) {
    let (mut a, mut b) = (place.server("main"), place.server("main"));
    run_both(&mut a, &mut b, 200);
    assert_eq!(a.warnings().matches("has the serverId 'main'").count(), 1);
}

fn a_server_with_the_same_id_cannot_clear_away_a_pet_that_was_tamed(place: &Place) {
    let mut a = place.server("main");
    a.act("{ player: Alex, op: true, command: /fmm petadmin spawn trail_fox }");
    let mut twin = place.server("main");
    for _ in 0..50 {
        if a.pets().is_empty() {
            a.act("{ player: Alex, click: trail_fox-1, holding: sweet_berries }");
        }
    }
    assert!(twin.console("petadmin purge").starts_with("Removed 1 "));
    assert_eq!(a.run(80).pets().len(), 1);
}

/// Runs the command in `PETMIND_TEST_MYSQL_RESTART`, or else ends every connection to the test database.
fn disturb(place: &Place) -> Option<Child> {
    if place.database == Database::Sqlite {
        return None;
    }
    if let Ok(restart) = std::env::var("PETMIND_TEST_MYSQL_RESTART") {
        return Some(Command::new("sh").args(["-c", &restart]).spawn().unwrap());
    }
    let mut connection = connect();
    let ours = "SELECT id FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()";
    for id in connection.query::<u64, _>(ours).unwrap() {
        // It may have ended by itself.
        let _ = connection.query_drop(format!("KILL {id}"));
    }
    None
}

fn a_thousand_hand_overs_double_and_lose_nothing(place: &Place) {
    let (mut servers, mut rng) = (pair(place), fastrand::Rng::with_seed(10));
    for server in &mut servers {
        // The fox is the oldest, so it is the one pet that is out.
        (server.config.max_equipped_pets, server.time) = (1, server.time + DAY);
        server.stop().boot();
    }
    let (mut sold, mut name) = (1, None);
    for round in 0..1000 {
        let [a, b] = &mut servers;
        let (old, new) = if round % 2 == 0 { (a, b) } else { (b, a) };
        if round % 50 == 0 {
            new.line.lag.set(0);
            assert!(new.run(20).console("givepet Sam moss_lump").contains("Gave"));
            sold += 1;
        }
        [&old, &new].into_iter().for_each(|server| server.line.lag.set(rng.u32(..6)));
        let mut restart = (round % 200 == 110).then(|| disturb(place)).flatten();
        if restart.is_some() {
            std::thread::sleep(Duration::from_millis(100));
        }
        let (unsaved, latest) = (name.clone(), Some(format!("Fox {round}")));
        old.line.lose_reply.set(rng.u8(..20) == 0);
        old.rename("Sam", latest.as_deref().unwrap());
        new.act(JOIN);
        run_both(old, new, rng.u64(..3));
        let killed = rng.u8(..50) == 0;
        old.sim.cue(QUIT);
        if killed {
            old.boot();
        } else if rng.u8(..50) == 0 {
            old.run(rng.u64(..9));
            new.run(rng.u64(..9)).boot();
        }
        for waited in 0.. {
            run_both(old, new, 1);
            assert!(old.bodies() + new.bodies() <= 1, "round {round}: the fox is doubled");
            assert!(waited < 100_000, "round {round}: {} of {sold} pets came\n{}", new.pets().len(), new.warnings());
            if restart.as_mut().is_some_and(|child| child.try_wait().unwrap().is_none()) {
                std::thread::sleep(Duration::from_millis(10));
            } else if new.bodies() == 1 && new.pets().len() >= sold {
                break;
            }
        }
        let pets = new.pets();
        name = pets.iter().find(|pet| pet.species == "trail_fox").unwrap().name.clone();
        assert!(pets.len() == sold && (name == latest || (killed && name == unsaved)), "round {round}: {pets:?}");
        if let Some(mut restart) = restart {
            assert!(restart.wait().unwrap().success());
            run_both(old, new, 200);
        }
        [old, new].into_iter().for_each(|server| server.sim.world.trace.0.clear());
    }
}
