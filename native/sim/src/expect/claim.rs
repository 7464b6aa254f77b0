//! Which claim an expectation makes, and whether it is well formed.

use petmind_engine::content::suggestion;
use petmind_engine::world::Registry;

use super::Expectation;
use crate::game;
use crate::mock::BlockState;
use crate::scene::Cast;
use crate::trace::Effect;

const STOP_REASONS: [&str; 5] = ["completed", "preempted", "callback_failed", "entity_removed", "handle_closed"];

/// How a claim is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    /// True or false after each tick.
    Fact,
    /// Matched against entries of the trace.
    Happening,
    /// Summed over the ticks.
    Total,
}

/// Who a claim has to be about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum About {
    Pet,
    Player,
    Someone,
    PetOrAny,
    PlayerOrAny,
    Nobody,
}

/// A key that makes a claim, and the keys that may narrow it.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub key: &'static str,
    pub sort: Sort,
    about: About,
    narrowed_by: &'static [&'static str],
}

impl Expectation {
    fn claims(&self) -> Vec<Claim> {
        use {About::*, Sort::*};
        let counts = self.pets.is_some();
        let table: [(bool, &str, Sort, About, &[&str]); 32] = [
            (self.runs.is_some(), "runs", Fact, Pet, &[]),
            (self.never_runs.is_some(), "never_runs", Fact, Pet, &[]),
            (self.waits.is_some(), "waits", Fact, Pet, &["because"]),
            (self.near.is_some(), "near", Fact, Someone, &["within"]),
            (self.far.is_some(), "far", Fact, Someone, &["beyond"]),
            (self.faces.is_some(), "faces", Fact, Someone, &[]),
            (self.height.is_some(), "height", Fact, Someone, &[]),
            (self.health.is_some(), "health", Fact, Someone, &[]),
            (self.scale.is_some(), "scale", Fact, Someone, &[]),
            (self.in_water.is_some(), "in_water", Fact, Someone, &[]),
            (self.on_ground.is_some(), "on_ground", Fact, Someone, &[]),
            (self.present.is_some(), "present", Fact, Someone, &[]),
            (self.world.is_some() && self.block.is_none(), "world", Fact, Someone, &[]),
            (self.potion.is_some(), "potion", Fact, Someone, &[]),
            (self.memory.is_some(), "memory", Fact, Pet, &["value"]),
            (counts, "pets", Fact, Nobody, &["species", "variant", "wild"]),
            (self.owner.is_some() && !counts, "owner", Fact, Pet, &[]),
            (self.has.is_some(), "has", Fact, Player, &["amount"]),
            (self.block.is_some(), "block", Fact, Nobody, &["at"]),
            (self.travels.is_some(), "travels", Total, Someone, &[]),
            (self.starts.is_some(), "starts", Happening, PetOrAny, &[]),
            (self.stops.is_some(), "stops", Happening, PetOrAny, &["reason"]),
            (self.effect.is_some(), "effect", Happening, PetOrAny, &["target", "name", "amount"]),
            (self.chat.is_some(), "chat", Happening, PlayerOrAny, &[]),
            (self.action_bar.is_some(), "action_bar", Happening, PlayerOrAny, &[]),
            (self.menu.is_some(), "menu", Happening, PlayerOrAny, &[]),
            (self.print.is_some(), "print", Happening, PetOrAny, &[]),
            (self.console.is_some(), "console", Happening, Nobody, &[]),
            (self.warning.is_some(), "warning", Happening, Nobody, &[]),
            (self.failure.is_some(), "failure", Happening, PetOrAny, &[]),
            (self.node.is_some(), "node", Happening, PetOrAny, &["status"]),
            (self.prefers.is_some(), "prefers", Happening, PetOrAny, &["target"]),
        ];
        let made = table.into_iter().filter(|row| row.0);
        made.map(|(_, key, sort, about, narrowed_by)| Claim { key, sort, about, narrowed_by }).collect()
    }

    pub(super) fn claim(&self) -> Claim {
        self.claims()[0]
    }

    fn narrowing_keys(&self) -> impl Iterator<Item = &'static str> {
        let table = [
            (self.because.is_some(), "because"),
            (self.within.is_some(), "within"),
            (self.beyond.is_some(), "beyond"),
            (self.value.is_some(), "value"),
            (self.species.is_some(), "species"),
            (self.variant.is_some(), "variant"),
            (self.wild.is_some(), "wild"),
            (self.at.is_some(), "at"),
            (self.reason.is_some(), "reason"),
            (self.target.is_some(), "target"),
            (self.name.is_some(), "name"),
            (self.amount.is_some(), "amount"),
            (self.status.is_some(), "status"),
        ];
        table.into_iter().filter_map(|(given, key)| given.then_some(key))
    }

    pub(super) fn subject(&self) -> Option<&str> {
        self.pet.as_deref().or(self.player.as_deref()).or(self.mob.as_deref())
    }

    /// The behavior that it names.
    pub(super) fn behavior(&self) -> Option<&str> {
        [&self.runs, &self.never_runs, &self.waits, &self.starts, &self.stops].into_iter().find_map(Option::as_deref)
    }

    pub(super) fn is_denial(&self) -> bool {
        self.never || self.never_runs.is_some()
    }

    /// The first and last tick that it looks at. Without any given, a fact other than `runs` is about the end.
    pub(super) fn window(&self, last: u64) -> [u64; 2] {
        let at_the_end = self.claim().sort == Sort::Fact && !self.is_denial() && self.runs.is_none();
        let given = self.tick.map(|tick| [tick; 2]).or(self.between).or(self.throughout);
        given.unwrap_or([if at_the_end { last } else { 0 }, last])
    }

    pub(crate) fn check(&self, cast: &Cast<'_>) -> Result<(), String> {
        let claim = match self.claims()[..] {
            [claim] => claim,
            [] => return Err("this expects nothing; add a claim such as `runs`, `near` or `effect`".to_owned()),
            [one, other, ..] => return Err(format!("`{}` and `{}` need an entry each", one.key, other.key)),
        };
        if let Some(key) = self.narrowing_keys().find(|key| !claim.narrowed_by.contains(key)) {
            return Err(format!("`{key}` does not go with `{}`", claim.key));
        }
        self.check_subject(claim, cast)?;
        self.check_timing(claim)?;
        self.check_names(cast)
    }

    fn check_subject(&self, claim: Claim, cast: &Cast<'_>) -> Result<(), String> {
        let given = (self.pet.is_some(), self.player.is_some(), self.mob.is_some());
        let (fits, wanted) = match claim.about {
            About::Pet => (given == (true, false, false), "needs a `pet`"),
            About::Player => (given == (false, true, false), "needs a `player`"),
            About::Someone => {
                (<[bool; 3]>::from(given).iter().filter(|it| **it).count() == 1, "needs one `pet`, `player` or `mob`")
            }
            About::PetOrAny => (!given.1 && !given.2, "can be about a `pet` only"),
            About::PlayerOrAny => (!given.2, "cannot be about a `mob`"),
            About::Nobody => (given == (false, false, false), "takes no `pet`, `player` or `mob`"),
        };
        if !fits {
            return Err(format!("`{}` {wanted}", claim.key));
        }
        let pet = self.pet.as_ref().filter(|pet| !cast.is_group(pet));
        let roles = [
            ("pet", pet),
            ("player", self.player.as_ref()),
            ("player", self.owner.as_ref()),
            ("mob", self.mob.as_ref()),
        ];
        roles.into_iter().try_for_each(|(role, name)| name.map_or(Ok(()), |name| cast.knows(Some(role), name)))
    }

    fn check_timing(&self, claim: Claim) -> Result<(), String> {
        let windows = usize::from(self.tick.is_some()) + self.between.iter().chain(&self.throughout).count();
        let ranges = [self.times, self.height, self.health, self.scale, self.pets, self.travels, self.amount];
        let backwards = ranges.iter().flatten().any(|range| range.bounds()[0] > range.bounds()[1])
            || self.between.or(self.throughout).is_some_and(|[from, to]| from > to);
        Err(match claim.sort {
            _ if windows > 1 => "give only one of `tick`, `between` and `throughout`".to_owned(),
            _ if backwards => "a range is [least, most], with the smaller number first".to_owned(),
            _ if self.never && self.never_runs.is_some() => "`never_runs` already says `never`".to_owned(),
            Sort::Happening if self.throughout.is_some() && !self.never => {
                format!("`{}` happens at single ticks; use `between`", claim.key)
            }
            Sort::Happening if self.times.is_some() && self.never => "give `times` or `never`, not both".to_owned(),
            Sort::Fact | Sort::Total if self.times.is_some() => format!("`times` does not go with `{}`", claim.key),
            Sort::Total if self.never => "`never` does not go with `travels`; give a range from 0".to_owned(),
            _ => return Ok(()),
        })
    }

    /// A misspelt name would make a `never` pass for the wrong reason.
    fn check_names(&self, cast: &Cast<'_>) -> Result<(), String> {
        for (given, known) in [(&self.effect, &Effect::kinds()[..]), (&self.reason, &STOP_REASONS[..])] {
            if let Some(word) = given.as_deref().filter(|word| !known.contains(word)) {
                return Err(format!("`{word}` is not known here. {}", suggestion(word, known.iter().copied())));
            }
        }
        for (given, registry) in [(&self.potion, Registry::Effect), (&self.has, Registry::Item)] {
            given.as_ref().map(|name| game::resolve(registry, name)).transpose()?;
        }
        if let Some(block) = &self.block {
            block.parse::<BlockState>()?;
            self.at.ok_or("`block` needs `at`")?;
        }
        if let (Some(_), Some(target)) = (&self.effect, &self.target) {
            cast.knows(None, target)?;
        }
        cast.world(&self.world)?;
        self.near.iter().chain(&self.far).chain(&self.faces).try_for_each(|place| cast.place(place))
    }
}
