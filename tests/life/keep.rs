//! What the tests here share: a plain species, two players, and ways to look at their pets.

use petmind_engine::pets::PetRecord;
use petmind_engine::world::{DVec3, Menu, Uuid};
use petmind_sim::Simulation;
use petmind_sim::mock::{Creature, Person, Puppet};

pub const PUP_FILE: &str = "species/pup.pet.yml";

/// It stands still, so that only the rules under test move it.
pub const PUP: &str = "
name: Pup
body: WOLF
locomotion: GROUNDED
icon: BONE
tamingFood: [BONE]
breedingFood: [BEEF]
tameChance: 1
mutationChance: 0
babyGrowthMinutes: 0.5
breedingCooldownMinutes: 0.25
loveSeconds: 5
behaviors: []
variants: [brown, grey]
wildSpawn: { enabled: false }
";

const PLAYERS: &str = "
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
  - { name: Sam, at: [4.5, 64, 4.5] }
";

/// A scene with Alex, who is an operator, Sam and the pup, one tick in.
pub fn start(scene: &str) -> Simulation {
    start_with(scene, PUP)
}

pub fn start_with(scene: &str, pup: &str) -> Simulation {
    let mut simulation = Simulation::new(&format!("{PLAYERS}\n{scene}"), &[(PUP_FILE, pup)]);
    simulation.run(1);
    assert_eq!(simulation.trace().warnings(), [""; 0]);
    simulation
}

/// The pup's file with some keys replaced or added.
pub fn pup_with(lines: &str) -> String {
    let replaced = |line: &&str| lines.lines().any(|new| new.split(':').next() == line.split(':').next());
    PUP.lines().filter(|line| !replaced(line)).chain(lines.lines()).map(|line| format!("{line}\n")).collect()
}

pub trait Keeping {
    fn sim(&self) -> &Simulation;

    /// Applies an event and plays the tick that hears of it.
    fn act(&mut self, event: &str) -> &mut Self;

    /// Gives a player pups from the console.
    fn give(&mut self, player: &str, count: usize) -> &mut Self;

    fn id(&self, name: &str) -> Uuid {
        self.body(name).id
    }

    #[track_caller]
    fn body(&self, name: &str) -> &Creature {
        self.sim().world.creature(name).unwrap_or_else(|| panic!("{name} is not in the world"))
    }

    fn at(&self, name: &str) -> DVec3 {
        self.body(name).location.at
    }

    fn puppet(&self, name: &str) -> &Puppet {
        self.body(name).puppet().unwrap()
    }

    fn person(&self, name: &str) -> &Person {
        self.body(name).person().unwrap()
    }

    fn menu(&self, name: &str) -> &Menu {
        self.person(name).menu.as_ref().expect("an open menu")
    }

    /// The last chat line that a player got.
    fn heard(&self, name: &str) -> &str {
        self.sim().trace().chat(name).last().copied().unwrap_or_default()
    }

    /// Every body in the world, sorted by name, also those in chunks that are not loaded.
    fn bodies(&self) -> Vec<&str> {
        let bodies = self.sim().world.creatures().filter(|creature| creature.puppet().is_some());
        let mut names: Vec<_> = bodies.map(|creature| creature.name.as_str()).collect();
        names.sort_unstable();
        names
    }

    /// The pets that the store has for a player, or the wild ones, oldest first.
    fn stored(&self, owner: Option<&str>) -> Vec<PetRecord> {
        let rows = self.sim().store.rows().into_iter().filter(|row| row.removed_at.is_none());
        let mut records: Vec<_> = rows.filter_map(|row| row.record().ok()).collect();
        records.retain(|record| record.owner == owner.map(|name| self.id(name)));
        records.sort_by_key(|record| record.since);
        records
    }

    fn owned(&self, owner: &str) -> Vec<PetRecord> {
        self.stored(Some(owner))
    }
}

impl Keeping for Simulation {
    fn sim(&self) -> &Simulation {
        self
    }

    #[track_caller]
    fn act(&mut self, event: &str) -> &mut Self {
        self.cue(event).run(1)
    }

    fn give(&mut self, player: &str, count: usize) -> &mut Self {
        for _ in 0..count {
            self.command("console", &format!("/fmm givepet {player} pup brown"));
        }
        self.run(1)
    }
}

/// Restarts the server some days later.
pub fn come_back_after(simulation: &mut Simulation, days: u64) {
    use petmind_engine::content::Folder;
    use petmind_engine::pets::{DAY, SIMULATED_START};
    use petmind_engine::{Engine, Options};

    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("species")).unwrap();
    std::fs::write(folder.path().join(PUP_FILE), PUP).unwrap();
    let content = Folder { dir: Some(folder.path().to_owned()), ..Folder::default() };
    let mut options = Options::simulated(simulation.config.clone(), content, simulation.store.clone(), 1);
    options.start_time = Some(SIMULATED_START + days * DAY);
    simulation.engine.shutdown(&mut simulation.world);
    simulation.engine = Engine::start(options, &mut simulation.world);
    simulation.run(1);
}

#[track_caller]
pub fn assert_says(lines: &[impl AsRef<str> + std::fmt::Debug], wanted: &str) {
    assert!(lines.iter().any(|line| line.as_ref().contains(wanted)), "none of {lines:?} says {wanted:?}");
}
