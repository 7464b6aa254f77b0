//! Whom a pet is up against: its owner's aggressors, or the player who has hit a wild one.

use super::Cx;
use super::catalog::Kind::{Number, Place, Sensed};
use super::catalog::{Kind, Member};
use super::plain::{Parameter, Run, optional, query};
use crate::runtime::state::{PLAYER_WIDTH, Threat, within_reach};
use crate::world::{DVec3, GameMode, Location, Player, Uuid};

/// How far from the owner, on each axis, an aggressor is a threat.
const THREAT_RANGE: f64 = 16.0;
/// A pet that has stopped at a threat sets off again when that is beyond this reach.
const ENGAGED_REACH: f64 = 0.5;
const REACH: &[Parameter] = &[optional("reach", 0.0..=4.0, 0.0)];

pub(super) const PET: &[Member] = &[
    ("threat", Sensed(&query(None, &[], Run::MaybePoint(|cx, _| threat(cx))))),
    ("attacker", Place(|cx| attacker(cx).map(|player| middle(player.location, player.height)))),
    ("hurt_count", Number(|cx| cx.pet.fight.as_ref().filter(|_| cx.pet.is_wild()).map_or(0.0, |it| it.hits.into()))),
    (
        "touching_attacker",
        Kind::Plain(&query(None, REACH, Run::Flag(|cx, input| touched_attacker(cx, input.numbers[0]).is_some()))),
    ),
];

pub(super) fn middle(feet: Location, height: f64) -> Location {
    Location { at: feet.at + DVec3::Y * height / 2.0, ..feet }
}

fn attacker(cx: &Cx<'_>) -> Option<Player> {
    let player = cx.pet.fight.as_ref().filter(|_| cx.pet.is_wild())?.attacker(cx.tick())?;
    cx.shared.people().player(player).filter(|player| player.is_noticed() && player.location.world == cx.pet.world())
}

pub(super) fn touched_attacker(cx: &Cx<'_>, reach: f64) -> Option<Player> {
    attacker(cx).filter(|it| within_reach(&cx.live_body(), reach, it.location, PLAYER_WIDTH, it.height))
}

/// The aggressors of the pet's owner, with the pets of the players among them, less those that are being ignored.
pub(super) fn aggressors(cx: &Cx<'_>) -> Vec<Uuid> {
    let Some(owner) = cx.pet.role.owner else { return Vec::new() };
    let (feuds, tick) = (cx.shared.feuds(), cx.tick());
    let is_exempt = |id: Uuid| {
        let player = cx.shared.people().player(id);
        player.is_some_and(|it| it.vanished || matches!(it.game_mode, GameMode::Creative | GameMode::Spectator))
    };
    let with_pets = |id: Uuid| {
        let pets = cx.shared.roster().pets_of(id).iter().filter_map(|&slot| cx.entity_in(slot));
        [id].into_iter().chain(pets)
    };
    let is_ours = |id: Uuid| cx.pet_of(id).is_some_and(|(_, keeper)| keeper == Some(owner));
    let all = feuds.aggressors(owner, tick).filter(|&id| !is_exempt(id)).flat_map(with_pets);
    all.filter(|&id| !is_ours(id) && !feuds.is_ignored(owner, id, tick)).collect()
}

fn threat(cx: &mut Cx<'_>) -> Option<DVec3> {
    let (owner, from) = (cx.pet.living_owner().map(|owner| owner.location.at), cx.pet.at());
    let is_near = |at: DVec3| owner.is_some_and(|owner| (at - owner).abs().max_element() <= THREAT_RANGE);
    let near = aggressors(cx).into_iter().filter_map(|id| cx.opponent(Some(id))).filter(|it| is_near(it.location.at));
    let nearest = near.min_by(|a, b| a.location.at.distance(from).total_cmp(&b.location.at.distance(from)));
    let threat =
        nearest.map(|it| Threat { middle: middle(it.location, it.height).at, width: it.width, height: it.height });
    if threat.is_some() || cx.pet.fight.is_some() {
        let fight = cx.pet.fight.get_or_insert_default();
        (fight.threat, fight.engaged) = (threat, fight.engaged && threat.is_some());
    }
    threat.map(|threat| threat.middle)
}

/// Steers a pet that is sent to its threat or its attacker and has all but got there; false when it is not.
#[inline(never)]
pub(super) fn close_in(cx: &mut Cx<'_>, to: DVec3, cruise: f64) -> bool {
    let body = cx.live_body();
    if let Some(player) = attacker(cx).filter(|player| middle(player.location, player.height).at == to) {
        let terrain = &mut cx.shared.terrain(cx.host, body.location.world);
        return cx.pet.mover.walk_onto(terrain, &body, player.location.at, cruise, false);
    }
    let Some(fight) = &mut cx.pet.fight else { return false };
    fight.engaged = fight.threat.is_some_and(|Threat { middle, width, height }| {
        let feet = Location::new(body.location.world, middle - DVec3::Y * height / 2.0);
        middle == to && within_reach(&body, if fight.engaged { ENGAGED_REACH } else { 0.0 }, feet, width, height)
    });
    if fight.engaged {
        cx.pet.mover.halt();
        cx.pet.mover.look_at(to);
    }
    fight.engaged
}
