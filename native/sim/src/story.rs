//! A scene told in sentences.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use petmind_engine::content::Diagnostic;

use crate::minds::short;
use crate::mock::MockWorld;
use crate::scene::Scene;
use crate::sentence::sentence;
use crate::simulation::Simulation;
use crate::trace::{Effect, Entry, Happening, Node};
use crate::words::{count, number, point};

/// How often the story tells of the same thing before it only counts it.
const RETELLINGS: usize = 3;
/// Past this many lines, only the scene's own events and trouble are told, and for as many again, deaths.
const LONG: usize = 120;
/// How many pets, and how many failing callbacks, the ending describes.
const SUMMED_UP: usize = 12;

/// Tells a scene as it plays. What repeats is told three times after each of the scene's own events, and then only counted.
#[derive(Default)]
pub struct Story {
    told: BTreeMap<String, usize>,
    lines: usize,
    untold: usize,
    warnings: usize,
    /// How often each callback has failed.
    failures: BTreeMap<String, usize>,
    /// The callbacks and messages of the failures so far.
    mishaps: BTreeSet<(String, String)>,
    /// The tick at which each potion wears off, by who gave what to whom.
    potions: BTreeMap<String, u64>,
    pets: BTreeMap<String, Life>,
    /// The nodes worth telling of, by behavior and path.
    verbs: BTreeMap<(String, String), &'static str>,
}

/// States, options and actions that their author named say what a pet is up to. Other nodes are plumbing.
fn verb(node: &Node) -> Option<&'static str> {
    match node.kind {
        "state" => Some("enters"),
        "option" => Some("chooses"),
        "action" if node.name != node.kind => Some("turns to"),
        _ => None,
    }
}

/// Whether the first of these entries is a death, or the blow that causes the death which follows it.
fn is_deadly(entries: &[Entry]) -> bool {
    match (&entries[0].event, entries.get(1).map(|next| &next.event)) {
        (Happening::Death { .. }, _) => true,
        (Happening::Effect(Effect { kind: "damage", target, .. }), Some(Happening::Death { name })) => {
            target.as_ref() == Some(name)
        }
        _ => false,
    }
}

#[derive(Default)]
struct Life {
    /// For each behavior, the ticks of its finished runs, and when its present run began.
    time: BTreeMap<String, (u64, Option<u64>)>,
    /// Behaviors that were preempted in this tick, by something that is about to start.
    interrupted: Vec<String>,
    /// Behaviors whose last run ended in a failure, so that starting is only another try.
    failing: BTreeSet<String>,
}

impl Story {
    /// The lines before the first tick.
    pub fn opening(scene: &Scene) -> String {
        let about = scene.about.as_ref().unwrap_or(&scene.source.path).trim();
        let seconds = number(scene.ticks as f64 / 20.0);
        let late = match scene.events.iter().filter(|cue| cue.tick > Some(scene.ticks)).count() {
            0 => String::new(),
            late => format!(". That is too short for {}", count(late, "event")),
        };
        format!("{}\n{} ticks ({seconds} s), seed {}{late}\n\n  tick\n", printable(about), scene.ticks, scene.seed)
    }

    /// The lines for one tick's entries.
    pub fn tell(&mut self, simulation: &Simulation, entries: &[Entry]) -> String {
        let mut text = String::new();
        self.pets.values_mut().for_each(|life| life.interrupted.clear());
        for (index, entry) in entries.iter().enumerate() {
            if let Happening::Failure { callback, message } = &entry.event {
                *self.failures.entry(callback.clone()).or_default() += 1;
                let warned = entries
                    .get(index + 1)
                    .is_some_and(|next| matches!(&next.event, Happening::Warning { text } if text.contains(callback)));
                // Messages can differ without end, and a long story has no room for them.
                if self.lines >= LONG || !self.mishaps.insert((callback.clone(), message.clone())) || warned {
                    continue;
                }
            }
            let Some((topic, mut line)) = self.line(entry) else { continue };
            if let Happening::Warning { text } = &entry.event {
                line.extend(simulation.excerpt(text).iter().map(|shown| format!("\n  {shown}")));
            }
            let told = self.told.entry(topic).or_default();
            *told += 1;
            let vital = matches!(entry.event, Happening::Scene { .. } | Happening::Warning { .. });
            let deadly = self.lines < 2 * LONG && is_deadly(&entries[index..]);
            if vital || deadly || (*told <= RETELLINGS && self.lines < LONG) {
                self.lines += 1;
                let _ = writeln!(text, "{:>6}  {}", entry.tick, printable(&line).replace('\n', "\n        "));
            } else {
                self.untold += 1;
            }
        }
        text
    }

    /// What an entry is about, for telling repeats, and its line.
    fn line(&mut self, entry: &Entry) -> Option<(String, String)> {
        if let Happening::Outline { behavior, nodes } = &entry.event {
            let told = nodes.iter().filter_map(|node| Some(((behavior.clone(), node.path.clone()), verb(node)?)));
            self.verbs.extend(told);
        }
        let (mut line, pet) = (sentence(entry)?, entry.pet.clone().unwrap_or_default());
        let mut topic = line.clone();
        match &entry.event {
            Happening::Start { behavior } => {
                let life = self.pets.entry(pet).or_default();
                life.time.entry(behavior.clone()).or_default().1 = Some(entry.tick);
                (!life.failing.contains(behavior)).then_some(())?;
                if !life.interrupted.is_empty() {
                    line = format!("{line}, breaking off {}", std::mem::take(&mut life.interrupted).join(" and "));
                }
            }
            Happening::Stop { behavior, reason } => {
                let life = self.pets.entry(pet).or_default();
                let (total, since) = life.time.entry(behavior.clone()).or_default();
                let lasted = since.take().map_or(0, |since| entry.tick - since);
                *total += lasted;
                if *reason == "callback_failed" {
                    life.failing.insert(behavior.clone());
                } else {
                    life.failing.remove(behavior);
                }
                life.interrupted.extend((*reason == "preempted").then(|| short(behavior).to_owned()));
                (*reason == "completed").then_some(())?;
                line = format!("{line} after {} s", number(lasted as f64 / 20.0));
            }
            Happening::Effect(Effect { kind: "particles" | "swing" | "stop_animation", .. }) => return None,
            Happening::Effect(Effect { kind: "potion", amount, ticks, .. }) => {
                let until = entry.tick + u64::from(ticks.unwrap_or(0));
                let last = self.potions.insert(format!("{line} {amount:?}"), until);
                last.is_none_or(|last| last < entry.tick).then_some(())?;
            }
            Happening::Effect(effect) => topic = format!("{pet} {} {:?} {:?}", effect.kind, effect.target, effect.name),
            Happening::Console { .. } if entry.tick == 0 => return None,
            Happening::Node { behavior, path, name, status } => {
                let verb = self.verbs.get(&(behavior.clone(), path.clone())).filter(|_| *status == "running")?;
                line = format!("{pet} {verb} \"{name}\"");
                topic.clone_from(&line);
            }
            Happening::Scores { .. } => return None,
            Happening::Scene { .. } => self.told.clear(),
            Happening::Warning { .. } => self.warnings += 1,
            _ => {}
        }
        Some((topic, line))
    }

    /// Where each pet ended up, and what it spent its time on.
    pub fn ending(&self, world: &MockWorld) -> String {
        let mut lines = vec![String::new()];
        for (pet, body) in world.pets().take(SUMMED_UP) {
            let owner = pet.owner.and_then(|id| world.by_id(id));
            let owner = owner.filter(|owner| owner.is_present() && owner.location.world == body.location.world);
            let company = owner.map_or_else(String::new, |owner| {
                format!(", {:.1} blocks from {}", owner.location.at.distance(body.location.at), owner.name)
            });
            let time = self.pets.get(&pet.name).into_iter().flat_map(|life| &life.time);
            let mut time: Vec<_> =
                time.map(|(id, (total, since))| (total + since.map_or(0, |since| world.tick() - since), id)).collect();
            time.sort_by_key(|(ticks, _)| std::cmp::Reverse(*ticks));
            let time: Vec<_> =
                time.iter().map(|(ticks, id)| format!("{} {:.1} s", short(id), *ticks as f64 / 20.0)).collect();
            let spent = if time.is_empty() { "nothing".to_owned() } else { time.join(", ") };
            lines.push(format!("{} ends at {}{company}. It ran {spent}.", pet.name, point(body.location.at)));
        }
        let others = world.pets().count().saturating_sub(SUMMED_UP);
        lines.extend((others > 0).then(|| format!("And {}.", count(others, "other pet"))));
        let failed = self.failures.iter().take(SUMMED_UP);
        lines.extend(failed.map(|(callback, times)| format!("{} failed {}.", short(callback), count(*times, "time"))));
        let failures = count(self.failures.values().sum(), "failed callback");
        lines.push(format!("{}, {failures}.", count(self.warnings, "warning")));
        let untold =
            format!("Left out for brevity: {}. --trace and --html have everything.", count(self.untold, "line"));
        lines.extend((self.untold > 0).then_some(untold));
        printable(&(lines.join("\n") + "\n"))
    }
}

/// A finding for a terminal: the console's own line, then the source line with its marker.
pub fn show(diagnostic: &Diagnostic) -> String {
    let excerpt = excerpt(diagnostic).into_iter().map(|line| format!("\n  {line}"));
    std::iter::once(diagnostic.to_string()).chain(excerpt).collect()
}

/// A finding's source line and marker, when it may show them.
pub(crate) fn excerpt(diagnostic: &Diagnostic) -> Vec<String> {
    let in_gutter = |line: &&str| line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with("| ");
    diagnostic.render(false).lines().filter(in_gutter).map(str::to_owned).collect()
}

/// Text from modules and scenes must not send escape codes to a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ")
}
