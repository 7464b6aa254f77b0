//! Whatever pets and the server do, no item is ever doubled or lost.

use std::collections::BTreeSet;

use fastrand::Rng;
use petmind_sim::Simulation;
use petmind_sim::mock::{Role, items};

use crate::rig::rig;

const SEEDS: u64 = 4;
const STEPS: usize = 150;
const PLAYERS: [&str; 2] = ["Alex", "Kim"];
const PETS: [&str; 4] = ["a-1", "a-2", "k", "stray"];
const KINDS: [&str; 2] = ["stick", "cod"];

/// All pets run for the nearest stack, and handle it at random, also while they are being stopped.
/// They eat from the hand too, and print how much.
const MAGPIE: &str = "on = { click = function(c, e)
        local count = math.random(3)
        if e.item and e:consume(count) then print(count) end
        return true
    end },
    behaviors = { ai.behavior { id = 'magpie', controls = ALL,
    tick = function(c)
        local roll, near = math.random(40), c.perception:nearby(12, 'item')
        if roll == 1 then c.pet:drop() end
        if roll == 2 then c.pet:drop({ x = math.random(-3, 3), y = 64, z = math.random(-3, 3) }) end
        if roll == 3 then c.pet:teleport_near_owner(3) end
        if roll == 4 and near[1] then near[1]:push(0.1, 0.2, 0) end
        if roll > 20 then for _, item in ipairs(near) do c.pet:pick_up(item) end end
        local goal = near[c.pet.carrying and 2 or 1]
        if goal then c.pet:steer_to(goal.current_location, 0.3) end
    end,
    stop = function(c) local item = c.perception:nearby(2, 'item')[1] if item then c.pet:pick_up(item) end end } }";

fn start(seed: u64) -> Simulation {
    let player = |name, x| {
        format!(
            "{{ name: {name}, at: [{x}, 64, 0.5], holding: {{ item: cod, amount: 60 }}, inventory: {{ stick: 200 }} }}"
        )
    };
    let pets = "[{ name: a, species: critter, owner: Alex, at: [2.5, 64, 2.5], count: 2, spacing: 1 },
        { name: k, species: critter, owner: Kim, at: [-2.5, 64, 2.5] }, { name: stray, species: critter, at: [0.5, 64, -2.5] }]";
    let hoppers = "{ blocks: [{ from: [1, 63, 1], to: [2, 63, 2], block: hopper }] }";
    let mut game = rig()
        .with("seed", &seed.to_string())
        .with("players", &format!("[{}, {}]", player("Alex", 3.5), player("Kim", -3.5)))
        .with("pets", pets)
        .with("world", hoppers)
        .with("worlds", &format!("{{ nether: {hoppers} }}"))
        .species("body: WOLF\nlocomotion: GROUNDED")
        .fields(MAGPIE)
        .start();
    game.world.items.collecting = true;
    game
}

/// In the world, in inventories and in hoppers.
fn count(game: &Simulation, kind: &str) -> u32 {
    let counts = game.world.creatures().map(|creature| match &creature.role {
        Role::Item(item) if item.kind == kind => item.amount,
        Role::Player(person) => person.count(kind),
        _ => 0,
    });
    counts.sum::<u32>() + game.world.items.in_hoppers.get(kind).unwrap_or(&0)
}

fn stacks(game: &Simulation) -> Vec<petmind_engine::world::Uuid> {
    game.world.creatures().filter(|it| matches!(it.role, Role::Item(_))).map(|it| it.id).collect()
}

/// Does one thing at random, and gives its name.
fn disturb(game: &mut Simulation, rng: &mut Rng) -> &'static str {
    let (player, pet, kind) = (PLAYERS[rng.usize(..2)], PETS[rng.usize(..4)], KINDS[rng.usize(..2)]);
    let spot = format!("[{}.5, 64, {}.5]", rng.i32(-4..4), rng.i32(-4..4));
    let world = ["world", "world", "nether"][rng.usize(..3)];
    let amount = rng.u32(1..5).min(game.world.creature(player).unwrap().person().unwrap().count(kind));
    let (name, event) = match rng.u32(..40) {
        0..12 => ("throw", format!("player: {player}, throw: {{ item: {kind}, amount: {amount} }}, to: {spot}")),
        12..16 => ("walk", format!("player: {player}, walk_to: {spot}")),
        16..22 => ("click", format!("player: {player}, click: {pet}")),
        22 | 23 => ("reload", "command: /fmm reload".to_owned()),
        24 => ("restart", "restart: true".to_owned()),
        25 => ("death", format!("pet: {pet}, health: 0")),
        26 => ("removal", format!("pet: {pet}, remove: true")),
        27 => ("owner's death", format!("player: {player}, health: 0")),
        28 => ("logout", format!("player: {player}, online: false")),
        29..33 => ("return", format!("player: {player}, online: true, health: 20")),
        33 | 34 => ("portal", format!("player: {player}, teleport: {spot}, world: {world}")),
        35 => ("item's portal", format!("mob: {kind}, teleport: {spot}, world: {world}")),
        36 => {
            game.crash();
            return "crash";
        }
        _ => ("new pet", format!("command: /fmm givepet {player} critter")),
    };
    game.cue(&format!("{{ {event} }}"));
    name
}

#[test]
fn the_count_of_items_never_rises_and_falls_only_by_what_was_consumed() {
    let (mut while_carrying, mut in_hoppers, mut merges, mut meals) = (BTreeSet::new(), 0, 0, 0);
    for seed in 0..SEEDS {
        let (mut game, mut rng) = (start(seed), Rng::with_seed(seed));
        let (mut expected, mut read) = (KINDS.map(|kind| count(&game, kind)), 0);
        for step in 0..STEPS {
            let carrying = stacks(&game).into_iter().any(|id| items::carrier(&game.world, id).is_some());
            let name = disturb(&mut game, &mut rng);
            while_carrying.extend(carrying.then_some(name));
            for _ in 0..rng.u32(..8) {
                game.step();
                for entry in &game.trace()[std::mem::replace(&mut read, game.trace().len())..] {
                    if let petmind_sim::Happening::Print { text } = &entry.event {
                        expected[1] -= text.parse::<u32>().unwrap();
                    }
                }
                assert_eq!(KINDS.map(|kind| count(&game, kind)), expected, "seed {seed}, step {step}: {name}");
                let carriers: Vec<_> =
                    stacks(&game).into_iter().filter_map(|id| items::carrier(&game.world, id)).collect();
                let distinct: BTreeSet<_> = carriers.iter().map(|body| body.id).collect();
                assert_eq!(carriers.len(), distinct.len(), "seed {seed}, step {step}: one pet carries two stacks");
            }
            merges +=
                game.world.creatures().filter(|it| matches!(&it.role, Role::Item(item) if item.amount > 4)).count();
        }
        assert_eq!(game.trace().failures(), [], "seed {seed}");
        meals += game.trace().prints().len();
        in_hoppers += game.world.items.in_hoppers.values().sum::<u32>();

        game.engine.shutdown(&mut game.world);
        assert!(stacks(&game).into_iter().all(|id| items::carrier(&game.world, id).is_none()), "seed {seed}");
        assert_eq!(KINDS.map(|kind| count(&game, kind)), expected, "seed {seed}");
    }
    assert_eq!(while_carrying.len(), 14, "only these happened to a pet with an item: {while_carrying:?}");
    assert!(in_hoppers > 0 && merges > 0 && meals > 0, "{in_hoppers} in hoppers, {merges} merges, {meals} meals");
}
