//! What every store does alike.

use petmind_engine::pets::DAY;

use crate::rig::{Place, on_each};

on_each!([memory, sqlite, mysql]:
    pets_come_back_after_a_restart_as_they_were,
    a_shutdown_drains_the_queue,
    a_batch_whose_reply_was_lost_takes_effect_once,
    a_removal_whose_reply_was_lost_spares_the_gift_that_followed_it,
    orders_and_names_are_matched_exactly,
    a_removed_pet_is_kept_for_thirty_days,
);

fn pets_come_back_after_a_restart_as_they_were(place: &Place) {
    let mut server = place.server("main");
    server.console("givepet Alex trail_fox");
    server.act("{ player: Alex, op: true, command: /fmm petadmin spawn moss_lump }");
    server.rename("Alex", "🦊 O'Neil\\\\'; DROP --").act("{ player: Alex, click: trail_fox-1 }");
    let before = server.act("{ pet: trail_fox-1, hurt: 3 }").run(20).pets();
    assert_eq!((before[0].name.as_deref(), before[0].health), (Some("🦊 O'Neil\\'; DROP --"), Some(17.0)));
    assert_eq!(server.stop().boot().pets(), before);
    assert_eq!((server.bodies(), server.warnings()), (2, String::new()));
}

fn a_shutdown_drains_the_queue(place: &Place) {
    let mut server = place.server("main");
    server.line.lag.set(u32::MAX);
    for _ in 0..600 {
        server.sim.command("console", "/fmm givepet Alex trail_fox");
    }
    server.stop().line.lag.set(0);
    assert_eq!(server.boot().pets().len(), 600);
}

fn a_batch_whose_reply_was_lost_takes_effect_once(place: &Place) {
    let mut server = place.server("main");
    for command in ["givepet Alex trail_fox", "givepet Alex moss_lump order:7"] {
        server.line.lose_reply.set(true);
        server.console(command);
        server.run(10);
    }
    server.line.lose_reply.set(true);
    assert_eq!(server.rename("Alex", "Rex").run(10).stop().boot().pets().len(), 2);
    assert_eq!(server.sim.trace().console().iter().filter(|line| line.starts_with("Gave")).count(), 2);
    assert!(!server.warnings().contains("was not saved"));
}

fn a_removal_whose_reply_was_lost_spares_the_gift_that_followed_it(place: &Place) {
    let mut server = place.server("main");
    server.line.cut.set(true);
    for command in ["givepet Alex trail_fox", "petadmin remove Alex all", "givepet Alex moss_lump"] {
        server.console(command);
    }
    server.line.cut.set(false);
    server.line.lose_reply.set(true);
    let species: Vec<_> = server.run(100).pets().into_iter().map(|pet| pet.species).collect();
    assert_eq!(species, ["moss_lump"]);
}

fn orders_and_names_are_matched_exactly(place: &Place) {
    let mut server = place.server("main");
    for (order, answer) in
        [("a'%", "Saved"), ("A'%", "Saved"), ("a'%", "delivered before"), (&"x".repeat(100), "Saved")]
    {
        assert!(server.console(&format!("givepet Zoë trail_fox order:{order}")).contains(answer), "{order}");
    }
    assert!(server.console("petadmin list ZOË").starts_with("ZOË has 3 pets"));
    assert!(server.console("petadmin list Zoe").starts_with("Zoe has 0 pets"));
}

fn a_removed_pet_is_kept_for_thirty_days(place: &Place) {
    let mut server = place.server("main");
    server.console("givepet Alex trail_fox");
    for (days, pets) in [(29, 1), (31, 0)] {
        server.console("petadmin remove Alex all");
        assert_eq!(server.bodies(), 0);
        server.time += days * DAY;
        server.stop().boot().run(1200).console("petadmin restore Alex all");
        assert_eq!(server.bodies(), pets);
    }
}
