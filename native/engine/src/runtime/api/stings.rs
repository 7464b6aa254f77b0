//! Stings: a wild pet's on the players who touch or have hit it, and any pet's on enemies in reach.

use super::args::{Args, give};
use super::catalog::Kind::Method;
use super::catalog::Member;
use super::fights::{self, middle};
use super::harm::MAX_DAMAGE;
use super::{Cx, appearance, effects, nearby};
use crate::lua::{Fault, NativeResult};
use crate::runtime::state::within_reach;
use crate::world::{EntityAction, Location, Potion, Registry, Uuid};

pub(super) const PET: &[Member] = &[
    ("sting_contacts", Method(sting_contacts)),
    ("sting_enemies", Method(sting_enemies)),
    ("strike_attacker", Method(strike_attacker)),
];

const PARTICLES: u32 = 8;

enum Effect {
    Potion(String),
    Freeze,
}

impl Effect {
    fn read(cx: &mut Cx<'_>, args: &Args<'_, '_>, position: usize) -> Result<Option<Self>, Fault> {
        if args.name_or_none(position, "effect")?.is_some_and(|name| name.eq_ignore_ascii_case("freeze")) {
            return Ok(Some(Self::Freeze));
        }
        Ok(effects::effect(cx, args, position)?.map(Self::Potion))
    }
}

struct Victim {
    id: Uuid,
    middle: Location,
    /// It is stung only for being an aggressor, and may be a player or someone's pet.
    sparing: bool,
}

struct Sting {
    effect: Option<Effect>,
    potion: Potion,
    damage: f64,
    cooldown: u32,
}

impl Sting {
    /// Arguments 2 to 6 are the same in every call.
    fn read(cx: &mut Cx<'_>, args: &Args<'_, '_>) -> Result<Self, Fault> {
        let (potion, damage) = (effects::potion(args, 3)?, args.within(5, "damage", 0.0..=MAX_DAMAGE)?);
        let cooldown = args.whole(6, "cooldown", 1..=u32::MAX)?;
        let potion = Potion { ticks: (f64::from(potion.ticks) * cx.pet.stats.poison).round() as u32, ..potion };
        let damage = damage * cx.pet.stats.sting;
        Ok(Self { effect: Effect::read(cx, args, 2)?, potion, damage, cooldown })
    }

    /// Stings one victim, unless it is cooling down or the damage does not land. With `sparing`, the rule on harm may
    /// refuse too.
    fn land(&self, cx: &mut Cx<'_>, victim: Uuid, sparing: bool) -> bool {
        let (tick, latest) = (cx.tick(), cx.shared.rule_set().is_latest());
        cx.pet.stings.end_cooldowns(tick);
        let immune = self.damage > 0.0 && cx.shared.people().is_immune(victim, tick);
        if cx.pet.stings.is_cooling_down(victim) || (immune && latest) {
            return false;
        }
        let landed = match sparing {
            true => cx.opponent(Some(victim)).is_some_and(|victim| cx.harm(&victim, self.damage)),
            false => cx.strike(victim, self.damage),
        };
        if !landed {
            if let Some(owner) = cx.pet.role.owner.filter(|_| !immune) {
                cx.shared.feuds_mut().ignore(owner, victim, tick);
            }
            return false;
        }
        cx.pet.stings.cool_down(victim, tick + u64::from(self.cooldown));
        match &self.effect {
            Some(Effect::Potion(effect)) => {
                cx.act(victim, EntityAction::AddPotion { effect, potion: self.potion, particles: true });
            }
            Some(Effect::Freeze) => {
                cx.before_action();
                cx.host.freeze(victim, self.potion.ticks);
            }
            None => {}
        }
        true
    }

    /// Stings those that it can, and counts them.
    fn deliver(&self, cx: &mut Cx<'_>, victims: Vec<Victim>) -> u32 {
        let mut stung = 0;
        for Victim { id, middle, sparing } in victims {
            if self.land(cx, id, sparing) {
                cx.show_particles(middle, "electric_spark", PARTICLES);
                stung += 1;
            }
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
    let victims =
        reached.map(|it| Victim { id: it.id, middle: middle(it.location, it.height), sparing: false }).collect();
    give(sting.deliver(cx, victims))
}

fn sting_enemies<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (reach, sting) = (args.within(1, "reach", 0.0..=4.0)?, Sting::read(cx, args)?);
    let body = cx.live_body();
    let center = cx.middle();
    let near = nearby::entities_near(cx, center, reach + body.width.max(body.height) / 2.0);
    let feet = |at| Location::new(body.location.world, at);
    let latest = cx.shared.rule_set().is_latest();
    let aggressors = if latest { fights::aggressors(cx) } else { Vec::new() };
    let ignoring = cx.pet.role.owner.filter(|_| latest);
    let victims = near.iter().filter_map(|mob| {
        let ignored = ignoring.is_some_and(|owner| cx.shared.feuds().is_ignored(owner, mob.id, cx.tick()));
        if ignored || !within_reach(&body, reach, feet(mob.at), mob.width, mob.height) {
            return None;
        }
        let hostile = cx.is_hostile(mob) && !cx.is_spared(mob);
        let victim = Victim { id: mob.id, middle: middle(feet(mob.at), mob.height), sparing: !hostile };
        ((hostile || aggressors.contains(&mob.id)) && cx.has_clear_line(mob.at, mob.height)).then_some(victim)
    });
    let victims = victims.collect();
    give(sting.deliver(cx, victims))
}

fn strike_attacker<'s>(cx: &mut Cx<'_>, args: &Args<'_, 's>) -> NativeResult<'s> {
    let (reach, sting) = (args.within(1, "reach", 0.0..=4.0)?, Sting::read(cx, args)?);
    let (sound, particle) = (appearance::sound_or_none(args, 7)?, args.name_or_none(10, "particle")?);
    let animation = if args.get(11).is_nil() { Some("attack") } else { args.name_or_none(11, "animation")? };
    let touched = fights::touched_attacker(cx, reach).filter(|_| cx.shared.rules().wild_pets_can_sting);
    let Some(player) =
        touched.filter(|it| cx.has_clear_line(it.location.at, it.height) && sting.land(cx, it.id, false))
    else {
        return give(false);
    };
    appearance::play(cx, sound.as_ref());
    if let Some(particle) = particle.and_then(|name| cx.resolve(Registry::Particle, "plain particle", name)) {
        cx.show_particles(middle(player.location, player.height), &particle, PARTICLES);
    }
    if let Some(animation) = animation {
        cx.animate(animation, false);
    }
    give(true)
}
