// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.

use petmind_engine::world::*;

use crate::by_hand;
use crate::downcall::Downcall;
use crate::host::JavaHost;
use crate::wire::{Decode, Encode, Malformed, Reader, decode_fields, encode_fields};

/// The first two bytes of a message to Java.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upcall {
    ReadBody = 0,
    WorldName = 100,
    ShapedBlock = 101,
    BlockColumn = 102,
    IsAir = 103,
    Shape = 104,
    BlockName = 105,
    Section = 106,
    Campfires = 107,
    Surface = 108,
    Climate = 109,
    ChunkTicks = 110,
    Border = 111,
    Grow = 112,
    Particles = 113,
    Sound = 114,
    StepSound = 115,
    WatchChunks = 116,
    TakeLoadedChunks = 117,
    ChunkData = 118,
    SetChunkData = 119,
    Spawn = 200,
    Remove = 201,
    Teleport = 202,
    SetName = 203,
    SetScale = 204,
    SetOutline = 205,
    SetLight = 206,
    SetGravity = 207,
    SetSilent = 208,
    SetSwing = 209,
    SetProtection = 210,
    SetMaxHealth = 211,
    Mount = 212,
    Reins = 213,
    Dismount = 214,
    MayCarry = 215,
    SetLanding = 216,
    Animate = 217,
    StopAnimation = 218,
    HasBone = 219,
    HasAnimation = 220,
    SetBoneHidden = 221,
    Entity = 300,
    NearbyEntities = 301,
    NearbyEnemies = 302,
    Velocity = 303,
    IsNameTagged = 304,
    Potion = 305,
    Damage = 306,
    AskToHarm = 307,
    Heal = 308,
    Push = 309,
    AddPotion = 310,
    RemovePotion = 311,
    Freeze = 312,
    IsPlainItem = 313,
    ConsumeItem = 314,
    DroppedItem = 315,
    AskToPickUp = 316,
    SetCarrier = 317,
    SetItemVelocity = 318,
    TeleportItem = 319,
    DropGift = 320,
    Launch = 321,
    ShotState = 322,
    EndShot = 323,
    Log = 400,
    RecentWarnings = 401,
    Versions = 402,
    Names = 403,
    Sounds = 404,
    ParticlesWithData = 405,
    HasRegions = 406,
    RegionDenies = 407,
    WaiveMobSpawning = 408,
    AnnounceSpawn = 409,
    AnnounceTame = 410,
    AnnounceReloaded = 411,
    AnnounceMount = 412,
    ReportNaming = 413,
    ReportRelease = 414,
    ReportDeath = 415,
    ShowOverview = 416,
    ConfirmGift = 417,
    Listen = 418,
    TakeIncidents = 419,
    KnownPlayer = 500,
    HasPermission = 501,
    IsDenied = 502,
    PermissionsUnder = 503,
    Locale = 504,
    HeldItem = 505,
    CountItems = 506,
    TakeHeld = 507,
    PlayerData = 508,
    SetDown = 509,
    Tell = 510,
    ActionBar = 511,
    ShowMenu = 512,
    ShowMenuWithModels = 513,
    RightClickedMenu = 514,
    ShowBook = 515,
}

impl Blocks for JavaHost<'_> {
    fn worlds(&self) -> &[WorldState] {
        by_hand::worlds(self)
    }

    fn world_name(&mut self, world: WorldId) -> Option<WorldName> {
        self.call(Upcall::WorldName, (world,))
    }

    fn block(&mut self, world: WorldId, at: IVec3) -> Option<Block> {
        by_hand::block(self, world, at)
    }

    fn shaped_block(&mut self, world: WorldId, at: IVec3) -> Option<(Block, Option<ShapeId>)> {
        self.call(Upcall::ShapedBlock, (world, at))
    }

    fn block_column(&mut self, world: WorldId, lowest: IVec3, count: u8) -> Vec<(Block, Option<ShapeId>)> {
        self.call(Upcall::BlockColumn, (world, lowest, count))
    }

    fn is_air(&mut self, _world: WorldId, _low: IVec3, _high: IVec3) -> bool {
        self.call(Upcall::IsAir, (_world, _low, _high))
    }

    fn shape(&mut self, _shape: ShapeId) -> Option<Vec<BoundingBox>> {
        self.call(Upcall::Shape, (_shape,))
    }

    fn block_name(&mut self, kind: BlockKind) -> String {
        self.call(Upcall::BlockName, (kind,))
    }

    fn section(&mut self, world: WorldId, section: IVec3) -> Option<Vec<BlockKind>> {
        by_hand::section(self, world, section)
    }

    fn campfires(&mut self, world: WorldId, chunk: IVec2) -> Option<Vec<IVec3>> {
        self.call(Upcall::Campfires, (world, chunk))
    }

    fn surface(&mut self, world: WorldId, column: IVec2) -> Option<i32> {
        self.call(Upcall::Surface, (world, column))
    }

    fn climate(&mut self, world: WorldId, at: IVec3) -> Option<Climate> {
        self.call(Upcall::Climate, (world, at))
    }

    fn chunk_ticks(&mut self, world: WorldId, chunk: IVec2) -> bool {
        self.call(Upcall::ChunkTicks, (world, chunk))
    }

    fn border(&mut self, _world: WorldId) -> Option<BoundingBox> {
        self.call(Upcall::Border, (_world,))
    }

    fn grow(&mut self, world: WorldId, at: IVec3) -> bool {
        self.call(Upcall::Grow, (world, at))
    }

    fn particles(&mut self, at: Location, name: &str, count: u32, spread: DVec3) {
        self.call(Upcall::Particles, (at, name, count, spread))
    }

    fn sound(&mut self, at: Location, key: &str, volume: f32, pitch: f32) {
        self.call(Upcall::Sound, (at, key, volume, pitch))
    }

    fn step_sound(&mut self, _world: WorldId, _at: IVec3) -> Option<String> {
        self.call(Upcall::StepSound, (_world, _at))
    }

    fn watch_chunks(&mut self, _on: bool) {
        self.call(Upcall::WatchChunks, (_on,))
    }

    fn take_loaded_chunks(&mut self) -> Vec<LoadedChunk> {
        self.call(Upcall::TakeLoadedChunks, ())
    }

    fn chunk_data(&mut self, _world: WorldId, _chunk: IVec2, _key: &str) -> Option<String> {
        self.call(Upcall::ChunkData, (_world, _chunk, _key))
    }

    fn set_chunk_data(&mut self, _world: WorldId, _chunk: IVec2, _key: &str, _text: &str) -> bool {
        self.call(Upcall::SetChunkData, (_world, _chunk, _key, _text))
    }
}

impl Bodies for JavaHost<'_> {
    fn spawn(&mut self, body: BodyId, spec: &BodySpec<'_>) -> Option<Uuid> {
        by_hand::spawn(self, body, spec)
    }

    fn remove(&mut self, body: BodyId) {
        by_hand::remove(self, body)
    }

    fn body(&self, body: BodyId) -> Option<Body> {
        by_hand::body(self, body)
    }

    fn set_velocity(&mut self, body: BodyId, velocity: DVec3) {
        by_hand::set_velocity(self, body, velocity)
    }

    fn set_facing(&mut self, body: BodyId, facing: Facing) {
        by_hand::set_facing(self, body, facing)
    }

    fn teleport(&mut self, body: BodyId, to: Location) -> bool {
        by_hand::teleport(self, body, to)
    }

    fn set_look(&mut self, body: BodyId, look: Look) {
        match look {
            Look::Name(name) => self.call(Upcall::SetName, (body, name)),
            Look::Scale(scale) => self.call(Upcall::SetScale, (body, scale)),
            Look::Outline(outline) => self.call(Upcall::SetOutline, (body, outline)),
            Look::Light(light) => self.call(Upcall::SetLight, (body, light)),
            Look::Gravity(gravity) => self.call(Upcall::SetGravity, (body, gravity)),
            Look::Silent(silent) => self.call(Upcall::SetSilent, (body, silent)),
            Look::Swing => self.call(Upcall::SetSwing, (body,)),
            Look::Protection(protection) => self.call(Upcall::SetProtection, (body, protection)),
        }
    }

    fn set_max_health(&mut self, body: BodyId, health: f64) {
        self.call(Upcall::SetMaxHealth, (body, health))
    }

    fn mount(&mut self, _body: BodyId, _player: Uuid) -> bool {
        self.call(Upcall::Mount, (_body, _player))
    }

    fn reins(&mut self, _body: BodyId) -> Option<Reins> {
        self.call(Upcall::Reins, (_body,))
    }

    fn dismount(&mut self, _body: BodyId) {
        self.call(Upcall::Dismount, (_body,))
    }

    fn may_carry(&mut self, _body: BodyId, _by: DVec3) -> bool {
        self.call(Upcall::MayCarry, (_body, _by))
    }

    fn set_landing(&mut self, _body: BodyId, _at: Location) {
        self.call(Upcall::SetLanding, (_body, _at))
    }

    fn animate(&mut self, body: BodyId, name: &str, looped: bool) -> Option<u32> {
        self.call(Upcall::Animate, (body, name, looped))
    }

    fn stop_animation(&mut self, body: BodyId) {
        self.call(Upcall::StopAnimation, (body,))
    }

    fn has_bone(&mut self, body: BodyId, name: &str) -> bool {
        self.call(Upcall::HasBone, (body, name))
    }

    fn has_animation(&mut self, _body: BodyId, _name: &str) -> bool {
        self.call(Upcall::HasAnimation, (_body, _name))
    }

    fn set_bone_hidden(&mut self, _body: BodyId, _name: &str, _hidden: bool) -> bool {
        self.call(Upcall::SetBoneHidden, (_body, _name, _hidden))
    }
}

impl Entities for JavaHost<'_> {
    fn entity(&mut self, id: Uuid) -> Option<Entity> {
        self.call(Upcall::Entity, (id,))
    }

    fn shared_entity(&mut self, id: Uuid) -> Option<std::rc::Rc<Entity>> {
        by_hand::shared_entity(self, id)
    }

    fn entities_near(&mut self, center: Location, radius: f64) -> Vec<Entity> {
        by_hand::entities_near(self, center, radius)
    }

    fn nearby_entities(&mut self, center: Location, radius: f64) -> Vec<NearbyEntity> {
        self.call(Upcall::NearbyEntities, (center, radius))
    }

    fn nearby_enemies(&mut self, center: Location, radius: f64) -> Vec<NearbyEntity> {
        self.call(Upcall::NearbyEnemies, (center, radius))
    }

    fn velocity(&mut self, _id: Uuid) -> Option<DVec3> {
        self.call(Upcall::Velocity, (_id,))
    }

    fn is_name_tagged(&mut self, _id: Uuid) -> bool {
        self.call(Upcall::IsNameTagged, (_id,))
    }

    fn potion(&mut self, id: Uuid, effect: &str) -> Option<Potion> {
        self.call(Upcall::Potion, (id, effect))
    }

    fn act(&mut self, id: Uuid, action: EntityAction<'_>) -> bool {
        match action {
            EntityAction::Damage { amount, cause } => self.call(Upcall::Damage, (id, amount, cause)),
            EntityAction::AskToHarm { cause } => self.call(Upcall::AskToHarm, (id, cause)),
            EntityAction::Heal(heal) => self.call(Upcall::Heal, (id, heal)),
            EntityAction::Push(push) => self.call(Upcall::Push, (id, push)),
            EntityAction::AddPotion { effect, potion, particles } => self.call(Upcall::AddPotion, (id, effect, potion, particles)),
            EntityAction::RemovePotion { effect } => self.call(Upcall::RemovePotion, (id, effect)),
        }
    }

    fn freeze(&mut self, _id: Uuid, _ticks: u32) -> bool {
        self.call(Upcall::Freeze, (_id, _ticks))
    }

    fn is_plain_item(&mut self, _id: Uuid) -> bool {
        self.call(Upcall::IsPlainItem, (_id,))
    }

    fn consume_item(&mut self, _id: Uuid) -> bool {
        self.call(Upcall::ConsumeItem, (_id,))
    }

    fn dropped_item(&mut self, _id: Uuid) -> Option<DroppedItem> {
        self.call(Upcall::DroppedItem, (_id,))
    }

    fn ask_to_pick_up(&mut self, _id: Uuid, _body: BodyId) -> bool {
        self.call(Upcall::AskToPickUp, (_id, _body))
    }

    fn set_carrier(&mut self, _id: Uuid, _body: Option<BodyId>) {
        self.call(Upcall::SetCarrier, (_id, _body))
    }

    fn set_item_velocity(&mut self, _id: Uuid, _velocity: DVec3) {
        self.call(Upcall::SetItemVelocity, (_id, _velocity))
    }

    fn teleport_item(&mut self, _id: Uuid, _to: Location) -> bool {
        self.call(Upcall::TeleportItem, (_id, _to))
    }

    fn drop_gift(&mut self, _player: Uuid, _kind: &str, _amount: u32, _at: Location) -> bool {
        self.call(Upcall::DropGift, (_player, _kind, _amount, _at))
    }

    fn launch(&mut self, _shot: Shot) -> Option<Uuid> {
        self.call(Upcall::Launch, (_shot,))
    }

    fn shot_state(&mut self, _id: Uuid) -> ShotState {
        self.call(Upcall::ShotState, (_id,))
    }

    fn end_shot(&mut self, _id: Uuid) {
        self.call(Upcall::EndShot, (_id,))
    }
}

impl Host for JavaHost<'_> {
    fn log(&mut self, level: Level, text: &str) {
        by_hand::log(self, level, text)
    }

    fn recent_warnings(&mut self) -> Vec<String> {
        self.call(Upcall::RecentWarnings, ())
    }

    fn versions(&mut self) -> Vec<String> {
        self.call(Upcall::Versions, ())
    }

    fn names(&mut self, registry: Registry) -> Vec<String> {
        self.call(Upcall::Names, (registry,))
    }

    fn sounds(&mut self) -> Vec<String> {
        self.call(Upcall::Sounds, ())
    }

    fn particles_with_data(&mut self) -> Vec<String> {
        self.call(Upcall::ParticlesWithData, ())
    }

    fn has_regions(&mut self) -> bool {
        self.call(Upcall::HasRegions, ())
    }

    fn region_denies(&mut self, flag: RegionFlag, at: Location, player: Option<Uuid>) -> bool {
        self.call(Upcall::RegionDenies, (flag, at, player))
    }

    fn waive_mob_spawning(&mut self, pet: PetId) {
        self.call(Upcall::WaiveMobSpawning, (pet,))
    }

    fn announce(&mut self, announcement: Announcement<'_>) -> bool {
        match announcement {
            Announcement::Spawn { pet, species, variant, owner, at } => self.call(Upcall::AnnounceSpawn, (pet, species, variant, owner, at)),
            Announcement::Tame { pet, species, variant, player, body } => self.call(Upcall::AnnounceTame, (pet, species, variant, player, body)),
            Announcement::Reloaded => self.call(Upcall::AnnounceReloaded, ()),
        }
    }

    fn announce_mount(&mut self, _pet: PetId, _species: &str, _variant: &str, _player: Uuid, _body: Uuid) -> bool {
        self.call(Upcall::AnnounceMount, (_pet, _species, _variant, _player, _body))
    }

    fn report(&mut self, pet: PetId, species: &str, variant: &str, milestone: Milestone<'_>) -> bool {
        match milestone {
            Milestone::Naming { player, name } => self.call(Upcall::ReportNaming, (pet, species, variant, player, name)),
            Milestone::Release { player } => self.call(Upcall::ReportRelease, (pet, species, variant, player)),
            Milestone::Death { owner, at, permanent } => self.call(Upcall::ReportDeath, (pet, species, variant, owner, at, permanent)),
        }
    }

    fn show_overview(&mut self, player: Uuid, overview: Option<&Overview>) {
        self.call(Upcall::ShowOverview, (player, overview))
    }

    fn confirm_gift(&mut self, given: PetId, stored: PetId) {
        self.call(Upcall::ConfirmGift, (given, stored))
    }

    fn take_fault(&mut self) -> Option<String> {
        by_hand::take_fault(self)
    }

    fn listen(&mut self, kinds: &[IncidentKind]) {
        self.call(Upcall::Listen, (kinds,))
    }

    fn take_incidents(&mut self) -> Vec<Incident> {
        self.call(Upcall::TakeIncidents, ())
    }
}

impl Players for JavaHost<'_> {
    fn players(&self) -> &[Player] {
        by_hand::players(self)
    }

    fn known_player(&mut self, name: &str) -> Option<Uuid> {
        self.call(Upcall::KnownPlayer, (name,))
    }

    fn has_permission(&mut self, sender: Sender, node: &str) -> bool {
        self.call(Upcall::HasPermission, (sender, node))
    }

    fn is_denied(&mut self, player: Uuid, node: &str) -> bool {
        self.call(Upcall::IsDenied, (player, node))
    }

    fn permissions_under(&mut self, player: Uuid, prefix: &str) -> Vec<String> {
        self.call(Upcall::PermissionsUnder, (player, prefix))
    }

    fn locale(&mut self, _player: Uuid) -> Option<String> {
        self.call(Upcall::Locale, (_player,))
    }

    fn held_item(&mut self, player: Uuid) -> Option<Item> {
        self.call(Upcall::HeldItem, (player,))
    }

    fn count_items(&mut self, player: Uuid, kind: &str) -> u32 {
        self.call(Upcall::CountItems, (player, kind))
    }

    fn take_held(&mut self, player: Uuid, kind: &str) -> bool {
        self.call(Upcall::TakeHeld, (player, kind))
    }

    fn player_data(&mut self, player: Uuid, key: &str) -> Option<String> {
        self.call(Upcall::PlayerData, (player, key))
    }

    fn set_down(&mut self, _player: Uuid, _at: Location) -> bool {
        self.call(Upcall::SetDown, (_player, _at))
    }

    fn tell(&mut self, to: Sender, text: &Text) {
        self.call(Upcall::Tell, (to, text))
    }

    fn action_bar(&mut self, player: Uuid, text: &Text) {
        self.call(Upcall::ActionBar, (player, text))
    }

    fn show_menu(&mut self, player: Uuid, menu: Option<&Menu>) {
        self.call(Upcall::ShowMenu, (player, menu))
    }

    fn show_menu_with_models(&mut self, player: Uuid, menu: &Menu, item_models: &[Option<String>]) {
        self.call(Upcall::ShowMenuWithModels, (player, menu, item_models))
    }

    fn right_clicked_menu(&mut self, _player: Uuid) -> bool {
        self.call(Upcall::RightClickedMenu, (_player,))
    }

    fn show_book(&mut self, player: Uuid, pages: &[Page]) {
        self.call(Upcall::ShowBook, (player, pages))
    }
}

encode_fields! {
    BlockKind { 0 }
    BodyId { 0 }
    BodySpec<'_> { pet, kind, at, model, name, scale, health, max_health, gravity, protection }
    DVec3 { x, y, z }
    Facing { yaw, pitch }
    IVec2 { x, y }
    IVec3 { x, y, z }
    Location { world, at, facing }
    MemorySummary { name, value }
    Menu { title, rows, items }
    MenuItem { slot, kind, name, lore, glint }
    Overview { pets, max_owned, max_out }
    Page { lines }
    PetId { 0 }
    PetSummary { id, species, variant, species_name, name, label, baby, out, staying, body, health, max_health, memories }
    Potion { ticks, amplifier }
    Protection { from_players, from_the_rest, from_projectiles }
    ShapeId { 0 }
    Shot { kind, shooter, target, from, velocity }
    Span { text, style, command }
    Style { color, bold, italic, underlined, strikethrough, obfuscated }
    Text { 0 }
    WorldId { 0 }
}

impl Encode for IncidentKind {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(match self {
            Self::BodyHurt => 0,
            Self::PlayerHurt => 1,
            Self::PlayerAttack => 2,
            Self::Kill => 3,
            Self::BlockBreak => 4,
            Self::ItemDrop => 5,
            _ => unreachable!("the bridge is generated from every variant"),
        });
    }
}

impl Encode for Level {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(match self {
            Self::Info => 0,
            Self::Warning => 1,
        });
    }
}

impl Encode for ProjectileKind {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(match self {
            Self::Arrow => 0,
            Self::Snowball => 1,
            Self::Spit => 2,
        });
    }
}

impl Encode for RegionFlag {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(match self {
            Self::Pets => 0,
            Self::Ride => 1,
            Self::Harm => 2,
            Self::MobSpawning => 3,
        });
    }
}

impl Encode for Registry {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(match self {
            Self::Biome => 0,
            Self::Block => 1,
            Self::Effect => 2,
            Self::Item => 3,
            Self::Mob => 4,
            Self::Particle => 5,
        });
    }
}

impl Decode for Incident {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        let mut this = Self::default();
        this.kind = input.read()?;
        this.after = input.read()?;
        this.actor = input.read()?;
        this.subject = input.read()?;
        this.name = input.read()?;
        this.amount = input.read()?;
        this.place = input.read()?;
        Ok(this)
    }
}

decode_fields! {
    Block { kind, bottom, top, waterlogged, lit, can_grow }
    BlockKind { 0 }
    Body { location, velocity, width, height, base_speed, health, on_ground, in_water, ticking, modelled }
    BodyId { 0 }
    BoundingBox { min, max }
    Climate { biome, temperature, light }
    DVec3 { x, y, z }
    DroppedItem { location, thrower, reserved_for, collectable, carried }
    Entity { id, kind, name, location, width, height, eye_height, scale, health, max_health, living, enemy, dead, on_ground, flying, sneaking, op, tamer, item }
    Facing { yaw, pitch }
    IVec2 { x, y }
    IVec3 { x, y, z }
    Item { kind, amount, name }
    LoadedChunk { world, chunk, fresh }
    Location { world, at, facing }
    NearbyEntity { id, kind, at, width, height, living, enemy, dead, item }
    Player { id, location, height, eye_height, game_mode, dead, vanished }
    Potion { ticks, amplifier }
    Reins { rider, forward, strafe, jump }
    ShapeId { 0 }
    WorldId { 0 }
    WorldName { name, uuid }
    WorldState { id, environment, full_time, storm, mob_spawning, min_y, max_y }
}

impl Decode for Downcall {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(match input.read::<u8>()? {
            0 => Self::Start { data_folder: input.read()? },
            1 => Self::Tick { events: input.read()? },
            2 => Self::Command { sender: input.read()?, words: input.read()? },
            3 => Self::Complete { sender: input.read()?, words: input.read()? },
            4 => Self::Watch,
            5 => Self::Give { player: input.read()?, species: input.read()?, variant: input.read()?, order: input.read()? },
            6 => Self::Shutdown,
            7 => Self::Probe { events: input.read()? },
            _ => return Err(Malformed),
        })
    }
}

impl Decode for Environment {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(match input.read::<u8>()? {
            0 => Self::Normal,
            1 => Self::Nether,
            2 => Self::TheEnd,
            3 => Self::Custom,
            _ => return Err(Malformed),
        })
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
            5 => Self::MenuClicked { player: input.read()?, slot: input.read()?, click: input.read()? },
            6 => Self::MenuClosed { player: input.read()? },
            _ => return Err(Malformed),
        })
    }
}

impl Decode for GameMode {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(match input.read::<u8>()? {
            0 => Self::Survival,
            1 => Self::Creative,
            2 => Self::Adventure,
            3 => Self::Spectator,
            _ => return Err(Malformed),
        })
    }
}

impl Decode for IncidentKind {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(match input.read::<u8>()? {
            0 => Self::BodyHurt,
            1 => Self::PlayerHurt,
            2 => Self::PlayerAttack,
            3 => Self::Kill,
            4 => Self::BlockBreak,
            5 => Self::ItemDrop,
            _ => return Err(Malformed),
        })
    }
}

impl Decode for MenuClick {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(match input.read::<u8>()? {
            0 => Self::Plain,
            1 => Self::ShiftRight,
            _ => return Err(Malformed),
        })
    }
}

impl Decode for ShotState {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(match input.read::<u8>()? {
            0 => Self::Flying,
            1 => Self::Hit,
            2 => Self::Missed,
            _ => return Err(Malformed),
        })
    }
}

pub const VERSION: i32 = 1372950353;
