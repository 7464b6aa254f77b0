//! Any entity, found by its id: players, mobs, dropped items and bodies.

use super::{BodyId, DVec3, DroppedItem, Item, Location, Shot, ShotState, Uuid};

/// An entity as it is now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entity {
    pub id: Uuid,
    /// Its type, such as `zombie`, `player` or `item`.
    pub kind: String,
    /// Its name as plain text.
    pub name: String,
    pub location: Location,
    pub width: f64,
    pub height: f64,
    pub eye_height: f64,
    pub scale: f64,
    pub health: f64,
    pub max_health: f64,
    /// It has health: a player or a mob.
    pub living: bool,
    /// Bukkit's `Enemy`.
    pub enemy: bool,
    pub dead: bool,
    pub on_ground: bool,
    /// A player who is flying.
    pub flying: bool,
    pub sneaking: bool,
    /// A player who is an operator.
    pub op: bool,
    /// The player who tamed this ordinary animal.
    pub tamer: Option<Uuid>,
    /// The stack, for a dropped item.
    pub item: Option<Item>,
}

/// What is cheap to learn of an entity, and enough to tell whether it is wanted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NearbyEntity {
    pub id: Uuid,
    /// Its type, such as `zombie`, `player` or `item`.
    pub kind: String,
    /// Where its feet are.
    pub at: DVec3,
    pub width: f64,
    pub height: f64,
    /// It has health: a player or a mob.
    pub living: bool,
    /// Bukkit's `Enemy`.
    pub enemy: bool,
    pub dead: bool,
    /// It is a dropped item.
    pub item: bool,
}

impl From<&Entity> for NearbyEntity {
    fn from(entity: &Entity) -> Self {
        let &Entity { id, location, width, height, living, enemy, dead, .. } = entity;
        Self {
            id,
            kind: entity.kind.clone(),
            at: location.at,
            width,
            height,
            living,
            enemy,
            dead,
            item: entity.item.is_some(),
        }
    }
}

/// A potion effect on an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Potion {
    /// Ticks left; `u32::MAX`, which is -1 in Java, when it never ends.
    pub ticks: u32,
    /// 0 is level I.
    pub amplifier: u8,
}

/// Something done to an entity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntityAction<'a> {
    /// Deals damage through the server's cancellable event, with `cause` as the attacker.
    Damage {
        amount: f64,
        cause: Option<Uuid>,
    },
    /// Fires that event without hurting, to learn whether harm would be allowed. No event counts as no.
    AskToHarm {
        cause: Option<Uuid>,
    },
    /// Adds health, up to the maximum, through the server's cancellable event.
    Heal(f64),
    /// Adds to its velocity.
    Push(DVec3),
    AddPotion {
        effect: &'a str,
        potion: Potion,
        particles: bool,
    },
    RemovePotion {
        effect: &'a str,
    },
}

/// Questions about entities, and actions on them. An action gives false when it was cancelled or the entity is gone.
pub trait Entities {
    /// `None` when no loaded entity has this id.
    fn entity(&mut self, id: Uuid) -> Option<Entity>;

    /// The same. A host that knows that nothing has changed may give everyone who asks one copy.
    fn shared_entity(&mut self, id: Uuid) -> Option<std::rc::Rc<Entity>> {
        self.entity(id).map(std::rc::Rc::new)
    }

    /// The living entities and dropped items whose boxes reach into the cube of `radius` around a place.
    fn entities_near(&mut self, center: Location, radius: f64) -> Vec<Entity>;

    /// The living entities and dropped items whose boxes reach into the cube of `radius` around a place, in brief.
    fn nearby_entities(&mut self, center: Location, radius: f64) -> Vec<NearbyEntity> {
        self.entities_near(center, radius).iter().map(NearbyEntity::from).collect()
    }

    /// Those of them that are marked as `enemy`, in the same order.
    fn nearby_enemies(&mut self, center: Location, radius: f64) -> Vec<NearbyEntity> {
        self.nearby_entities(center, radius).into_iter().filter(|entity| entity.enemy).collect()
    }

    /// An entity's velocity as the server has it, in blocks per tick; `None` when it is gone.
    fn velocity(&mut self, _id: Uuid) -> Option<DVec3> {
        None
    }

    /// Whether a mob has been given a name, as with a name tag.
    fn is_name_tagged(&mut self, _id: Uuid) -> bool {
        false
    }

    /// The effect of this name that an entity has.
    fn potion(&mut self, id: Uuid, effect: &str) -> Option<Potion>;

    /// Does an action at once; false when it was cancelled or the entity is gone.
    fn act(&mut self, id: Uuid, action: EntityAction<'_>) -> bool;

    /// Raises the time for which a living entity counts as freezing, as in powder snow, to at least this.
    fn freeze(&mut self, _id: Uuid, _ticks: u32) -> bool {
        false
    }

    /// Whether this is a dropped stack with no name, enchantment or other data.
    fn is_plain_item(&mut self, _id: Uuid) -> bool {
        false
    }

    /// Destroys one item of a dropped stack; false when the stack is gone.
    fn consume_item(&mut self, _id: Uuid) -> bool {
        false
    }

    /// `None` unless this is a dropped item in a loaded chunk.
    fn dropped_item(&mut self, _id: Uuid) -> Option<DroppedItem> {
        None
    }

    /// Fires the server's cancellable pick-up event for a body, and takes nothing.
    fn ask_to_pick_up(&mut self, _id: Uuid, _body: BodyId) -> bool {
        false
    }

    /// Names the body that carries an item. While that body is in the world, nothing else takes the item, and it neither
    /// merges, despawns nor enters a portal. This is never saved with the item.
    fn set_carrier(&mut self, _id: Uuid, _body: Option<BodyId>) {}

    /// Sets a dropped item's movement, in blocks per tick.
    fn set_item_velocity(&mut self, _id: Uuid, _velocity: DVec3) {}

    /// Moves a dropped item within its world; false when the server refused.
    fn teleport_item(&mut self, _id: Uuid, _to: Location) -> bool {
        false
    }

    /// Drops a new stack, at most a full one, that only this player can take; false when the server refused.
    fn drop_gift(&mut self, _player: Uuid, _kind: &str, _amount: u32, _at: Location) -> bool {
        false
    }

    /// Launches a projectile and gives its id; `None` when the server refused.
    fn launch(&mut self, _shot: Shot) -> Option<Uuid> {
        None
    }

    /// What has become of a projectile.
    fn shot_state(&mut self, _id: Uuid) -> ShotState {
        ShotState::Missed
    }

    /// Forgets a projectile, and removes it if it is still flying.
    fn end_shot(&mut self, _id: Uuid) {}
}
