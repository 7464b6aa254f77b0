//! Pets' bodies in the mock world.

use std::mem::replace;

use petmind_engine::world::{Bodies, Body, BodyId, BodySpec, DVec3, Facing, Location, Look, Reins, Text, Uuid};

use super::{Call, Creature, Loading, MockWorld, Model, Puppet, Refusal, Role, riding};
use crate::game;
use crate::trace::{Effect, Happening};

impl MockWorld {
    fn in_slot(&self, body: BodyId) -> Option<&Creature> {
        self.by_id(*self.slots.get(&body)?).filter(|creature| creature.is_present())
    }

    fn worn_mut(&mut self, body: BodyId) -> Option<&mut Creature> {
        self.by_id_mut(*self.slots.get(&body)?).filter(|creature| creature.is_present())
    }

    /// The scene's entry for a body's model; `None` when the scene has none, so that the default applies.
    fn listed_model(&self, creature: &Creature) -> Option<&Option<Model>> {
        self.models.get(&creature.puppet()?.model).or_else(|| self.models.get("*"))
    }

    fn model(&self, body: BodyId) -> Option<Model> {
        self.listed_model(self.in_slot(body)?).map_or_else(|| Some(Model::default()), Option::clone)
    }

    fn record_on(&mut self, body: BodyId, effect: Effect) {
        if let Some(id) = self.in_slot(body).map(|creature| creature.id) {
            // A change to a body is about its own pet, whoever's turn it is.
            let acting = self.acting.take();
            self.record_effect(Some(id), effect);
            self.acting = acting;
        }
    }
}

impl Bodies for MockWorld {
    fn spawn(&mut self, body: BodyId, spec: &BodySpec<'_>) -> Option<Uuid> {
        assert!(!self.slots.contains_key(&body), "the engine spawned into {body:?} without removing its last body");
        self.attempt(Call::Spawn)?;
        let in_region = self.regions.refuse_spawn(spec.pet, spec.at);
        if in_region || self.refusals.contains(&Refusal::Spawn) || self.loading(spec.at) == Loading::Unloaded {
            return None;
        }
        let kind = game::mob_type(spec.kind).ok()?;
        let pet = self.known_pet(spec.pet, "pet").clone();
        let puppet = Puppet {
            slot: body,
            pet: spec.pet,
            model: spec.model.to_owned(),
            label: spec.name.clone(),
            gravity: spec.gravity,
            protection: spec.protection,
            outline: false,
            light: None,
            silent: true,
            lost: false,
        };
        let creature = Creature::new(self.fresh_id(), &pet.name, kind, spec.at, Role::Body(puppet));
        let id = self.add(Creature { scale: spec.scale, health: spec.health, max_health: spec.max_health, ..creature });
        self.slots.insert(body, id);
        let owner = pet.owner.and_then(|owner| self.by_id(owner)).map(|owner| owner.name.clone());
        let event = Happening::Spawn { species: pet.species, variant: pet.variant, owner, at: spec.at.at };
        self.record(Some(spec.pet), event);
        Some(id)
    }

    fn remove(&mut self, body: BodyId) {
        if let Some(id) = self.slots.remove(&body) {
            self.discard(id);
        }
    }

    fn body(&self, body: BodyId) -> Option<Body> {
        let creature = self.in_slot(body)?;
        Some(Body {
            location: creature.location,
            velocity: creature.velocity,
            width: creature.width(),
            height: creature.height(),
            base_speed: creature.kind.speed,
            health: creature.health,
            on_ground: creature.on_ground,
            in_water: creature.in_water,
            ticking: self.loading(creature.location) == Loading::Ticking,
            modelled: self.listed_model(creature).is_none_or(Option::is_some),
        })
    }

    fn set_velocity(&mut self, body: BodyId, velocity: DVec3) {
        if !velocity.is_finite() {
            self.fault = Some(format!("set_velocity was given {velocity}, which a server refuses"));
        } else if let Some(creature) = self.worn_mut(body) {
            creature.velocity = velocity;
            self.velocities_set += 1;
        }
    }

    fn set_facing(&mut self, body: BodyId, facing: Facing) {
        if !(facing.yaw.is_finite() && facing.pitch.is_finite()) {
            self.fault = Some(format!("set_facing was given {facing:?}, which a server refuses"));
        } else if let Some(creature) = self.worn_mut(body) {
            creature.location.facing = facing;
        }
    }

    fn teleport(&mut self, body: BodyId, to: Location) -> bool {
        let allowed = self.attempt(Call::Teleport).is_some()
            && !self.refusals.contains(&Refusal::Teleport)
            && to.at.is_finite()
            && riding::reins(self, body).is_none()
            && self.loading(to) != Loading::Unloaded;
        let Some(creature) = self.in_slot(body).filter(|creature| allowed && creature.location.world == to.world)
        else {
            return false;
        };
        self.relocate(creature.id, to);
        self.record_on(body, Effect::new("teleport").at(to.at));
        true
    }

    fn set_look(&mut self, body: BodyId, look: Look) {
        let Some(creature) = self.attempt(Call::SetLook).and_then(|()| self.worn_mut(body)) else { return };
        let Role::Body(puppet) = &mut creature.role else { return };
        let glow = |how: &str, level: u8| Effect::new("glow").named(how).amount(level);
        let effect = match look {
            Look::Name(label) => {
                let effect = Effect { name: label.as_ref().map(ToString::to_string), ..Effect::new("name") };
                (replace(&mut puppet.label, label) != puppet.label).then_some(effect)
            }
            Look::Scale(scale) => {
                (replace(&mut creature.scale, scale) != scale).then(|| Effect::new("scale").amount(scale))
            }
            Look::Outline(on) => (replace(&mut puppet.outline, on) != on).then(|| glow("outline", 15 * u8::from(on))),
            Look::Light(level) => {
                (replace(&mut puppet.light, level) != level).then(|| glow("light", level.unwrap_or(0)))
            }
            Look::Swing => Some(Effect::new("swing")),
            Look::Gravity(gravity) => return puppet.gravity = gravity,
            Look::Silent(silent) => return puppet.silent = silent,
            Look::Protection(protection) => return puppet.protection = protection,
        };
        if let Some(effect) = effect {
            self.record_on(body, effect);
        }
    }

    fn set_label(&mut self, body: BodyId, label: Option<&Text>, whole: Option<&Text>) {
        let Some(creature) = self.attempt(Call::SetLook).and_then(|()| self.worn_mut(body)) else { return };
        let Role::Body(puppet) = &mut creature.role else { return };
        puppet.label = whole.cloned();
        self.record_on(body, Effect { name: label.map(ToString::to_string), ..Effect::new("label") });
    }

    fn set_max_health(&mut self, body: BodyId, health: f64) {
        let Some(creature) = self.attempt(Call::SetLook).and_then(|()| self.worn_mut(body)) else { return };
        (creature.max_health, creature.health) = (health, creature.health.min(health));
        self.record_on(body, Effect::new("max_health").amount(health));
    }

    fn mount(&mut self, body: BodyId, player: Uuid) -> bool {
        self.in_slot(body).map(|it| it.id).is_some_and(|body| riding::mount(self, body, player))
    }

    fn reins(&mut self, body: BodyId) -> Option<Reins> {
        riding::reins(self, body)
    }

    fn dismount(&mut self, body: BodyId) {
        if let Some(&body) = self.slots.get(&body) {
            riding::throw_rider(self, body);
        }
    }

    fn may_carry(&mut self, body: BodyId, by: DVec3) -> bool {
        riding::may_carry(self, body, by)
    }

    fn set_landing(&mut self, body: BodyId, at: Location) {
        riding::set_landing(self, body, at);
    }

    fn animate(&mut self, body: BodyId, name: &str, _looped: bool) -> Option<u32> {
        self.attempt(Call::Animate)?;
        let length = *self.model(body)?.animations.get(name)?;
        self.record_on(body, Effect { ticks: Some(length), ..Effect::new("animation").named(name) });
        Some(length)
    }

    fn stop_animation(&mut self, body: BodyId) {
        if self.attempt(Call::Animate).and_then(|()| self.model(body)).is_some() {
            self.record_on(body, Effect::new("stop_animation"));
        }
    }

    fn has_bone(&mut self, body: BodyId, name: &str) -> bool {
        self.model(body).is_some_and(|model| model.bones.iter().any(|bone| bone == name))
    }

    fn has_animation(&mut self, body: BodyId, name: &str) -> bool {
        self.model(body).is_some_and(|model| model.animations.contains_key(name))
    }

    fn set_bone_hidden(&mut self, body: BodyId, name: &str, hidden: bool) -> bool {
        let found = self.attempt(Call::SetLook).is_some() && self.has_bone(body, name);
        if found {
            self.record_on(body, Effect::new(if hidden { "hide_bone" } else { "show_bone" }).named(name));
        }
        found
    }
}
