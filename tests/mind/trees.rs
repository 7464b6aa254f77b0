//! Behavior trees.

use petmind_sim::Happening;

use crate::rig::rig;

fn story(node: &str) -> String {
    rig().node(node).story()
}

/// A node's result and the tick in which it came.
fn result(node: &str) -> String {
    let story = rig().ticks(30).node(&format!("ai.script(function(c, s) log(c, tostring(s:run({node}))) end)")).story();
    story.split(", ").find(|line| line.ends_with("true") || line.ends_with("false")).unwrap_or("never").to_owned()
}

const YES: &str = "ai.condition(function() return 0 end)";
const NO: &str = "ai.condition { name = 'no', check = function() end }";

#[test]
fn each_node_gives_its_result_at_its_time() {
    for (node, expected) in [
        ("YES", "1 true"),
        ("NO", "1 false"),
        ("ai.condition(function() return ai.failure end)", "1 false"),
        ("ai.action(function() end)", "1 true"),
        ("ai.action(function() return false end)", "1 false"),
        ("ai.action(function(c) return c.tick < 3 and ai.running or ai.success end)", "3 true"),
        ("ai.wait(0)", "1 true"),
        ("ai.wait(4)", "5 true"),
        ("ai.wait { ms = 51 }", "3 true"),
        ("ai.wait { seconds = 0.15 }", "4 true"),
        ("ai.wait(function(c) return { seconds = c.tick } end)", "21 true"),
        ("ai.wait(math.huge)", "never"),
        ("ai.sequence { YES, NO, ai.wait(5) }", "1 false"),
        ("ai.priority { NO, ai.wait(2), YES }", "3 true"),
        ("ai.priority { NO, NO }", "1 false"),
        ("ai.mem_sequence { ai.wait(2), ai.wait(3) }", "6 true"),
        ("ai.mem_priority { ai.invert(ai.wait(2)), ai.wait(3) }", "6 true"),
        ("ai.repeat_times(3, NO)", "3 false"),
        ("ai.repeat_times(2, ai.wait(2))", "6 true"),
        ("ai.until_failure(ai.condition(function(c) return c.tick < 4 end))", "4 false"),
        ("ai.until_success(ai.condition(function(c) return c.tick > 4 end))", "5 true"),
        ("ai.max_time(3, ai.wait(9))", "4 false"),
        ("ai.max_time(3, ai.wait(2))", "3 true"),
        ("ai.invert(NO)", "1 true"),
    ] {
        assert_eq!(result(&node.replace("YES", YES).replace("NO", NO)), expected, "{node}");
    }
}

#[test]
fn a_branch_that_loses_its_place_exits_in_that_tick_and_starts_afresh() {
    let tree = "ai.priority { ai.sequence { ai.condition(function(c) return c.tick == 3 end), leaf('alarm') },
        ai.mem_sequence { ai.wait(1), leaf('rest') } }";
    assert_eq!(story(tree), "2 enter rest, 3 enter alarm, 3 exit rest, 4 exit alarm, 5 enter rest");
    assert_eq!(story("ai.max_time(2, leaf('slow'))"), "1 enter slow, 3 exit slow, 3 completed");
}

#[test]
fn an_abandoned_exit_does_not_undo_its_replacement() {
    let tree = "ai.priority {
        ai.sequence { ai.condition(function(c) return c.tick >= 3 end), ai.action {
            enter = function(c) c.actuator:move_to { x = 40, y = 64, z = 4.5 } c.actuator:set_target(c.pet.owner) end,
            tick = function(c) if c.tick == 9 then print(c.pet.speed > 0, c.perception:current_target() ~= nil) end return ai.running end } },
        ai.action { tick = function() return ai.running end, exit = function(c)
            c.pet:stop() c.actuator:stop_moving() c.actuator:clear_target() c.actuator:stop_all() c.pet:steer_to(c.pet.position, 0) end } }";
    assert_eq!(story(tree), "true\ttrue");
}

#[test]
fn an_exit_with_no_replacement_does_stop_the_pet() {
    let tree = "ai.mem_sequence { ai.invert(ai.max_time(3, ai.action { enter = function(c) c.actuator:move_to { x = 40, y = 64, z = 4.5 } end,
        tick = function() return ai.running end, exit = function(c) c.pet:stop() end })), ai.wait(2), ai.action(function(c) print(c.pet.speed) end) }";
    assert_eq!(story(tree), "0, 6 completed");
}

#[test]
fn can_continue_ends_a_tree_and_exits_come_before_stop() {
    let fields = "behaviors = { ai.behavior { id = 'a', can_start = function(c) return c.tick == 1 end,
        can_continue = function(c) return c.tick < 4 end, run = leaf('x'), stop = function(c, reason) log(c, reason) end } }";
    assert_eq!(rig().fields(fields).story(), "1 enter x, 4 exit x, 4 completed");
}

#[test]
fn a_failure_is_named_by_its_path_and_stops_the_behavior() {
    let trace = rig()
        .node("ai.sequence { name = 'plan', ai.wait(0), ai.invert(leaf('bad', function() return 'running' end)) }")
        .play();
    assert!(
        matches!(trace.failures()[..], [(1, "tree/plan/invert#2/bad.tick", message)] if message.contains("returned 'running'; return ai.running"))
    );
    assert_eq!(trace.prints(), ["1 enter bad", "1 exit bad", "1 callback_failed"]);
}

#[test]
fn a_status_is_traced_when_it_changes() {
    let trace = rig().node("ai.sequence { name = 'all', ai.condition { name = 'early', check = function(c) return c.tick < 4 end }, leaf('work') }").clean();
    let status = |(tick, event): (u64, &Happening)| match event {
        Happening::Node { path, status, .. } => Some(format!("{tick} {path} {status}")),
        _ => None,
    };
    let expected = [
        "1 all/early success",
        "1 all/work running",
        "1 all running",
        "4 all/early failure",
        "4 all/work abandoned",
        "4 all failure",
    ];
    assert_eq!(trace.of("jo").filter_map(status).collect::<Vec<_>>(), expected);
}

#[test]
fn a_parallel_ticks_every_child_until_one_decides() {
    let child = |name: &str, ticks: u32, result: bool| {
        format!(
            "ai.action {{ tick = function(c) if c.tick < {ticks} then return ai.running end return {result} end,
                exit = function(c) print('{name} ' .. c.tick) end }}"
        )
    };
    for (succeed, results, story) in [
        ("", [true, true], "b 2, a 4, true 4"),
        ("succeed = 'all'", [true, false], "b 2, a 2, false 2"),
        ("succeed = 'any'", [false, true], "b 2, a 2, true 2"),
        ("succeed = 'any'", [true, false], "b 2, a 4, true 4"),
        ("succeed = 'any'", [false, false], "b 2, a 4, false 4"),
    ] {
        let node = format!("ai.parallel {{ {}, {}, {succeed} }}", child("a", 4, results[0]), child("b", 2, results[1]));
        let trace = rig().proves(&format!("print(tostring(s:run({node})) .. ' ' .. c.tick)"));
        assert_eq!(trace.prints()[..3].join(", "), story, "{succeed} {results:?}");
    }
    rig().proves("assert(select(2, pcall(s.run, ai.parallel { ai.wait(1), succeed = 'one' })):find('any'))");
}
