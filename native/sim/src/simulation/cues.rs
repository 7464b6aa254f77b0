//! Applies a scene's events, and notes each in the trace as a sentence.

use petmind_engine::world::{DVec3, Event, Facing, GameMode, Location, MenuClick, Potion, Registry, Sender, Uuid};

use super::stage::{self, FULL_STACK};
use super::{Simulation, arguments, riding};
use crate::game;
use crate::mock::{BlockState, Creature, Person, cell_of, items, report_break};
use crate::scene::{FullCue, Place, Point};
use crate::trace::Happening;
use crate::words::number;

/// A player's walking pace, in blocks per tick.
const WALKING: f64 = 0.215;

type Applied = Result<(), String>;

impl Simulation {
    pub(super) fn apply(&mut self, cue: &FullCue) -> Applied {
        if let Some(note) = &cue.note {
            self.narrate(note.clone());
        }
        self.change_server(cue)?;
        self.change_world(cue)?;
        let Some(name) = cue.subject() else {
            return cue.command.as_ref().map_or(Ok(()), |line| self.type_in(Sender::Console, "The console", line));
        };
        let Some(id) = self.find(name) else { return Ok(()) };
        self.change_player(id, name, cue)?;
        self.move_entity(id, name, cue)?;
        self.use_hands(id, name, cue)?;
        riding::ride(&mut self.world, id, name, cue);
        self.affect(id, name, cue)
    }

    fn narrate(&mut self, text: String) {
        self.world.record(None, Happening::Scene { text });
    }

    /// Whoever has died or been put away is passed over, since that can be the very thing that a scene shows.
    fn find(&mut self, name: &str) -> Option<Uuid> {
        let id = self.world.creature(name).map(|creature| creature.id);
        if id.is_none() {
            self.narrate(format!("{name} is not there, so an event is passed over"));
        }
        id
    }

    fn entity(&mut self, id: Uuid) -> Result<&mut Creature, String> {
        self.world.by_id_mut(id).ok_or_else(|| "the entity went away in the middle of this event".to_owned())
    }

    fn type_in(&mut self, sender: Sender, who: &str, line: &str) -> Applied {
        self.narrate(format!("{who} types {line}"));
        self.world.refresh();
        self.engine.command(&mut self.world, sender, &arguments(line)?);
        Ok(())
    }

    fn change_server(&mut self, cue: &FullCue) -> Applied {
        if let Some(refusals) = &cue.refuse {
            self.world.refusals = refusals.iter().copied().collect();
            self.narrate(format!("The server now refuses {refusals:?}"));
        }
        if let Some(faults) = &cue.faults {
            self.world.faults = faults.iter().copied().collect();
            self.narrate(format!("The host calls that now fail are {faults:?}"));
        }
        for (path, text) in cue.files.iter().flatten() {
            self.write(path, text.as_deref())?;
            self.narrate(format!("{path} is {}", if text.is_some() { "saved" } else { "deleted" }));
        }
        if cue.restart {
            self.narrate("The server restarts".to_owned());
            self.restart();
        }
        Ok(())
    }

    fn change_world(&mut self, cue: &FullCue) -> Applied {
        let id = stage::world_id(&self.world, &cue.world)?;
        if let Some(time) = cue.time {
            // Like /time set, this goes forward to the next such hour, so the count of days never runs back.
            let now = &mut self.world.state_mut(id).full_time;
            *now += (time - *now).rem_euclid(24_000);
            let (day, hour) = (self.world.state_mut(id).is_day(), (time / 1000 + 6) % 24);
            let (minute, part) = (time % 1000 * 60 / 1000, if day { "day" } else { "night" });
            self.narrate(format!("The clock jumps to {hour:02}:{minute:02}, and it is {part}"));
        }
        if let Some(rain) = cue.rain {
            self.world.state_mut(id).storm = rain;
            self.narrate(if rain { "It starts to rain" } else { "The rain stops" }.to_owned());
        }
        riding::move_border(&mut self.world, id, cue);
        if cue.changes_blocks() {
            stage::change(&mut self.world, id, &cue.area())?;
            let corners: Vec<_> = [cue.at, cue.from, cue.to].iter().flatten().map(ToString::to_string).collect();
            let chunks = cue.chunks.map(|chunks| format!("{chunks:?}").to_lowercase());
            let states: Vec<_> = [cue.block.clone(), cue.biome.clone(), chunks].into_iter().flatten().collect();
            self.narrate(format!("{} becomes {}", corners.join(" to "), states.join(", ")));
        }
        if let Some(mob) = &cue.spawn {
            stage::add_mob(&mut self.world, mob)?;
            self.narrate(format!("{} the {} appears at {}", mob.name, mob.kind, mob.at));
        }
        if let (Some(item), Some(at)) = (cue.drop.as_ref().map_or(Ok(None), |stack| stack.item(1))?, cue.at) {
            self.narrate(format!("{} {} drops at {at}", item.amount, item.kind));
            self.world.drop_item(&item.kind.clone(), item, Location::new(id, at.0));
        }
        cue.place.as_ref().map_or(Ok(()), |pet| self.place(pet))
    }

    fn change_player(&mut self, id: Uuid, name: &str, cue: &FullCue) -> Applied {
        let Some(person) = self.entity(id)?.person_mut() else { return Ok(()) };
        let mut told = Vec::new();
        let Person { op, vanished, sneaking, flying, .. } = person;
        for (wanted, flag, on, off) in [
            (cue.op, op, "becomes an operator", "is no longer an operator"),
            (cue.vanished, vanished, "vanishes", "reappears"),
            (cue.sneaking, sneaking, "crouches", "stands up"),
            (cue.flying, flying, "starts flying", "stops flying"),
        ] {
            *flag = wanted.unwrap_or(*flag);
            told.extend(wanted.map(|wanted| if wanted { on } else { off }.to_owned()));
        }
        if let Some(mode) = cue.game_mode {
            person.game_mode = GameMode::from(mode);
            told.push(format!("switches to {mode:?}").to_lowercase());
        }
        person.permissions.extend(cue.permissions.clone().into_iter().flatten());
        person.inventory.extend(cue.inventory.as_ref().map(stage::counts).transpose()?.into_iter().flatten());
        if let Some(online) = cue.online {
            self.world.set_online(id, online);
            told.push(if online { "joins" } else { "logs out" }.to_owned());
        }
        told.into_iter().for_each(|action| self.narrate(format!("{name} {action}")));
        Ok(())
    }

    fn move_entity(&mut self, id: Uuid, name: &str, cue: &FullCue) -> Applied {
        if let Some(to) = cue.teleport {
            let from = self.entity(id)?.location;
            let world = if cue.world.is_some() { stage::world_id(&self.world, &cue.world)? } else { from.world };
            self.world.relocate(id, Location { world, at: to.0, ..from });
            let abroad = cue.world.as_ref().map_or_else(String::new, |world| format!(" in {world}"));
            self.narrate(format!("{name} teleports to {to}{abroad}"));
        }
        if let Some(to) = cue.walk_to {
            self.entity(id)?.walk = Some((to.0, cue.speed.unwrap_or(WALKING)));
            self.narrate(format!("{name} sets off for {to}"));
        }
        let target = match &cue.look_at {
            Some(Place::Point(point)) => Some(point.0),
            Some(Place::Name(other)) => {
                let other = self.find(other).and_then(|other| self.world.by_id(other));
                other.map(|other| other.location.at + DVec3::Y * other.height() / 2.0)
            }
            None => None,
        };
        let creature = self.entity(id)?;
        let eyes = creature.location.at + DVec3::Y * creature.eye_height();
        let facing = target.map_or(creature.location.facing, |target| Facing::along(target - eyes));
        creature.location.facing =
            Facing { yaw: cue.yaw.unwrap_or(facing.yaw), pitch: cue.pitch.unwrap_or(facing.pitch) };
        Ok(())
    }

    fn use_hands(&mut self, id: Uuid, name: &str, cue: &FullCue) -> Applied {
        let hand_back = (cue.click.is_some() || cue.holding.is_some()) && self.lent.remove(&id);
        let Some(person) = self.entity(id)?.person_mut() else { return Ok(()) };
        match &cue.holding {
            Some(stack) => person.hand = stack.item(FULL_STACK)?,
            None if hand_back => person.hand = None,
            None => {}
        }
        let stance = if person.sneaking { "crouches and " } else { "" };
        let (holding, online, in_menu) = (person.hand.clone(), person.online, person.menu.is_some());
        if cue.menu_close {
            person.menu = None;
        }
        let held = holding.as_ref().map_or("nothing", |item| &item.kind).to_owned();
        if !online {
            return Ok(());
        }
        if let Some(pet) = &cue.click {
            self.lent.extend(cue.holding.as_ref().map(|_| id));
            if let Some(body) = self.find(pet) {
                self.narrate(format!("{name} {stance}right-clicks {pet}, holding {held}"));
                if self.entity(body)?.puppet().is_some() {
                    self.world.events.push(Event::Clicked { player: id, body, holding });
                }
            }
        } else if cue.holding.is_some() {
            self.narrate(format!("{name} holds {held}"));
        }
        if let Some(at) = cue.break_block {
            self.break_block(id, name, at)?;
        }
        if let (Some(item), Some(to)) = (cue.throw.as_ref().map_or(Ok(None), |stack| stack.item(1))?, cue.to) {
            self.narrate(format!("{name} throws {} {} to {to}", item.amount, item.kind));
            let to = Location::new(self.entity(id)?.location.world, to.0);
            items::throw(&mut self.world, id, item, to);
        }
        if let Some(slot) = cue.menu_click.filter(|_| in_menu) {
            let click = if cue.shift_right { MenuClick::ShiftRight } else { MenuClick::Plain };
            self.entity(id)?.right_clicked_menu = cue.right;
            self.world.events.push(Event::MenuClicked { player: id, slot, click });
            self.narrate(format!("{name} clicks slot {slot} of the menu"));
        }
        if cue.menu_close && in_menu {
            self.world.events.push(Event::MenuClosed { player: id });
        }
        cue.command.as_ref().map_or(Ok(()), |line| self.type_in(Sender::Player(id), name, line))
    }

    fn break_block(&mut self, id: Uuid, name: &str, at: Point) -> Applied {
        let (world, cell, air) = (self.entity(id)?.location.world, cell_of(at.0), BlockState::default());
        let block = self.world.block_state(world, cell).name();
        if block == air.name() {
            self.narrate(format!("{name} finds nothing to break at {at}"));
        } else {
            self.narrate(format!("{name} breaks the {block} at {at}"));
            self.world.fill(world, cell, cell, air);
            report_break(&mut self.world, id, block, Location::new(world, cell.as_dvec3()));
        }
        Ok(())
    }

    fn affect(&mut self, id: Uuid, name: &str, cue: &FullCue) -> Applied {
        if let Some(effect) = &cue.potion {
            let effect = game::resolve(Registry::Effect, effect)?;
            let potion = Potion { ticks: cue.duration.unwrap_or(600), amplifier: cue.amplifier.unwrap_or(0) };
            self.entity(id)?.potions.insert(effect.to_owned(), potion);
            self.narrate(format!("{name} gets {effect}"));
        }
        if let Some(health) = cue.health {
            let creature = self.entity(id)?;
            (creature.health, creature.max_health) = (health, creature.max_health.max(health));
            self.narrate(format!("{name}'s health becomes {}", number(health)));
            if health <= 0.0 {
                self.world.kill(id);
            }
        }
        if let Some(amount) = cue.hurt {
            let attacker = cue.by.as_deref().and_then(|by| self.world.creature(by)).map(|attacker| attacker.id);
            self.narrate(format!("{} hits {name} for {}", cue.by.as_deref().unwrap_or("Something"), number(amount)));
            if !self.world.hurt(id, amount, attacker) {
                self.narrate(format!("{name} cannot be hurt that way"));
            }
        }
        if cue.remove {
            self.narrate(format!("Something removes {name}"));
            self.world.discard(id);
        }
        Ok(())
    }
}
