//! One pet, called `jo`, whose only behavior is a few lines of Lua.

use petmind_engine::world::DVec3;
use petmind_sim::{Happening, Simulation};

/// Prints values as tests compare them: a point as `x y z`, and numbers to three decimals at most.
const SHOW: &str = "
local function show(value)
    if type(value) == 'table' then return show(value.x) .. ' ' .. show(value.y) .. ' ' .. show(value.z) end
    if type(value) ~= 'number' or value == math.huge then return tostring(value) end
    return tostring(math.floor(value * 1000 + 0.5) / 1000)
end
local function at(x, y, z) return { x = x, y = y, z = z } end
local elsewhere = { x = 1, y = 64, z = 1, world = 'nether' }
";

#[derive(Clone)]
pub struct Rig {
    pet_file: String,
    start: DVec3,
    blocks: Vec<String>,
    owner: Option<String>,
    events: Vec<String>,
    config: &'static str,
}

impl Rig {
    /// A wild pet standing at 0.5, 64, 0.5.
    pub fn new(body: &str, locomotion: &str) -> Self {
        let pet_file = format!("body: {body}\nlocomotion: {locomotion}\nbehaviors: [probe]\n");
        let start = DVec3::new(0.5, 64.0, 0.5);
        Self { pet_file, start, blocks: Vec::new(), owner: None, events: Vec::new(), config: "" }
    }

    /// An allay at 0.5, 70, 0.5.
    pub fn flyer() -> Self {
        Self::new("allay", "flying").at(0.5, 70.0, 0.5)
    }

    /// A wolf, whose pace is 0.3.
    pub fn walker() -> Self {
        Self::new("wolf", "grounded")
    }

    /// An axolotl, whose pace is 0.25, at 0.5, 60, 0.5 in a lake.
    pub fn swimmer() -> Self {
        Self::new("axolotl", "aquatic").lake().at(0.5, 60.0, 0.5)
    }

    /// Water eight deep, to 12 blocks around the origin, with its surface at 64.
    pub fn lake(self) -> Self {
        self.fill([-12, 56, -12], [12, 63, 12], "water")
    }

    pub fn at(mut self, x: f64, y: f64, z: f64) -> Self {
        self.start = DVec3::new(x, y, z);
        self
    }

    /// Adds a line to the pet file.
    pub fn with(mut self, line: &str) -> Self {
        self.pet_file += &format!("{line}\n");
        self
    }

    pub fn fill(mut self, from: [i32; 3], to: [i32; 3], block: &str) -> Self {
        self.blocks.push(format!("{{ from: {from:?}, to: {to:?}, block: '{block}' }}"));
        self
    }

    pub fn block(self, at: [i32; 3], block: &str) -> Self {
        self.fill(at, at, block)
    }

    /// Unloads the chunks from x 32 to 95, near z 0.
    pub fn unloaded_east(mut self) -> Self {
        self.blocks.push("{ from: [32, 64, -32], to: [95, 64, 31], chunks: unloaded }".to_owned());
        self
    }

    /// Gives it an owner, Alex, with these fields.
    pub fn owner(mut self, fields: &str) -> Self {
        self.owner = Some(format!("{{ name: Alex, {fields} }}"));
        self
    }

    pub fn coasting(self) -> Self {
        Self { config: "flyersCoast: true", ..self }
    }

    pub fn event(mut self, event: &str) -> Self {
        self.events.push(format!("{{ {event} }}"));
        self
    }

    /// Plays a behavior's `tick` for so many ticks. It has `c`, `pet`, `show`, `at` and `elsewhere`, and must not fail.
    pub fn run(&self, ticks: u64, lua: &str) -> Simulation {
        let module = format!(
            "{SHOW} return ai.module {{ id = 'fmm:pet/probe', revision = 1, behaviors = {{ ai.behavior {{
                id = 'probe', controls = {{ 'move', 'look', 'jump' }},
                tick = function(c) local pet = c.pet; {lua} end }} }} }}"
        );
        let scene = format!(
            "world: {{ blocks: [{}] }}\nworlds: {{ nether: {{ environment: NETHER }} }}\nplayers: [{}]\nevents: [{}]\n\
             pets: [{{ name: jo, species: test, at: {:?}{} }}]\nconfig: {{ {} }}",
            self.blocks.join(", "),
            self.owner.as_deref().unwrap_or_default(),
            self.events.join(", "),
            self.start.to_array(),
            if self.owner.is_some() { ", owner: Alex" } else { "" },
            self.config,
        );
        let files = [("pet_behaviors/probe.lua", module.as_str()), ("species/test.pet.yml", self.pet_file.as_str())];
        let mut simulation = Simulation::new(&scene, &files);
        simulation.run(ticks);
        assert_eq!(simulation.trace().warnings(), [""; 0], "{lua}");
        assert!(simulation.trace().of("jo").any(|(_, event)| matches!(event, Happening::Start { .. })), "it never ran");
        simulation
    }

    /// The value of an expression in each of so many ticks.
    pub fn watch(&self, ticks: u64, expression: &str) -> Vec<String> {
        let simulation = self.run(ticks, &format!("print(show({expression}))"));
        let values: Vec<_> = simulation.trace().prints().into_iter().map(str::to_owned).collect();
        assert_eq!(values.len() as u64, ticks, "{expression}");
        values
    }

    /// The value of an expression in the first tick.
    pub fn ask(&self, expression: &str) -> String {
        self.watch(1, expression).remove(0)
    }

    /// Fifty answers of a random search, none of which may be nil.
    pub fn points(&self, expression: &str) -> Vec<DVec3> {
        let point = |text: String| {
            let parts: Result<Vec<f64>, _> = text.split(' ').map(str::parse).collect();
            DVec3::from_slice(&parts.unwrap_or_else(|_| panic!("{expression} gave {text}")))
        };
        self.watch(50, expression).into_iter().map(point).collect()
    }

    /// Where the pet is at the start, and after each tick.
    pub fn path(&self, ticks: u64, lua: &str) -> Vec<DVec3> {
        [self.start].into_iter().chain(self.run(ticks, lua).trace().path("jo")).collect()
    }

    /// Where the pet is after so many ticks.
    pub fn end(&self, ticks: u64, lua: &str) -> DVec3 {
        self.path(ticks, lua)[ticks as usize]
    }
}

/// How far a path goes in each tick.
pub fn speeds(path: &[DVec3]) -> Vec<f64> {
    path.windows(2).map(|pair| pair[0].distance(pair[1])).collect()
}

/// The least and the greatest of a measure of some points.
pub fn span(points: &[DVec3], measure: impl Fn(DVec3) -> f64) -> (f64, f64) {
    points.iter().map(|&at| measure(at)).fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)))
}

/// Asserts that the measures keep between two bounds, and come within a quarter of the range of each.
#[track_caller]
pub fn assert_fills((low, high): (f64, f64), least: f64, most: f64) {
    let slack = (most - least) / 4.0 + 1e-3;
    let fills = (least - 1e-3..=least + slack).contains(&low) && (most - slack..=most + 1e-3).contains(&high);
    assert!(fills, "{low} to {high} does not fill {least} to {most}");
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-3, "{actual} is not {expected}");
}

#[track_caller]
pub fn assert_near(actual: DVec3, expected: [f64; 3], within: f64) {
    assert!(actual.distance(expected.into()) <= within, "{actual} is not within {within} of {expected:?}");
}
