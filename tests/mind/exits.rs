//! Random nested nodes under preemption, failures, deferrals and reloads. Each enter gets one exit, innermost first,
//! and no recruit or question outlives its script.

use std::collections::BTreeMap;

use fastrand::Rng;
use petmind_sim::{Happening, Simulation};

use crate::rig::rig;

/// Every function may be slow, and may fail. Each enter and exit prints its behavior and its path.
const HELPERS: &str = "local big = ('x'):rep(50000)
    local function trouble()
        local roll = math.random(60)
        if roll == 1 then error('random') elseif roll == 2 then while true do end end
        if roll < 12 then for _ = 1, 16 do tonumber(big) end end
    end
    local function mark(text) return function() print(text) trouble() end end
    local function pick(...) local options = { ... } return function() trouble() return options[math.random(#options)] end end
    local handles = {}
    local function enlist(c, s, path)
        handles[#handles + 1] = { path = path, mate = s:recruit(20, 'mate') }
        if math.random(3) == 1 then print('asks ' .. path) s:ask(c.pet.owner, path, { 'x' }, 6) end
    end
    local last_census = 0
    local function census(c)
        if c.tick > last_census + 1 and last_census > 0 then print('deferred census') end
        last_census = c.tick
        for _, it in ipairs(handles) do if it.mate and it.mate.active then print('leads ' .. it.path) end end
    end";

fn node(rng: &mut Rng, path: &str, depth: u32) -> String {
    let marks = |path: &str| format!("enter = mark('+ {path}'), exit = mark('- {path}')");
    let kind = if depth == 0 { rng.u32(0..3) } else { rng.u32(0..10) };
    let name = rng.choice(["sequence", "priority", "mem_sequence", "mem_priority"]).unwrap();
    let wrapper =
        rng.choice(["invert(", "until_failure(", "until_success(", "repeat_times(2, ", "max_time(5, "]).unwrap();
    let mut child = |branch: &str| node(rng, &format!("{path}/{branch}"), depth - 1);
    match kind {
        0 | 1 => {
            format!("ai.action {{ {}, tick = pick(ai.running, ai.running, ai.running, true, false) }}", marks(path))
        }
        2 => "ai.condition(pick(true, true, false))".to_owned(),
        3..=5 => format!("ai.{name} {{ {}, {}, {} }}", child("1"), child("2"), child("3")),
        6 => format!("ai.{wrapper}{})", child("1")),
        7 => {
            let mut state = |name: &str| {
                let (marks, run) = (marks(&format!("{path}/{name}")), child(&format!("{name}/run")));
                format!(
                    "{name} = {{ {marks}, run = {run}, next = {{ success = 'b' }}, tick = pick(ai.running, ai.running, ai.running, ai.running, 'a', 'b') }}"
                )
            };
            format!("ai.machine {{ initial = 'a', states = {{ {}, {} }} }}", state("a"), state("b"))
        }
        8 => {
            let mut option = |name| {
                format!("{{ targets = pick({{ 1, 2 }}, {{ 2 }}), score = pick(0, 1, 2, 3), run = {} }}", child(name))
            };
            format!("ai.utility {{ interval = 3, options = {{ {}, {} }} }}", option("1"), option("2"))
        }
        // The state around the script shows when the script is over.
        _ => format!(
            "ai.machine {{ initial = 's', states = {{ s = {{ {}, run = ai.script(function(c, s) enlist(c, s, '{path}') s:wait(1) pcall(s.run, {}) trouble() end) }} }} }}",
            marks(path),
            child("run")
        ),
    }
}

fn random_game(rng: &mut Rng) -> Simulation {
    let behavior = |rng: &mut Rng, id: &str, eagerness: u32| {
        let run = node(rng, id, 4);
        format!(
            "ai.behavior {{ id = '{id}', controls = ALL, can_start = function() return math.random({eagerness}) == 1 end, run = {run} }}"
        )
    };
    let behaviors = format!("behaviors = {{ {}, {} }}", behavior(rng, "a", 15), behavior(rng, "b", 1));
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }, { name: mate, species: mate, owner: Alex, at: [6.5, 64, 4.5], count: 2 }]";
    rig()
        .with("seed", &rng.u32(..).to_string())
        .with("pets", pets)
        .file("species/mate.pet.yml", "behaviors: []")
        .module(
            "probe",
            HELPERS,
            &format!("{behaviors}, sensors = {{ ai.sensor {{ id = 'census', sense = census }} }}"),
        )
        .start()
}

#[derive(Default)]
struct Audit {
    open: Vec<String>,
    asking: Vec<String>,
    seen: BTreeMap<String, u32>,
    read: usize,
}

impl Audit {
    fn catch_up(&mut self, game: &Simulation, seed: u64) {
        for entry in &game.trace().0[self.read..] {
            let (word, path) = match &entry.event {
                Happening::Print { text } => text.split_once(' ').unwrap(),
                Happening::Stop { behavior, reason } => (*reason, behavior.as_str()),
                _ => continue,
            };
            *self.seen.entry(word.to_owned()).or_default() += 1;
            let is_open = self.open.iter().any(|open| open == path);
            let context = format!("seed {seed}, tick {}: {word} {path} with {:?} open", entry.tick, self.open);
            match word {
                "+" => {
                    assert!(!is_open, "{context}");
                    self.open.push(path.to_owned());
                }
                "leads" => assert!(is_open, "{context}"),
                "asks" => self.asking.push(path.to_owned()),
                "deferred" => {}
                _ => {
                    assert!(word != "-" || is_open, "{context}");
                    self.open.retain(|open| word != "-" || open != path);
                    self.asking.retain(|asking| word != "-" || asking != path);
                    assert!(
                        !self.open.iter().any(|open| open == path || open.starts_with(&format!("{path}/"))),
                        "{context}"
                    );
                }
            }
        }
        self.read = game.trace().0.len();
    }
}

#[test]
fn every_enter_gets_one_exit_and_nothing_outlives_its_script() {
    let mut audit = Audit::default();
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut game = random_game(&mut rng);
        let nothing_to_answer = game.command("Alex", "/fmm answer 1");
        audit.read = 0;
        for _ in 0..150 {
            audit.catch_up(game.run(1), seed);
            if audit.asking.is_empty() {
                assert_eq!(game.command("Alex", "/fmm answer 1"), nothing_to_answer, "seed {seed}");
            }
            if rng.u32(0..100) == 0 {
                game.command("console", "/fmm reload");
            }
        }
        audit.catch_up(game.cue("{ player: Alex, online: false }").run(2), seed);
        assert_eq!(audit.open, [""; 0], "seed {seed}");
    }
    for word in [
        "+",
        "leads",
        "asks",
        "completed",
        "preempted",
        "callback_failed",
        "handle_closed",
        "entity_removed",
        "deferred",
    ] {
        assert!(audit.seen.get(word) > Some(&5), "{word} was hardly tried: {:?}", audit.seen);
    }
}
