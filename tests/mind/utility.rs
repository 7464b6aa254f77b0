//! Utility scoring.

use petmind_sim::{Happening, Trace};

use crate::rig::rig;

/// The scorings of a pet, each as `name target score` from best to worst.
fn scorings(trace: &Trace, pet: &str) -> Vec<String> {
    let scoring = |(tick, event): (u64, &Happening)| {
        let Happening::Scores { options, .. } = event else { return None };
        let lines: Vec<_> = options
            .iter()
            .map(|it| format!("{} {} {:.2}", it.name, it.target.as_deref().unwrap_or("-"), it.score))
            .collect();
        Some(format!("{tick}: {}", lines.join(", ")))
    };
    trace.of(pet).filter_map(scoring).collect()
}

#[test]
fn every_pair_is_scored_and_the_first_of_the_best_runs() {
    let trace = rig().node(
        "ai.utility { options = {
            { name = 'pick', targets = function() return { -1, 0, 2, 3 } end, score = function(c, n) return n end,
              run = ai.action(function(c) print(c.choice.name, c.choice.target, c.choice.score) end) },
            { name = 'tie', score = function(c, target) is(target, nil) is(c.choice, nil) return 3 end, run = leaf('tie') },
            { name = 'none', targets = function() return {} end, score = error, run = leaf('none') },
            { name = 'out', score = function() end, run = leaf('out') } } }",
    );
    let trace = trace.clean();
    assert_eq!(scorings(&trace, "jo"), ["1: pick 3 3.00, tie - 3.00, pick 2 2.00"]);
    assert_eq!(trace.prints(), ["pick\t3\t3", "1 completed"]);
}

#[test]
fn a_rival_must_beat_the_stickiness_and_the_old_pair_exits_first() {
    let node = "ai.priority { ai.utility { interval = 3, stickiness = 1.5, options = {
        { name = 'steady', score = function(c) return c.tick < 10 and 4 end,
          run = ai.action { tick = function() return ai.running end, exit = function(c) log(c, 'exit', c.choice.name) end } },
        { name = 'rising', score = function(c) return c.tick < 10 and c.tick + 1 end, run = leaf('rising') } } },
        ai.action(function(c) log(c, 'nothing scores') end) }";
    let trace = rig().node(node).clean();
    let expected = [
        "1: steady - 4.00, rising - 2.00",
        "4: steady - 6.00, rising - 5.00",
        "7: rising - 8.00, steady - 6.00",
        "10: ",
    ];
    assert_eq!(scorings(&trace, "jo"), expected);
    assert_eq!(
        trace.prints().join(", "),
        "7 exit steady, 7 enter rising, 10 exit rising, 10 nothing scores, 10 completed"
    );
}

#[test]
fn a_target_is_the_same_by_uuid_coordinates_or_value() {
    for (target, enters) in [
        ("c.pet.owner", 1),
        ("{ x = 1, y = 2, z = 3 }", 1),
        ("'a'", 1),
        ("{ x = c.tick, y = 0, z = 0 }", 10),
        ("{}", 10),
    ] {
        let node = format!(
            "ai.utility {{ interval = 1, options = {{ {{ targets = function(c) return {{ {target} }} end, score = function() return 1 end, run = leaf('x') }} }} }}"
        );
        assert_eq!(rig().node(&node).story().matches("enter").count(), enters, "{target}");
    }
}

#[test]
fn allies_count_once_and_only_within_one_side() {
    let pets = "[{ name: a, species: critter, owner: Alex, at: [3.5, 64, 4.5], count: 3 }, { name: w, species: critter, at: [3.5, 64, 9.5], count: 2 }]";
    let node = "ai.utility { options = { { name = 'bite', allies = 2, targets = function() return { 'p', 'q' } end, score = function() return 1 end, run = ai.wait(99) } } }";
    let trace = rig().with("pets", pets).node(node).clean();
    let (alone, joined) = ("1: bite p 1.00, bite q 1.00", "1: bite p 2.00, bite q 1.00");
    assert_eq!(
        ["a-1", "a-2", "a-3", "w-1", "w-2"].map(|pet| scorings(&trace, pet).join("")),
        [alone, joined, joined, alone, joined]
    );
}

#[test]
fn jitter_stays_within_its_bounds() {
    let node = "ai.utility { interval = 1, jitter = 0.2, options = { { score = function() return 10 end,
        run = ai.action(function(c) print(c.choice.score) return ai.running end) } } }";
    let scores: Vec<f64> =
        rig().ticks(200).node(node).clean().prints().iter().map(|score| score.parse().unwrap()).collect();
    assert!(scores.iter().all(|score| (8.0..=12.0).contains(score)));
    assert!(scores.iter().any(|&score| score < 8.5) && scores.iter().any(|&score| score > 11.5));
}

#[test]
fn wrong_results_are_failures() {
    for (option, callback) in [
        ("score = function() return 'high' end", "score"),
        ("score = type, targets = function(c) return c.entity end", "targets"),
    ] {
        let trace = rig()
            .node(&format!("ai.utility {{ options = {{ {{ name = 'x', {option}, run = ai.wait(1) }} }} }}"))
            .play();
        assert_eq!(trace.failures()[0].1, format!("tree/utility/x.{callback}"));
    }
}
