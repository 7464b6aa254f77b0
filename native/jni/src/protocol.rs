//! What the two sides say to each other. `Downcall.java`, `Upcall.java` and `Codec.java` list the same things in the
//! same order; any change to either side raises [`VERSION`] on both.

use petmind_engine::world::{
    Block, BlockKind, Body, BodyId, BodySpec, BoundingBox, Climate, Entity, Environment, Event, Facing, GameMode, Item,
    Location, Menu, MenuClick, MenuItem, PetId, Player, Potion, Protection, Sender, ShapeId, Span, Style, Text, Uuid,
    WorldId, WorldName, WorldState,
};

use crate::wire::{Decode, Encode, Malformed, Reader, decode_fields, encode_fields};

pub const VERSION: i32 = 2;

/// The first byte of a message from Java. A frame follows, and then the call's own arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Downcall {
    Start,
    Tick,
    Command,
    Complete,
    Shutdown,
    /// Makes every upcall once. Only a build with the `testing` feature answers it.
    Probe,
}

/// The first byte of a message to Java.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upcall {
    WorldName,
    Block,
    Shape,
    BlockName,
    Section,
    Campfires,
    Surface,
    Climate,
    ChunkTicks,
    Grow,
    Particles,
    Sound,

    Spawn,
    Remove,
    Teleport,
    SetName,
    SetScale,
    SetOutline,
    SetLight,
    SetGravity,
    SetSilent,
    Swing,
    SetProtection,
    Animate,
    StopAnimation,
    HasBone,

    Entity,
    EntitiesNear,
    Potion,
    Damage,
    AskToHarm,
    Heal,
    Push,
    AddPotion,
    RemovePotion,

    KnownPlayer,
    HasPermission,
    IsDenied,
    PermissionsUnder,
    HeldItem,
    CountItems,
    TakeHeld,
    PlayerData,
    Tell,
    ActionBar,
    ShowMenu,

    Log,
    Names,
    AnnounceSpawn,
    AnnounceTame,
    AnnounceReload,
}

encode_fields! {
    WorldId { 0 }
    BodyId { 0 }
    PetId { 0 }
    ShapeId { 0 }
    BlockKind { 0 }
    Facing { yaw, pitch }
    Location { world, at, facing }
    Style { color, bold, italic, underlined, strikethrough, obfuscated }
    Span { text, style, command }
    Text { 0 }
    MenuItem { slot, kind, name, lore, glint }
    Menu { title, rows, items }
    Protection { from_players, from_the_rest, from_projectiles }
    BodySpec<'_> { pet, kind, at, model, name, scale, health, max_health, gravity, protection }
}

decode_fields! {
    WorldId { 0 }
    BodyId { 0 }
    BlockKind { 0 }
    Facing { yaw, pitch }
    Location { world, at, facing }
    WorldName { name, uuid }
    WorldState { id, environment, full_time, storm, mob_spawning, min_y, max_y }
    Block { kind, bottom, top, waterlogged, lit, can_grow }
    ShapeId { 0 }
    BoundingBox { min, max }
    Climate { biome, temperature, light }
    Body { location, velocity, width, height, base_speed, health, on_ground, in_water, ticking, modelled }
    Player { id, location, height, eye_height, game_mode, dead, vanished }
    Item { kind, amount, name }
    Potion { ticks, amplifier }
    Entity {
        id, kind, name, location, width, height, eye_height, scale, health, max_health,
        living, enemy, dead, on_ground, flying, sneaking, op, tamer, item
    }
}

impl Decode for Downcall {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        input.one_of(&[Self::Start, Self::Tick, Self::Command, Self::Complete, Self::Shutdown, Self::Probe])
    }
}

impl Decode for Environment {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        input.one_of(&[Self::Normal, Self::Nether, Self::TheEnd, Self::Custom])
    }
}

impl Decode for GameMode {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        input.one_of(&[Self::Survival, Self::Creative, Self::Adventure, Self::Spectator])
    }
}

impl Encode for Sender {
    fn encode(&self, out: &mut Vec<u8>) {
        match self {
            Self::Console => None,
            Self::Player(id) => Some(id),
        }
        .encode(out);
    }
}

impl Decode for Sender {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(input.read::<Option<Uuid>>()?.map_or(Self::Console, Self::Player))
    }
}

impl Decode for Event {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(match input.read::<u8>()? {
            0 => Self::Joined { player: input.read()?, name: input.read()? },
            1 => Self::Left { player: input.read()? },
            2 => Self::Clicked { player: input.read()?, body: input.read()?, holding: input.read()? },
            3 => Self::Hurt { victim: input.read()?, attacker: input.read()? },
            4 => Self::Died { body: input.read()?, entity: input.read()? },
            5 => Self::MenuClicked {
                player: input.read()?,
                slot: input.read()?,
                click: input.one_of(&[MenuClick::Plain, MenuClick::ShiftRight])?,
            },
            6 => Self::MenuClosed { player: input.read()? },
            _ => return Err(Malformed),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::frame::Frame;

    fn bytes(value: impl Encode) -> Vec<u8> {
        let mut out = Vec::new();
        value.encode(&mut out);
        out
    }

    #[test]
    fn a_message_cut_anywhere_or_with_a_tail_is_refused() {
        let player = Uuid::from_u128(7);
        let mut message = bytes((1u32, 0u8, player, "Ænne"));
        let whole = Reader(&message).finish::<Vec<Event>>();
        assert_eq!(whole, Ok(vec![Event::Joined { player, name: "Ænne".into() }]));
        for end in 0..message.len() {
            assert_eq!(Reader(&message[..end]).finish::<Vec<Event>>(), Err(Malformed));
        }
        message.push(0);
        assert_eq!(Reader(&message).finish::<Vec<Event>>(), Err(Malformed));
    }

    #[test]
    fn a_huge_length_is_refused_without_allocating() {
        assert_eq!(Reader(&bytes(u32::MAX)).finish::<Vec<Entity>>(), Err(Malformed));
        assert_eq!(Reader(&bytes(u32::MAX)).finish::<String>(), Err(Malformed));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        /// Mostly zeros and ones, which pass for lengths and flags and so lead deep into the decoders.
        #[test]
        fn noise_never_panics_a_decoder(noise in prop::collection::vec(prop_oneof![12 => Just(0u8), 3 => Just(1u8), 1 => any::<u8>()], 0..400)) {
            let _ = Reader(&noise).read::<Frame>();
            let _ = Reader(&noise).read::<Vec<Event>>();
            let _ = Reader(&noise).read::<Vec<Entity>>();
            let _ = Reader(&noise).read::<Option<Climate>>();
        }
    }
}
