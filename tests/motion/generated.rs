//! Houses and caves made from a seed, each with a way through that a player can walk.

use fastrand::Rng;
use petmind_engine::world::{DVec3, IVec3};

/// From one wall of a room to the next.
const ROOM: i32 = 6;
const FURNITURE: [&str; 14] = [
    "chest",
    "oak_fence",
    "cobblestone_wall",
    "red_bed",
    "lantern",
    "oak_slab",
    "anvil",
    "cauldron",
    "composter",
    "glass_pane",
    "campfire",
    "cobweb",
    "oak_trapdoor[open=true]",
    "oak_stairs[facing=west]",
];

#[derive(Default)]
pub struct Place {
    fills: Vec<String>,
    /// Where a player's feet go, in straight lines, from the way in to the far end.
    pub route: Vec<DVec3>,
}

impl Place {
    fn fill(&mut self, from: IVec3, to: IVec3, block: &str) {
        self.fills.push(format!("{{ from: {:?}, to: {:?}, block: '{block}' }}", from.to_array(), to.to_array()));
    }

    fn put(&mut self, at: IVec3, block: &str) {
        self.fill(at, at, block);
    }

    fn pass(&mut self, at: IVec3) {
        self.route.push(at.as_dvec3() + DVec3::new(0.5, 0.0, 0.5));
    }

    /// The `world` of a scene.
    pub fn world(&self) -> String {
        format!("world: {{ blocks: [{}] }}", self.fills.join(", "))
    }

    /// Two storeys of nine rooms, each a maze of open doors, with stairs in the north-east room.
    pub fn house(rng: &mut Rng) -> Self {
        let (mut house, storey) = (Self::default(), rng.i32(3..=4));
        house.fill(IVec3::new(0, 64, 0), IVec3::new(3 * ROOM, 63 + 2 * storey, 3 * ROOM), "oak_planks");
        let (entrance, stairwell) = (IVec3::new(0, 64, 2 * ROOM), IVec3::new(2 * ROOM, 64, 0));
        let middle = |room: IVec3| room + IVec3::new(3, 0, 3);
        house.pass(middle(entrance) - IVec3::X * 9);
        house.doorway(rng, middle(entrance) - IVec3::X * 3, IVec3::X);
        house.storey(rng, storey, entrance, stairwell);
        let foot = stairwell + IVec3::new(1, 0, 1);
        house.pass(foot + IVec3::Z * 2);
        house.pass(foot);
        (1..=storey).for_each(|step| house.pass(foot + IVec3::new(step, step, 0)));
        house.pass(foot + IVec3::new(storey, storey, 2));
        house.storey(rng, storey, stairwell + IVec3::Y * storey, entrance + IVec3::Y * storey);
        house.fill(foot + IVec3::Y * (storey - 1), foot + IVec3::new(storey, storey - 1, 0), "air");
        (1..=storey).for_each(|step| house.put(foot + IVec3::new(step, step - 1, 0), "oak_stairs[facing=east]"));
        house
    }

    /// Hollows out the rooms, joins them as a tree, and passes through them from one to another.
    fn storey(&mut self, rng: &mut Rng, height: i32, from: IVec3, to: IVec3) {
        let (mut trail, mut seen) = (vec![from], vec![from]);
        while let Some(&room) = trail.last() {
            let is_stairwell = room.with_y(0) == IVec3::X * 2 * ROOM;
            if seen.last() == Some(&room) {
                self.fill(room + IVec3::new(1, 0, 1), room + IVec3::new(5, height - 2, 5), "air");
                for _ in (0..4).filter(|_| !is_stairwell) {
                    let [x, z] = [(); 2].map(|()| [1, 2, 4, 5][rng.usize(..4)]);
                    self.put(room + IVec3::new(x, 0, z), FURNITURE[rng.usize(..FURNITURE.len())]);
                }
                trail.iter().filter(|_| room == to).for_each(|room| self.pass(room + IVec3::new(3, 0, 3)));
            }
            let is_new = |side: &IVec3| {
                let next = room + side * ROOM;
                [next.x, next.z].iter().all(|it| (0..=2 * ROOM).contains(it)) && !seen.contains(&next)
            };
            let sides: Vec<_> = [IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z].into_iter().filter(is_new).collect();
            let Some(side) = rng.choice(sides) else {
                trail.pop();
                seen.push(IVec3::MAX);
                continue;
            };
            self.doorway(rng, room + IVec3::new(3, 0, 3) + side * 3, side);
            trail.push(room + side * ROOM);
            seen.push(room + side * ROOM);
        }
    }

    fn doorway(&mut self, rng: &mut Rng, at: IVec3, along: IVec3) {
        let facing = if along.x != 0 { ["east", "west"] } else { ["north", "south"] }[rng.usize(..2)];
        let hinge = ["left", "right"][rng.usize(..2)];
        self.fill(at, at + IVec3::Y, "air");
        match rng.u8(..5) {
            0 => self.put(at, &format!("oak_fence_gate[facing={facing},open=true]")),
            1 => self.put(at, "white_carpet"),
            _ => {
                for (up, half) in [(0, "lower"), (1, "upper")] {
                    let door = format!("oak_door[facing={facing},hinge={hinge},half={half},open=true]");
                    self.put(at + IVec3::Y * up, &door);
                }
            }
        }
    }

    /// A winding tunnel in solid rock, with steps, side pockets, pools and lava in its walls.
    pub fn cave(rng: &mut Rng) -> Self {
        let mut cave = Self::default();
        cave.fill(IVec3::new(-8, 64, -30), IVec3::new(50, 100, 30), "stone");
        let (mut at, mut aside, mut floors) = (IVec3::new(0, 80, 0), 1, Vec::new());
        while at.x < 40 {
            aside = if rng.bool() { -aside } else { aside };
            for (step, length) in [(IVec3::X, rng.i32(3..6)), (IVec3::Z * aside, rng.i32(0..5))] {
                for index in 0..length {
                    let rise = if index == 1 { rng.i32(-1..=1) } else { 0 };
                    floors.push((at, if rise > 0 { 2 } else { 1 }));
                    at += step + IVec3::Y * rise;
                    floors.push((at, if rise < 0 { 2 } else { 1 }));
                }
            }
        }
        for _ in 0..14 {
            let near =
                floors[rng.usize(..floors.len())].0 + IVec3::new(rng.i32(-3..=3), rng.i32(-3..=1), rng.i32(-3..=3));
            let size = IVec3::new(rng.i32(0..4), rng.i32(0..4), rng.i32(0..4));
            cave.fill(near, near + size, ["air", "air", "water", "lava", "magma_block"][rng.usize(..5)]);
        }
        floors.iter().for_each(|&(at, _)| cave.put(at - IVec3::Y, "stone"));
        for &(at, height) in &floors {
            cave.fill(at, at + IVec3::Y * height, "air");
            cave.pass(at);
        }
        cave.route.dedup();
        cave
    }
}

/// The seeds of a property test. `PETMIND_FUZZ_ROUNDS` multiplies their number.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("PETMIND_FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().expect("a number of rounds"))
}
