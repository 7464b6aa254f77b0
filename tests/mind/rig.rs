//! A pet that runs a test's Lua.

use std::collections::BTreeMap;

use petmind_sim::{Happening, Simulation, Trace};

/// Helpers for the tests' Lua. They are put on the module's first line, so that line numbers stay as written.
const PRELUDE: &str = "
    local function is(actual, wanted)
        local near = type(actual) == 'number' and type(wanted) == 'number' and math.abs(actual - wanted) < 1e-6
        if actual ~= wanted and not near then error('got ' .. tostring(actual) .. ', not ' .. tostring(wanted), 2) end
    end
    local function at(p, x, y, z)
        if not p or math.abs(p.x - x) + math.abs(p.y - y) + math.abs(p.z - z) > 1e-6 then
            error('got ' .. (p and p.x .. ' ' .. p.y .. ' ' .. p.z or 'nil'), 2)
        end
    end
    local function raises(text, f, ...)
        local ok, message = pcall(f, ...)
        if ok or not tostring(message):find(text, 1, true) then error('got ' .. tostring(message), 2) end
    end
    local function log(c, ...) print(c.tick .. ' ' .. table.concat({ ... }, ' ')) end
    local function leaf(name, tick)
        return ai.action { name = name, enter = function(c) log(c, 'enter', name) end, tick = tick or function() return ai.running end,
            exit = function(c) log(c, 'exit', name) end }
    end
    local ALL = { 'move', 'look', 'jump', 'target', 'attack', 'use_item', 'action' } ";

/// By default the flyer `jo` hangs five blocks from its owner Alex, at noon.
#[derive(Clone)]
pub struct Rig {
    scene: BTreeMap<String, String>,
    species: String,
    behaviors: Vec<String>,
    files: Vec<(String, String)>,
}

pub fn rig() -> Rig {
    let rig = Rig { scene: BTreeMap::new(), species: String::new(), behaviors: Vec::new(), files: Vec::new() };
    rig.with("ticks", "10")
        .with("players", "[{ name: Alex, at: [0.5, 64, 0.5], op: true }]")
        .with("pets", "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }]")
}

pub const WILD: &str = "[{ name: jo, species: critter, at: [3.5, 64, 4.5] }]";

impl Rig {
    /// Sets a top-level key of the scene.
    pub fn with(mut self, key: &str, yaml: &str) -> Self {
        self.scene.insert(key.to_owned(), yaml.replace('\n', " "));
        self
    }

    pub fn ticks(self, ticks: u64) -> Self {
        self.with("ticks", &ticks.to_string())
    }

    /// Adds lines to the pet file.
    pub fn species(mut self, yaml: &str) -> Self {
        self.species = format!("{}{yaml}\n", self.species);
        self
    }

    pub fn file(mut self, path: &str, text: &str) -> Self {
        self.files.push((path.to_owned(), text.to_owned()));
        self
    }

    /// Adds a module, word for word, that the pet runs.
    pub fn source(mut self, name: &str, lua: &str) -> Self {
        self.behaviors.push(name.to_owned());
        self.file(&format!("pet_behaviors/{name}.lua"), lua)
    }

    /// Adds a module with some code at its top, and these fields besides `id` and `revision`.
    pub fn module(self, name: &str, top: &str, fields: &str) -> Self {
        let prelude = PRELUDE.replace('\n', " ");
        self.source(
            name,
            &format!("{prelude} {top} return ai.module {{ id = 'fmm:pet/{name}', revision = 1, {fields} }}"),
        )
    }

    pub fn fields(self, fields: &str) -> Self {
        self.module("probe", "", fields)
    }

    /// Runs Lua in every tick, in a sensor.
    pub fn sensing(self, lua: &str) -> Self {
        self.fields(&format!("sensors = {{ ai.sensor {{ id = 'sensor', sense = function(c) {lua}\nend }} }}"))
    }

    /// Runs a node once, from tick 1, holding every control.
    pub fn node(self, node: &str) -> Self {
        let behavior = format!(
            "ai.behavior {{ id = 'tree', controls = ALL, can_start = function(c) return c.tick == 1 end, run = {node},
                stop = function(c, reason) log(c, reason) end }}"
        );
        self.fields(&format!("{MEMORIES}, behaviors = {{ {behavior} }}"))
    }

    pub fn start(self) -> Simulation {
        let scene: String = self.scene.iter().map(|(key, value)| format!("{key}: {value}\n")).collect();
        let species = format!("{}behaviors: [{}]\n", self.species, self.behaviors.join(", "));
        let files = self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()));
        Simulation::new(&scene, &files.chain([("species/critter.pet.yml", species.as_str())]).collect::<Vec<_>>())
    }

    pub fn play(self) -> Trace {
        let mut game = self.start();
        crate::coverage::finish(&mut game);
        game.trace().clone()
    }

    /// Plays, and requires that nothing failed and nothing was warned about.
    #[track_caller]
    pub fn clean(self) -> Trace {
        let trace = self.play();
        assert_eq!((trace.failures(), trace.warnings()), (vec![], vec![]));
        trace
    }

    /// What was printed, joined by commas, in a run in which nothing failed.
    #[track_caller]
    pub fn story(self) -> String {
        self.clean().prints().join(", ")
    }

    /// Runs Lua as a script that holds every control, and requires that it gets to its end.
    #[track_caller]
    pub fn proves(self, lua: &str) -> Trace {
        let trace = self.attempts(lua);
        assert_eq!(trace.warnings(), [""; 0]);
        trace
    }

    /// The same, but it may cause warnings.
    #[track_caller]
    pub fn attempts(self, lua: &str) -> Trace {
        let trace = self.node(&format!("ai.script(function(c, s) {lua}\nprint('proved') end)")).play();
        assert_eq!(trace.failures(), [], "in\n{lua}");
        assert!(trace.prints().contains(&"proved"), "the script did not end: {:?}", trace.warnings());
        trace
    }
}

const MEMORIES: &str = "memories = { i = 'integer', n = 'NUMBER', b = 'boolean', ['fmm:s'] = 'string', u = 'uuid', p = { type = 'position' } }";

/// The starts and stops of a pet's behaviors, as `3 start a` and `5 stop a preempted`.
pub fn starts_and_stops(trace: &Trace, pet: &str) -> Vec<String> {
    let line = |(tick, event): (u64, &Happening)| match event {
        Happening::Start { behavior } => Some(format!("{tick} start {behavior}")),
        Happening::Stop { behavior, reason } => Some(format!("{tick} stop {behavior} {reason}")),
        _ => None,
    };
    trace.of(pet).filter_map(line).collect()
}

/// The ticks in which a pet printed this text.
pub fn ticks_of(trace: &Trace, pet: &str, text: &str) -> Vec<u64> {
    let printed = |event: &Happening| matches!(event, Happening::Print { text: line } if line == text);
    trace.of(pet).filter(|(_, event)| printed(event)).map(|(tick, _)| tick).collect()
}

/// The target, name and amount of each effect of a kind.
pub fn effects(trace: &Trace, kind: &str) -> Vec<String> {
    let parts = |effect: &petmind_sim::Effect| {
        [effect.target.clone(), effect.name.clone(), effect.amount.map(|n| format!("{n:.2}"))]
    };
    trace
        .effects(kind)
        .into_iter()
        .map(|(_, effect)| parts(effect).into_iter().flatten().collect::<Vec<_>>().join(" "))
        .collect()
}
