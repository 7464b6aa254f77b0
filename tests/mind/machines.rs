//! State machines.

use crate::rig::{Rig, rig};

/// `state(name, fields)` logs its enter and its exit.
fn machine(states: &str) -> Rig {
    rig().node(&format!(
        "(function()
            local function state(name, t) t.enter = function(c) log(c, '+' .. name) end t.exit = function(c) log(c, '-' .. name) end return t end
            return ai.priority {{ ai.machine {{ initial = 'a', states = {{ {states} }} }}, ai.action(function(c) log(c, 'failed') end) }}
        end)()"
    ))
}

#[test]
fn a_move_happens_at_once_and_the_new_state_ticks_next_time() {
    let states =
        "a = state('a', { tick = function(c, ticks) log(c, 'a', ticks) if ticks == 1 then return 'b' end end }),
        b = state('b', { tick = function(c, ticks) log(c, 'b', ticks) return c.tick == 3 and 'b' or ai.success end })";
    assert_eq!(machine(states).story(), "1 +a, 1 a 0, 2 a 1, 2 -a, 2 +b, 3 b 1, 3 -b, 3 +b, 4 b 1, 4 -b, 4 completed");
}

#[test]
fn the_end_of_a_states_node_picks_the_next_state_or_ends_the_machine() {
    let states = "a = state('a', { run = ai.wait(1), next = 'b' }), b = state('b', { run = ai.invert(ai.wait(0)), next = { success = 'a', failure = 'c' } }),
        c = state('c', { run = ai.invert(ai.wait(0)), next = { success = 'a' } })";
    assert_eq!(machine(states).story(), "1 +a, 2 -a, 2 +b, 3 -b, 3 +c, 4 -c, 4 failed, 4 completed");
}

#[test]
fn leaving_a_state_exits_its_node_first() {
    let states =
        "a = state('a', { run = leaf('inner'), tick = function(c) if c.tick == 2 then return ai.failure end end })";
    assert_eq!(machine(states).story(), "1 +a, 1 enter inner, 2 exit inner, 2 -a, 2 failed, 2 completed");
}

#[test]
fn an_unknown_state_fails_with_the_nearest_name() {
    let trace = machine("a = state('a', { tick = function() return 'patrl' end }), patrol = {}").play();
    assert!(
        matches!(trace.failures()[..], [(1, _, message)] if message.contains("no state 'patrl'. Did you mean 'patrol'?"))
    );
    assert_eq!(trace.prints(), ["1 +a", "1 -a", "1 callback_failed"]);
}
