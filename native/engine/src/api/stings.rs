//! Stings: a wild pet's on the players who touch it, and any pet's on hostile mobs in reach.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::harm::MAX_DAMAGE;
use super::{Cx, effects};
use crate::lua::{Fault, Outcome};
use crate::world::{Body, DVec3, Deed, Location, Player, Potion, Uuid};

/// How long a touch counts.
const TOUCH_TICKS: u64 = 20;
/// The most victims that a pet remembers. A cooldown can outlast any number of them.
const MAX_COOLDOWNS: usize = 1024;
const PLAYER_WIDTH: f64 = 0.6;

pub(super) const PET: &[Member] =
    &[("sting_contacts", Method(sting_contacts)), ("sting_enemies", Method(sting_enemies))];

/// Who has touched a pet, and whom it has stung.
pub struct Stinger {
    /// Touches are tracked only for a pet whose modules may ask for them.
    alert: bool,
    /// Each with the tick of the last touch.
    touches: Vec<(Uuid, u64)>,
    /// Each with the tick from which it can be stung again.
    cooldowns: Vec<(Uuid, u64)>,
}

/// Whether a box with its feet at `at` comes within `reach` of a body's box.
fn within_reach(body: &Body, reach: f64, at: Location, width: f64, height: f64) -> bool {
    let (offset, side) = (at.at - body.location.at, (body.width + width) / 2.0 + reach);
    let level = offset.y < body.height + reach && -offset.y < height + reach;
    at.world == body.location.world && offset.x.abs() < side && offset.z.abs() < side && level
}

impl Stinger {
    pub fn new(alert: bool) -> Self {
        Self { alert, touches: Vec::new(), cooldowns: Vec::new() }
    }

    pub fn note_touches(&mut self, players: &[Player], body: &Body, tick: u64) {
        if !self.alert {
            return;
        }
        self.touches.retain(|&(_, when)| tick - when < TOUCH_TICKS);
        for player in
            players.iter().filter(|player| within_reach(body, 0.0, player.location, PLAYER_WIDTH, player.height))
        {
            self.touches.retain(|&(id, _)| id != player.id);
            self.touches.push((player.id, tick));
        }
    }
}

struct Sting {
    effect: Option<String>,
    potion: Potion,
    damage: f64,
    cooldown: u32,
}

impl Sting {
    /// Both calls end in the same five arguments.
    fn read(cx: &mut Cx<'_>, args: &Args<'_, '_>) -> Result<Self, Fault> {
        let (potion, damage) = (effects::potion(args, 3)?, args.within(5, "damage", 0.0..=MAX_DAMAGE)?);
        let cooldown = args.whole(6, "cooldown", 1..=u32::MAX)?;
        Ok(Self { effect: effects::effect(cx, args, 2)?, potion, damage, cooldown })
    }

    /// Stings those that it can, and counts them. Each victim comes with the middle of its box.
    fn deliver(&self, cx: &mut Cx<'_>, victims: Vec<(Uuid, Location)>) -> u32 {
        let (tick, mut stung) = (cx.tick(), 0);
        cx.pet.stinger.cooldowns.retain(|&(_, until)| until > tick);
        for (victim, at) in victims {
            if cx.pet.stinger.cooldowns.iter().any(|&(id, _)| id == victim) || !cx.strike(victim, self.damage) {
                continue;
            }
            if cx.pet.stinger.cooldowns.len() == MAX_COOLDOWNS {
                cx.pet.stinger.cooldowns.remove(0);
            }
            cx.pet.stinger.cooldowns.push((victim, tick + u64::from(self.cooldown)));
            if let Some(effect) = &self.effect {
                cx.act(victim, Deed::AddPotion { effect, potion: self.potion, particles: true });
            }
            cx.show_particles(at, "electric_spark", 8);
            stung += 1;
        }
        if stung > 0 {
            cx.make_sound("entity.bee.sting", 0.7, 1.2);
            if !cx.pet.role.baby {
                cx.animate("attack", false);
            }
        }
        stung
    }
}

fn middle(feet: Location, height: f64) -> Location {
    Location { at: feet.at + DVec3::Y * height / 2.0, ..feet }
}

fn sting_contacts<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let sting = Sting::read(cx, args)?;
    if !std::mem::replace(&mut cx.pet.stinger.alert, true) {
        cx.pet.stinger.note_touches(cx.host.players(), &cx.pet.body, cx.commons.tick);
    }
    let touches = std::mem::take(&mut cx.pet.stinger.touches);
    if !args.get(1).is_truthy() || !cx.pet.is_wild() || !cx.commons.rules.wild_pets_can_sting {
        return give(0u32);
    }
    let players = touches.into_iter().filter_map(|(id, _)| cx.commons.people.player(id));
    let players = players.filter(|player| player.is_noticed() && player.location.world == cx.pet.world());
    let victims = players.map(|player| (player.id, middle(player.location, player.height))).collect();
    give(sting.deliver(cx, victims))
}

fn sting_enemies<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> Outcome<'s> {
    let (reach, sting) = (args.within(1, "reach", 0.0..=4.0)?, Sting::read(cx, args)?);
    let body = cx.live_body();
    let near = cx.entities_near(cx.middle(), reach + body.width.max(body.height) / 2.0);
    let enemies =
        near.iter().filter(|mob| cx.is_hostile(mob) && within_reach(&body, reach, mob.location, mob.width, mob.height));
    let victims = enemies.map(|mob| (mob.id, middle(mob.location, mob.height))).collect();
    give(sting.deliver(cx, victims))
}
