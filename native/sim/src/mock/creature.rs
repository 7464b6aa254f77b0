//! The entities of the mock world: players, mobs, dropped items and pets' bodies.

use std::collections::BTreeMap;

use petmind_engine::world::{
    BodyId, DVec3, Entity, GameMode, Item, Location, Menu, Page, PetId, Potion, Protection, Text, Uuid,
};

use crate::game::EntityType;

/// Any entity. Tests may change the public fields between ticks.
#[derive(Clone, Debug)]
pub struct Creature {
    pub id: Uuid,
    /// Its name in the scene.
    pub name: String,
    pub location: Location,
    pub velocity: DVec3,
    pub scale: f64,
    pub health: f64,
    pub max_health: f64,
    pub on_ground: bool,
    pub in_water: bool,
    pub potions: BTreeMap<String, Potion>,
    /// Where it is walking to, and how many blocks it covers in a tick.
    pub walk: Option<(DVec3, f64)>,
    pub role: Role,
    /// A mob whose name is from a name tag.
    pub name_tagged: bool,
    /// The language of a player's client, such as `zh_cn`.
    pub locale: Option<String>,
    /// The book that a player was last shown.
    pub book: Vec<Page>,
    /// The item model of each item in a player's menu, or none at all.
    pub menu_models: Vec<Option<String>>,
    pub(crate) right_clicked_menu: bool,
    pub(crate) kind: EntityType,
    /// The tick until which only a harder hit than this one hurts.
    pub(crate) immunity: (u64, f64),
    /// The tick at which it has stopped freezing.
    pub(crate) thaws: u64,
    /// Ticks since it last moved.
    pub(crate) resting: u32,
}

/// What sort of entity a [`Creature`] is.
#[derive(Clone, Debug)]
pub enum Role {
    Player(Person),
    Mob { tamer: Option<Uuid> },
    Item(Item),
    Body(Puppet),
}

/// What only a player has.
#[derive(Clone, Debug, Default)]
pub struct Person {
    pub online: bool,
    pub game_mode: GameMode,
    pub op: bool,
    pub vanished: bool,
    pub flying: bool,
    pub sneaking: bool,
    /// Permissions that are set, to true or false.
    pub permissions: BTreeMap<String, bool>,
    pub hand: Option<Item>,
    /// The rest of the inventory, as counts by item.
    pub inventory: BTreeMap<String, u32>,
    /// Persistent data by namespaced key.
    pub data: BTreeMap<String, String>,
    pub menu: Option<Menu>,
    /// Every chat line so far, with its styles and click commands.
    pub chat: Vec<Text>,
}

/// What only a pet's body has.
#[derive(Clone, Debug)]
pub struct Puppet {
    pub slot: BodyId,
    pub pet: PetId,
    pub model: String,
    /// The name above it.
    pub label: Option<Text>,
    pub gravity: bool,
    pub protection: Protection,
    pub outline: bool,
    pub light: Option<u8>,
    pub silent: bool,
    /// Its chunk was unloaded. It is back when the chunk is, unless the engine removes it.
    pub lost: bool,
}

impl Creature {
    pub(crate) fn new(id: Uuid, name: &str, kind: EntityType, location: Location, role: Role) -> Self {
        Self {
            id,
            name: name.to_owned(),
            location,
            velocity: DVec3::ZERO,
            scale: 1.0,
            health: 20.0,
            max_health: 20.0,
            on_ground: false,
            in_water: false,
            potions: BTreeMap::new(),
            walk: None,
            role,
            name_tagged: false,
            locale: None,
            book: Vec::new(),
            menu_models: Vec::new(),
            right_clicked_menu: false,
            kind,
            immunity: (0, 0.0),
            thaws: 0,
            resting: 0,
        }
    }

    /// Its type, such as `zombie`.
    pub fn kind(&self) -> &'static str {
        self.kind.name
    }

    pub fn person(&self) -> Option<&Person> {
        if let Role::Player(person) = &self.role { Some(person) } else { None }
    }

    pub fn person_mut(&mut self) -> Option<&mut Person> {
        if let Role::Player(person) = &mut self.role { Some(person) } else { None }
    }

    pub fn puppet(&self) -> Option<&Puppet> {
        if let Role::Body(puppet) = &self.role { Some(puppet) } else { None }
    }

    pub fn is_dead(&self) -> bool {
        self.health <= 0.0
    }

    /// False for a player who is offline and for a body in an unloaded chunk.
    pub fn is_present(&self) -> bool {
        self.person().is_none_or(|person| person.online) && self.puppet().is_none_or(|puppet| !puppet.lost)
    }

    /// Its scale, within the range that the game allows.
    fn true_scale(&self) -> f64 {
        self.scale.clamp(0.0625, if self.kind.name == "shulker" { 3.0 } else { 16.0 })
    }

    pub fn width(&self) -> f64 {
        self.kind.width * self.true_scale()
    }

    pub fn height(&self) -> f64 {
        self.true_scale() * if self.is_sneaking() { 1.5 } else { self.kind.height }
    }

    pub fn eye_height(&self) -> f64 {
        match &self.role {
            Role::Player(person) => self.scale * if person.sneaking { 1.27 } else { 1.62 },
            _ => self.height() * 0.85,
        }
    }

    fn is_sneaking(&self) -> bool {
        self.person().is_some_and(|person| person.sneaking)
    }

    /// The lowest and highest corners of its box.
    pub(crate) fn bounds(&self) -> (DVec3, DVec3) {
        let half = self.width() / 2.0;
        (self.location.at - DVec3::new(half, 0.0, half), self.location.at + DVec3::new(half, self.height(), half))
    }

    pub(crate) fn entity(&self) -> Entity {
        let living = !matches!(self.role, Role::Item(_));
        Entity {
            id: self.id,
            kind: self.kind.name.to_owned(),
            name: self.puppet().and_then(|body| body.label.as_ref()).map_or_else(|| self.name.clone(), Text::to_string),
            location: self.location,
            width: self.width(),
            height: self.height(),
            eye_height: self.eye_height(),
            scale: self.scale,
            health: if living { self.health } else { 0.0 },
            max_health: if living { self.max_health } else { 0.0 },
            living,
            enemy: self.kind.enemy,
            dead: self.is_dead(),
            on_ground: self.on_ground,
            flying: self.person().is_some_and(|person| person.flying),
            sneaking: self.is_sneaking(),
            op: self.person().is_some_and(|person| person.op),
            tamer: if let Role::Mob { tamer } = self.role { tamer } else { None },
            item: if let Role::Item(item) = &self.role { Some(item.clone()) } else { None },
        }
    }
}
