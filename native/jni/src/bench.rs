//! For `cargo xtask bench`: what a measurement needs and no server may do, as console commands that start with `bench`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use petmind_engine::world::{DVec3, Host, Level, Location, PetId, Sender, Text, Uuid};
use petmind_engine::{Engine, ScenePet};

/// Calls from Java into the library.
pub static DOWNCALLS: Counter = Counter(AtomicU64::new(0));
/// Calls from the library to a Java method.
pub static UPCALLS: Counter = Counter(AtomicU64::new(0));

/// A count that one thread keeps.
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add_one(&self) {
        self.0.store(self.0.load(Relaxed) + 1, Relaxed);
    }
}

/// Runs the words after `bench`. A failure is logged as a warning, which ends the benchmark.
pub fn run(engine: &mut Engine, host: &mut dyn Host, words: &[String]) {
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    if obey(engine, host, &words).is_none() {
        host.log(Level::Warning, &format!("bench {} failed", words.first().unwrap_or(&"")));
    }
}

fn obey(engine: &mut Engine, host: &mut dyn Host, words: &[&str]) -> Option<()> {
    let mut tell = |name: &str, count: u64| host.tell(Sender::Console, &Text::plain(&format!("{name} {count}")));
    match words {
        ["lift"] => engine.minds_mut()?.lift_tick_budget(),
        ["forget"] => engine.minds_mut()?.forget_longest_wait(),
        ["interpret"] => engine.minds_mut()?.forgo_shortcuts(),
        ["seed", seed] => engine.minds_mut()?.reseed(seed.parse().ok()?),
        ["calls"] => {
            let counts = engine.minds_mut()?.call_counts();
            counts.iter().filter(|(name, _)| !name.ends_with(".load")).for_each(|(name, count)| tell(name, *count));
        }
        ["crossings"] => {
            tell("down", DOWNCALLS.0.load(Relaxed));
            tell("up", UPCALLS.0.load(Relaxed));
        }
        ["place", species, pets @ ..] => pets.iter().try_for_each(|pet| place(engine, host, species, pet))?,
        _ => return None,
    }
    Some(())
}

/// `pet` is `ID OWNER X Y Z` in the first world, with `wild` for no owner.
fn place(engine: &mut Engine, host: &mut dyn Host, species: &str, pet: &str) -> Option<()> {
    let [id, owner, x, y, z] = pet.split(' ').collect::<Vec<_>>()[..] else { return None };
    let owner = if owner == "wild" { None } else { Some(Uuid::try_parse(owner).ok()?) };
    let at = Location::new(host.worlds().first()?.id, DVec3::new(x.parse().ok()?, y.parse().ok()?, z.parse().ok()?));
    let (id, species) = (PetId(Uuid::try_parse(id).ok()?), species.to_owned());
    engine.place(host, ScenePet { id, species, variant: None, owner, at, staying: false, baby: false }).ok()
}
