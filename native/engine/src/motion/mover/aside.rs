//! Moving an idle pet out of the way.

use super::{Goal, Mover};
use crate::content::{Locomotion, Species};
use crate::motion::ARRIVAL;
use crate::motion::manners;
use crate::motion::placement::Needs;
use crate::motion::space::Size;
use crate::motion::terrain::{Terrain, level_distance};
use crate::world::{Body, BodyId, DVec3, Player};

/// How many looks in a row must find a pet aimed at. Until then its owner can click it.
const AIMED_LOOKS: u8 = 4;
/// How many looks it skips after finding nowhere to go.
const SKIPPED_LOOKS: u8 = 10;
/// How far it goes at most, and how fast in blocks per tick.
const REACH: f64 = 6.0;
const PACE: f64 = 0.12;
/// A pet that is steered to a point this near, seen from above, is keeping its place.
const IN_PLACE: f64 = 0.5;

#[derive(Debug, Default)]
pub(super) struct Manners {
    aimed_looks: u8,
    skipped_looks: u8,
    /// Where its behavior wants it to be, and where it goes instead.
    pub aside: Option<Box<(DVec3, DVec3)>>,
}

impl Mover {
    /// Notes where a pet rests. An `idle` one that is in the way sets off for the nearest place that is not.
    pub(crate) fn mind_manners(
        &mut self,
        terrain: &mut Terrain<'_>,
        species: &Species,
        (id, body): (BodyId, &Body),
        owner: &Player,
        idle: bool,
    ) {
        let (at, size) = (body.location.at, Size::exact(body.width, body.height));
        let goal = self.manners.aside.as_ref().map(|aside| aside.1).or(self.goal.map(|goal| goal.to));
        let mut bound_for = goal.filter(|to| level_distance(*to, at) > IN_PLACE);
        let rests = idle && bound_for.is_none() && self.thrust.is_none() && self.locomotion != Locomotion::Stationary;

        let aimed_at = rests && manners::is_aimed_at(terrain, owner, size.at(at).grown(DVec3::splat(0.1)));
        self.manners.aimed_looks = if aimed_at { self.manners.aimed_looks.saturating_add(1) } else { 0 };
        self.manners.skipped_looks = self.manners.skipped_looks.saturating_sub(1);
        let in_the_way = (self.manners.aimed_looks >= AIMED_LOOKS && !is_being_offered(terrain, species, owner))
            || (rests && manners::is_taken(terrain, owner.id, id, size.at(at)));
        if in_the_way && self.manners.skipped_looks == 0 {
            let near = species.follow.distance.max(owner.location.at.distance(at));
            let eyes = owner.location.at + DVec3::Y * owner.eye_height;
            bound_for = Needs { locomotion: self.locomotion, size }.nearest(terrain, at, REACH, |terrain, to| {
                level_distance(to, at) > 2.0 * ARRIVAL
                    && to.distance(owner.location.at) <= near
                    && manners::is_out_of_the_way(terrain, owner, id, size.at(to))
                    && terrain.can_see(eyes, to + DVec3::Y * body.height / 2.0)
            });
            match (bound_for, self.goal.filter(|goal| goal.renewed)) {
                (None, _) => self.manners.skipped_looks = SKIPPED_LOOKS,
                (Some(to), Some(asked)) => self.manners.aside = Some(Box::new((asked.to, to))),
                (Some(to), None) => self.head_for(Goal { to, pace: PACE, renewed: true, lasting: true }),
            }
        }
        manners::take_place(terrain, owner.id, id, size.at(bound_for.unwrap_or(at)));
    }

    /// Sends a pet that has stepped aside there again, for as long as its behavior steers it back to where it was or to
    /// where it has just been on its way.
    #[inline(never)]
    pub(super) fn keep_aside(&mut self) {
        let Some(&(from, to)) = self.manners.aside.as_deref() else { return };
        let leads_back = |asked: DVec3| {
            let detour = level_distance(from, asked) + level_distance(asked, to) - level_distance(from, to);
            detour <= IN_PLACE && level_distance(asked, to) > IN_PLACE
        };
        match self.goal.as_mut().filter(|goal| leads_back(goal.to)) {
            Some(goal) => (goal.to, goal.pace) = (to, PACE),
            None => self.manners.aside = None,
        }
    }
}

/// Whether the owner holds something to use on this pet.
fn is_being_offered(terrain: &mut Terrain<'_>, species: &Species, owner: &Player) -> bool {
    terrain.host.held_item(owner.id).is_some_and(|item| {
        item.kind == "name_tag"
            || species.taming_food.contains(&item.kind)
            || species.breeding_food.contains(&item.kind)
    })
}
