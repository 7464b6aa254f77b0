//! Stings: a wild pet's on the players who touch it, and any pet's on hostile mobs in reach.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::harm::MAX_DAMAGE;
use super::{Cx, effects, perception};
use crate::lua::{Fault, NativeResult};
use crate::runtime::state::within_reach;
use crate::world::{DVec3, EntityAction, Location, Potion, Uuid};

pub(super) const PET: &[Member] =
    &[("sting_contacts", Method(sting_contacts)), ("sting_enemies", Method(sting_enemies))];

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
        cx.pet.stings.end_cooldowns(tick);
        for (victim, at) in victims {
            if cx.pet.stings.is_cooling_down(victim) || !cx.strike(victim, self.damage) {
                continue;
            }
            cx.pet.stings.cool_down(victim, tick + u64::from(self.cooldown));
            if let Some(effect) = &self.effect {
                cx.act(victim, EntityAction::AddPotion { effect, potion: self.potion, particles: true });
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

fn sting_contacts<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let sting = Sting::read(cx, args)?;
    let touches = cx.pet.stings.take_touches(cx.host.players(), &cx.pet.body, cx.shared.tick());
    if !args.get(1).is_truthy() || !cx.pet.is_wild() || !cx.shared.rules().wild_pets_can_sting {
        return give(0u32);
    }
    let players = touches.into_iter().filter_map(|id| cx.shared.people().player(id));
    let players = players.filter(|player| player.is_noticed() && player.location.world == cx.pet.world());
    let players: Vec<_> = players.collect();
    let reached = players.iter().filter(|player| cx.has_clear_line(player.location.at, player.height));
    let victims = reached.map(|player| (player.id, middle(player.location, player.height))).collect();
    give(sting.deliver(cx, victims))
}

fn sting_enemies<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (reach, sting) = (args.within(1, "reach", 0.0..=4.0)?, Sting::read(cx, args)?);
    let body = cx.live_body();
    let center = cx.middle();
    let near = perception::entities_near(cx, center, reach + body.width.max(body.height) / 2.0);
    let feet = |at| Location::new(body.location.world, at);
    let enemies = near.iter().filter(|mob| {
        let in_reach = cx.is_hostile(mob) && within_reach(&body, reach, feet(mob.at), mob.width, mob.height);
        in_reach && !cx.is_spared(mob) && cx.has_clear_line(mob.at, mob.height)
    });
    let victims = enemies.map(|mob| (mob.id, middle(feet(mob.at), mob.height))).collect();
    give(sting.deliver(cx, victims))
}
