//! For the Java tests: makes upcalls of every form with fixed arguments, and reports what arrived in Rust.

use std::fmt::Debug;

use petmind_engine::world::{
    Announcement, BlockKind, BodyId, BodySpec, DVec3, EntityAction, Event, Facing, Host, IVec2, IVec3, Level, Location,
    Look, Menu, MenuItem, PetId, Potion, Protection, Registry, Sender, ShapeId, Text, Uuid, WorldId,
};

/// Lets a Java host provoke a panic in the middle of any upcall, by throwing an exception with these words.
pub fn panic_if_asked(cause: &str) {
    assert!(!cause.contains("panic on purpose"), "a test asked for this panic");
}

/// One line per host call: its name, its answer, and the first line of its fault if it had one.
pub fn run(host: &mut dyn Host, events: &[Event]) -> Vec<String> {
    let mut lines = vec![format!("events {events:?}")];
    macro_rules! call {
        ($($method:ident($($argument:expr),*);)*) => {$(
            let answer = &host.$method($($argument),*) as &dyn Debug;
            let line = format!("{} {answer:?}", stringify!($method));
            let fault = host.take_fault().map(|fault| format!(" ! {}", fault.lines().next().unwrap_or_default()));
            lines.push(line + &fault.unwrap_or_default());
        )*};
    }

    let (world, block, chunk) = (WorldId(3), IVec3::new(-1, 2, 3), IVec2::new(-4, 5));
    let at = Location { world, at: DVec3::new(1.5, -2.5, 3.5), facing: Facing { yaw: 90.0, pitch: -45.0 } };
    let (body, vector) = (BodyId(2), DVec3::new(0.25, 0.5, 0.75));
    let (id, other) = (Uuid::from_u64_pair(1, 2), Uuid::from_u64_pair(3, 4));
    let mut text = Text::coloured("&c&lMö🐝&o&n!");
    text.0[1].command = Some("/fmm pets".into());
    let protection = Protection { from_players: true, from_the_rest: false, from_projectiles: true };
    let (pet, name) = (PetId(id), Some(Text::plain("Bo")));
    let (kind, model, scale, health, max_health) = ("bee", "drone", 0.5, 3.0, 4.0);
    let spec = BodySpec { pet, kind, at, model, name, scale, health, max_health, gravity: true, protection };
    let item =
        MenuItem { slot: 53, kind: "egg".into(), name: Text::plain("A"), lore: vec![Text::plain("B")], glint: true };
    let menu = Menu { title: Text::plain("T"), rows: 6, items: vec![item] };
    let endless = Potion { ticks: u32::MAX, amplifier: 200 };

    call! {
        worlds();
        players();
        body(BodyId(0));
        world_name(world);
        shaped_block(world, block);
        shape(ShapeId(70_000));
        block_name(BlockKind(40_000));
        section(world, block);
        campfires(world, chunk);
        surface(world, chunk);
        climate(world, block);
        chunk_ticks(world, chunk);
        grow(world, block);
        particles(at, "heart", 7, vector);
        sound(at, "entity.bee.sting", 0.5, 2.0);
        spawn(body, &spec);
        teleport(body, at);
        set_velocity(body, vector);
        set_velocity(body, DVec3::NAN);
        set_facing(body, at.facing);
        set_look(body, Look::Name(None));
        set_look(body, Look::Scale(1.5));
        set_look(body, Look::Outline(true));
        set_look(body, Look::Light(Some(15)));
        set_look(body, Look::Gravity(false));
        set_look(body, Look::Silent(true));
        set_look(body, Look::Swing);
        set_look(body, Look::Protection(protection));
        animate(body, "glow", true);
        stop_animation(body);
        has_bone(body, "lantern");
        set_velocity(BodyId(0), vector);
        remove(BodyId(0));
        entity(id);
        nearby_entities(at, 8.0);
        potion(id, "speed");
        act(id, EntityAction::Damage { amount: 2.5, cause: Some(other) });
        act(id, EntityAction::AskToHarm { cause: None });
        act(id, EntityAction::Heal(1.5));
        act(id, EntityAction::Push(vector));
        act(id, EntityAction::AddPotion { effect: "speed", potion: endless, particles: true });
        act(id, EntityAction::RemovePotion { effect: "speed" });
        known_player("Ann");
        has_permission(Sender::Console, "a.b");
        is_denied(id, "a.c");
        permissions_under(id, "a.");
        held_item(id);
        count_items(id, "egg");
        take_held(id, "egg");
        player_data(id, "a:b");
        tell(Sender::Player(id), &text);
        action_bar(id, &Text::plain("Hi"));
        show_menu(id, Some(&menu));
        log(Level::Warning, &"long ".repeat(40_000));
        names(Registry::Particle);
        announce(Announcement::Spawn { pet, species: "bee", variant: "drone", owner: None, at });
        announce(Announcement::Tame { pet, species: "bee", variant: "drone", player: other, body: id });
        announce(Announcement::Reloaded);
    }
    lines
}
