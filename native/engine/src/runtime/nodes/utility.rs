//! Utility scoring: weighs every option against every target, and runs the best pair.

use std::collections::VecDeque;

use super::node::{Duty, Label, Leaf, Logic, exit_all};
use super::run::Ticked;
use super::{Interrupt, Node, Run, Status, holds};
use crate::lua::{Charge, Failure, Held, Ref};
use crate::observe::{Detail, Factors, Observation, Score};
use crate::runtime::callbacks::Failed;
use crate::runtime::state::{Claim, Identity};

/// The most targets of one option that are weighed.
const MAX_TARGETS: usize = 64;

/// How one option is scored.
pub(super) struct Scorer {
    pub targets: Option<Ref>,
    pub score: Leaf,
    pub allies: f64,
}

struct Pair {
    option: usize,
    target: Held,
    claim: Claim,
    score: f64,
    _memory: Charge,
}

/// A scoring, which may take several ticks when time is short.
#[derive(Default)]
struct Scoring {
    /// The options that have not been asked for their targets start here.
    next_option: usize,
    waiting: VecDeque<Pair>,
    scored: Vec<Pair>,
    /// Those of each scored pair, while tracing.
    factors: Vec<Factors>,
}

pub(super) struct Utility {
    /// Each option is a node around its `run`.
    options: Vec<Node>,
    scorers: Vec<Scorer>,
    interval: u64,
    jitter: f64,
    stickiness: f64,
    due: u64,
    scoring: Option<Scoring>,
    /// The pair that is running, and its `c.choice`.
    chosen: Option<(Pair, Held)>,
}

impl Utility {
    pub fn new(options: Vec<Node>, scorers: Vec<Scorer>, interval: u32, jitter: f64, stickiness: f64) -> Self {
        Self { options, scorers, interval: interval.into(), jitter, stickiness, due: 0, scoring: None, chosen: None }
    }

    fn pairs(&self, run: &mut Run<'_, '_>, option: usize) -> Result<VecDeque<Pair>, Failed> {
        let (label, pet) = (self.options[option].label(), &run.turn.cx.pet);
        let side = pet.role.owner.ok_or_else(|| pet.species().id.clone());
        let (sandbox, slot) = (&run.instance.sandbox, pet.slot);
        let pair = |target: Held, identity| {
            let claim = Claim { side: side.clone(), option: label.name.clone(), target: identity };
            // A list that has grown has as much room again, and a target is a reference or short text.
            let text = if let Held::Text(text) = &target { text.len() } else { 0 };
            let _memory = sandbox.charge_memory(2 * size_of::<Pair>() + claim.text() + text + Ref::BYTES)?;
            Ok::<_, Failure>(Pair { option, target, claim, score: 0.0, _memory })
        };
        let Some(targets) = &self.scorers[option].targets else {
            let only = pair(Held::Nil, Identity::None).map_err(|failure| run.refuse(label, "score", failure))?;
            return Ok([only].into());
        };
        let result = run.call(label, "targets", targets, None)?;
        if !holds(&result) {
            return Ok(VecDeque::new());
        }
        let pairs = run.scope(|scope| {
            let list = scope.open(&result).table()?;
            let targets = (1..=list.length().min(MAX_TARGETS) as u32)
                .map(|index| list.get(index))
                .filter(|target| !target.is_nil());
            let is_list = list.length() > 0 || list.entries(0).is_some();
            is_list.then(|| targets.map(|target| pair(scope.hold(target), Identity::of(target, slot))).collect())
        });
        let pairs: Result<_, _> =
            pairs.ok_or_else(|| run.reject(label, "targets", &result, "a list, as in { target }, or nil"))?;
        pairs.map_err(|failure| run.refuse(label, "targets", failure))
    }

    /// `None` rules the pair out.
    fn weigh(&self, run: &mut Run<'_, '_>, pair: &Pair) -> Result<Option<Factors>, Failed> {
        let (label, scorer) = (self.options[pair.option].label(), &self.scorers[pair.option]);
        let score = match scorer.targets {
            Some(_) => run.call(label, "score", &scorer.score.function, Some(&pair.target))?,
            None => run.call_leaf(label, "score", &scorer.score, Some(&Held::Nil))?,
        };
        let own = match score {
            Held::Number(score) if score > 0.0 => score.min(f64::MAX / 1e9),
            result if matches!(result, Held::Number(_)) || !holds(&result) => return Ok(None),
            result => return Err(run.reject(label, "score", &result, "a number, or nil to rule it out")),
        };
        let cx = &mut run.turn.cx;
        Ok(Some(Factors {
            own,
            jitter: if self.jitter > 0.0 { 1.0 + self.jitter * (2.0 * cx.pet.random.f64() - 1.0) } else { 1.0 },
            stickiness: if self.is_running(pair) { self.stickiness } else { 1.0 },
            allies: if cx.shared.choices().is_taken_by_another(&pair.claim, cx.pet.slot) { scorer.allies } else { 1.0 },
        }))
    }

    fn is_running(&self, pair: &Pair) -> bool {
        self.chosen
            .as_ref()
            .is_some_and(|(running, _)| running.option == pair.option && running.claim.target == pair.claim.target)
    }

    fn count(&self, run: &mut Run<'_, '_>, scoring: &mut Scoring) -> Result<(), Interrupt> {
        while !scoring.waiting.is_empty() || scoring.next_option < self.options.len() {
            run.pause_if_out_of_time()?;
            if let Some(pair) = scoring.waiting.pop_front() {
                if let Some(factors) = self.weigh(run, &pair)?.filter(|factors| factors.product() > 0.0) {
                    scoring.scored.push(Pair { score: factors.product(), ..pair });
                    scoring.factors.extend(run.turn.cx.is_tracing().then_some(factors));
                }
            } else {
                scoring.waiting = self.pairs(run, scoring.next_option)?;
                scoring.next_option += 1;
            }
        }
        scoring.scored.sort_by(|a, b| b.score.total_cmp(&a.score));
        scoring.factors.sort_by(|a, b| b.product().total_cmp(&a.product()));
        Ok(())
    }

    fn trace(run: &mut Run<'_, '_>, label: &Label, Scoring { scored, factors, .. }: &Scoring) {
        let score = |pair: &Pair| {
            let target = match &pair.claim.target {
                Identity::None => None,
                Identity::Spelled(text) => Some(text.clone()),
                Identity::Table(..) => Some("a table".to_owned()),
            };
            Score { name: pair.claim.option.to_string(), target, score: pair.score }
        };
        let options: Vec<_> = scored.iter().map(score).collect();
        let (behavior, path, options) = (&*run.behavior.id, &*label.path, &*options);
        run.turn.cx.observe(Observation::Scores { behavior, path, options });
        // A recording may have begun halfway through the count.
        let factors = if factors.len() == options.len() { &factors[..] } else { &[] };
        run.turn.cx.detail(Detail::Scores { behavior, path, options, factors });
    }

    /// Makes `best` the running pair, and exits the old one if it is another.
    fn choose(&mut self, run: &mut Run<'_, '_>, label: &Label, best: Pair) -> Result<(), Failed> {
        if self.is_running(&best) {
            self.withdraw(run);
        } else {
            self.exit(run, label)?;
        }
        let choice = run.scope(|scope| {
            let choice = scope.table(3).set("name", &*best.claim.option).set("score", best.score);
            Held::Ref(scope.keep(choice.set("target", scope.open(&best.target))))
        });
        run.turn.cx.shared.choices_mut().add(best.claim.clone(), run.turn.cx.pet.slot);
        self.chosen = Some((best, choice));
        Ok(())
    }

    fn withdraw(&mut self, run: &mut Run<'_, '_>) {
        if let Some((pair, _)) = self.chosen.take() {
            run.turn.cx.shared.choices_mut().withdraw(&pair.claim, run.turn.cx.pet.slot);
        }
    }

    /// Works on the running option with `c.choice` set; `None` when nothing is running.
    fn within_choice<T>(
        &mut self,
        run: &mut Run<'_, '_>,
        work: impl FnOnce(&mut [Node], &mut Run<'_, '_>) -> T,
    ) -> Option<T> {
        let (pair, choice) = self.chosen.as_ref()?;
        let outer = std::mem::replace(&mut run.turn.cx.choice, choice.clone());
        let result = work(&mut self.options[pair.option..=pair.option], run);
        run.turn.cx.choice = outer;
        Some(result)
    }
}

impl Logic for Utility {
    fn enter(&mut self, run: &mut Run<'_, '_>, _: &Label) -> Result<(), Failed> {
        self.due = run.tick();
        Ok(())
    }

    fn tick(&mut self, run: &mut Run<'_, '_>, label: &Label, resumed: bool) -> Ticked {
        if !resumed && run.tick() >= self.due {
            self.due += (run.tick() - self.due) / self.interval * self.interval + self.interval;
            self.scoring = Some(Scoring::default());
        }
        if let Some(mut scoring) = self.scoring.take() {
            if let Err(interrupt) = self.count(run, &mut scoring) {
                self.scoring = Some(scoring);
                return Err(interrupt);
            }
            if run.turn.cx.is_tracing() {
                Self::trace(run, label, &scoring);
            }
            let Some(best) = scoring.scored.into_iter().next() else { return Ok(Status::Failure) };
            self.choose(run, label, best)?;
        }
        self.within_choice(run, |option, run| option[0].tick(run)).unwrap_or(Ok(Status::Failure))
    }

    fn exit(&mut self, run: &mut Run<'_, '_>, _: &Label) -> Result<(), Failed> {
        let exited = self.within_choice(run, exit_all).unwrap_or(Ok(()));
        self.withdraw(run);
        self.scoring = None;
        exited
    }

    fn leaves(&mut self) -> Vec<(Duty, Option<&mut Leaf>)> {
        self.scorers.iter_mut().map(|it| (Duty::Score, it.targets.is_none().then_some(&mut it.score))).collect()
    }

    fn children(&self) -> &[Node] {
        &self.options
    }

    fn children_mut(&mut self) -> &mut [Node] {
        &mut self.options
    }
}
