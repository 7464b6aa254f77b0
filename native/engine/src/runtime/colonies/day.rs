//! One colony's day: to the water in the morning and home at dusk, or out and back where there is no water.

use std::rc::Rc;

use super::grouping::Settler;
use super::{ColonyReport, Pets};
use crate::motion::waters::{Shore, WaterSearch};
use crate::motion::{Needs, Size};
use crate::runtime::state::{Course, March, MarchId, MarchSettings, Outcome, PetState, Program, Shared};
use crate::world::{DVec3, Host, Location};

const DAY_TICKS: i64 = 24_000;
const RETRY_TICKS: u64 = 100;
const TRIES: u32 = 3;
/// The blocks that the search for water reads in a tick.
const SEARCH_WORK: u32 = 400;
/// How often a colony that is waiting looks whether it can go.
const LOOK_TICKS: u64 = 20;
/// A march to a place is given this many times as long as the straight line would take.
const DETOURS: f64 = 1.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Doing {
    #[default]
    AtHome,
    SeekingWater,
    GoingToWater,
    AtShore,
    GoingHome,
    /// Out and back.
    Roaming,
}

#[derive(Default)]
pub struct Day {
    doing: Doing,
    /// The number of the day on which it has looked for water, until that day's dusk.
    date: Option<i64>,
    /// An admin has sent it off, whatever the time.
    ordered: bool,
    search: Option<WaterSearch>,
    shore: Option<Shore>,
    march: Option<MarchId>,
    failures: u32,
    /// No march begins before this tick.
    next_march: u64,
}

pub struct Colony {
    settlers: Vec<Settler>,
    /// The home of the member that lives nearest the middle, and that one's program.
    home: Location,
    program: Rc<Program>,
    pub day: Day,
}

impl Colony {
    pub fn new(settlers: Vec<Settler>, day: Day, pets: &mut Pets) -> Self {
        let middle = settlers.iter().map(|it| it.home.at).sum::<DVec3>() / settlers.len() as f64;
        let off = |settler: &Settler| settler.home.at.distance_squared(middle);
        let central = *settlers.iter().min_by(|a, b| off(a).total_cmp(&off(b))).expect("a colony has members");
        let program = pets[central.slot.0 as usize].as_ref().expect("it has just been found").program.clone();
        let colony = Self { settlers, home: central.home, program, day };
        colony.tell_members(pets, colony.shore_now());
        colony
    }

    fn settings(&self) -> &MarchSettings {
        self.program.march.as_ref().expect("only pets that march make a colony")
    }

    pub fn members<'a>(&self, pets: &'a Pets) -> impl Iterator<Item = &'a PetState> {
        let pet = |it: &Settler| pets[it.slot.0 as usize].as_deref().filter(|pet| pet.entity == it.entity);
        self.settlers.iter().filter_map(pet).filter(|pet| pet.is_wild())
    }

    pub fn shares_a_member_with(&self, others: &[Settler]) -> bool {
        self.settlers.iter().any(|ours| others.iter().any(|theirs| theirs.entity == ours.entity))
    }

    fn shore_now(&self) -> Option<Shore> {
        self.day.shore.filter(|_| self.day.doing == Doing::AtShore)
    }

    pub fn tell_members(&self, pets: &mut Pets, shore: Option<Shore>) {
        for settler in &self.settlers {
            if let Some(pet) = pets[settler.slot.0 as usize].as_mut().filter(|pet| pet.entity == settler.entity) {
                pet.outing.shore = shore;
            }
        }
    }

    pub fn report(&self) -> ColonyReport {
        let (species, size) = (self.program.species.clone(), self.settlers.len());
        ColonyReport { species, size, home: self.home, shore: self.day.shore, doing: self.day.doing }
    }

    pub fn restart(&mut self, shared: &mut Shared, pets: &mut Pets) {
        let marches: Vec<_> = self.members(pets).filter_map(|pet| pet.outing.march).collect();
        marches.into_iter().for_each(|march| shared.marches_mut().call_off(march, pets));
        self.day = Day { ordered: true, ..Day::default() };
        self.turn_to(Doing::SeekingWater, pets);
    }

    fn turn_to(&mut self, doing: Doing, pets: &mut Pets) {
        (self.day.doing, self.day.failures) = (doing, 0);
        self.tell_members(pets, self.shore_now());
    }

    pub fn tick(&mut self, host: &mut dyn Host, shared: &mut Shared, pets: &mut Pets, may_search: &mut bool) {
        let Some(&world) = host.worlds().iter().find(|world| world.id == self.home.world) else { return };
        let (tick, date) = (shared.tick(), world.full_time.div_euclid(DAY_TICKS));
        let daytime = world.is_day() && world.full_time.rem_euclid(DAY_TICKS) < self.settings().dusk_time;
        if !daytime {
            self.day.date = None;
        }
        if let Some(march) = self.day.march {
            if shared.marches_mut().get_mut(march).is_none() {
                self.end_march(shared.marches_mut().outcome(march).unwrap_or(Outcome::Failed), pets, tick);
            }
            return;
        }
        let due = tick >= self.day.next_march;
        match self.day.doing {
            Doing::AtHome if daytime && self.day.date != Some(date) => self.turn_to(Doing::SeekingWater, pets),
            Doing::AtHome if daytime && due && self.day.shore.is_none() => self.turn_to(Doing::Roaming, pets),
            Doing::AtShore if !daytime => self.turn_to(Doing::GoingHome, pets),
            Doing::GoingToWater | Doing::Roaming if !daytime && !self.day.ordered => self.turn_to(Doing::AtHome, pets),
            Doing::SeekingWater if std::mem::take(may_search) => {
                self.day.date = Some(date);
                self.seek_water(host, shared, pets);
            }
            Doing::GoingToWater | Doing::GoingHome | Doing::Roaming if due && std::mem::take(may_search) => {
                self.set_out(host, shared, pets);
            }
            _ => {}
        }
    }

    fn seek_water(&mut self, host: &mut dyn Host, shared: &mut Shared, pets: &mut Pets) {
        let size = self.members(pets).next().map_or_else(Size::default, |pet| Size::of(&pet.body));
        let (home, reach) = (self.home, self.settings().water_reach);
        let search = self.day.search.get_or_insert_with(|| WaterSearch::new(home.at, reach, size));
        let shore = search.go_on(&mut shared.terrain(host, home.world), SEARCH_WORK);
        if shore.is_some() || search.is_over() {
            (self.day.search, self.day.shore, self.day.next_march) = (None, shore, 0);
            self.turn_to(if shore.is_some() { Doing::GoingToWater } else { Doing::Roaming }, pets);
        }
    }

    /// Where the march that is due leads; `None` for out and back.
    fn goal(&self) -> Option<DVec3> {
        match self.day.doing {
            Doing::GoingToWater => self.day.shore.map(|shore| shore.land),
            Doing::GoingHome => Some(self.home.at),
            _ => None,
        }
    }

    fn set_out(&mut self, host: &mut dyn Host, shared: &mut Shared, pets: &mut Pets) {
        let (tick, goal, rank) = (shared.tick(), self.goal(), self.settings().rank);
        let can_walk = |pet: &&PetState| host.body(pet.slot).is_some_and(|body| body.ticking);
        let mut file: Vec<_> = self.members(pets).filter(|pet| pet.outing.march.is_none()).filter(can_walk).collect();
        let toward = goal.unwrap_or(self.home.at);
        let fitness = |pet: &PetState| (pet.is_held_above(rank), pet.role.baby, pet.body.in_water);
        file.sort_by(|a, b| {
            fitness(a)
                .cmp(&fitness(b))
                .then(a.at().distance_squared(toward).total_cmp(&b.at().distance_squared(toward)))
        });
        file.truncate(March::MAX_MEMBERS);
        let terrain = &mut shared.terrain(host, self.home.world);
        let sheltering = goal.is_none() && !self.day.ordered && terrain.is_snowed_on(self.home.at + DVec3::Y);
        let Some(leader) = file.first().filter(|_| file.len() >= 2 && !sheltering) else {
            self.day.next_march = tick + LOOK_TICKS;
            return;
        };
        let (from, mut rng) = (leader.body.location, leader.random.clone().fork());
        let needs = Needs { locomotion: leader.species().locomotion, size: Size::of(&leader.body) };
        let mut plan = self.settings().plan(&mut rng);
        let course = match goal {
            Some(goal) if goal.distance(from.at) <= March::END => return self.end_march(Outcome::Arrived, pets, tick),
            Some(goal) => {
                let ticks = DETOURS * goal.distance(from.at) / March::pace_of(&file, plan.cruise);
                plan.ticks = plan.ticks.max(ticks.min(DAY_TICKS as f64) as u64);
                Course::to(terrain, needs, from.at, goal)
            }
            None => Course::out_and_back(terrain, needs, from.at, None, rng),
        };
        let Some(course) = course else { return self.end_march(Outcome::Failed, pets, tick) };
        let march = March::new(terrain, &mut file, course, plan, tick);
        march.sound(host, from);
        let (id, slots) = (shared.marches_mut().begin(march), Vec::from_iter(file.iter().map(|pet| pet.slot)));
        for slot in slots {
            pets[slot.0 as usize].iter_mut().for_each(|pet| pet.outing.join(id));
        }
        self.day.march = Some(id);
    }

    fn end_march(&mut self, outcome: Outcome, pets: &mut Pets, tick: u64) {
        (self.day.march, self.day.failures) = (None, self.day.failures + 1);
        if outcome == Outcome::Failed && self.day.failures < TRIES {
            self.day.next_march = tick + RETRY_TICKS;
            return;
        }
        let at_shore = outcome == Outcome::Arrived && self.day.doing == Doing::GoingToWater;
        let rest = if self.day.doing == Doing::Roaming { self.settings().every_ticks } else { 0 };
        (self.day.next_march, self.day.ordered) = (tick + rest, false);
        self.turn_to(if at_shore { Doing::AtShore } else { Doing::AtHome }, pets);
    }
}
