// A house that we did not build: the one in prismarine-schematic's own tests. Positions here are the schematic's.
import { readFile } from 'node:fs/promises';
import { Schematic } from 'prismarine-schematic';
import { lead } from '../follow.js';
import { data } from '../game.js';
import { at, box, stateOf } from '../site.js';

const FILE = new URL('test/schematics/smallhouse1.schem', import.meta.resolve('prismarine-schematic'));
const RENAMED = { chain: 'iron_chain' };
/** Round the post of the spiral stairs, from the lowest step. */
const SPIRAL = [[9, 9], [9, 10], [10, 10], [11, 10], [11, 9], [11, 8], [10, 8], [9, 8]];
const TO_STAIRS = [[8, 11], [8, 8], [9, 8]];
const UP = [...SPIRAL, ...SPIRAL.slice(0, 4), [12, 10]];
const FRONT_DOOR = [[10, 19], [10, 15], [10, 12]];

async function house() {
  const schematic = await Schematic.read(await readFile(FILE));
  const blocks = [box([-2, -1, -2], [22, -1, 26], 'grass_block')];
  await schematic.forEach((block, position) => {
    // It was saved by 1.16, which had other names for some blocks, and a level for an empty cauldron.
    const kind = RENAMED[block.name] ?? block.name;
    const known = data.blocksByName[kind].states.map((state) => state.name);
    const properties = Object.entries(block.getProperties()).filter(([name]) => known.includes(name));
    blocks.push(at(position.minus(schematic.start()).toArray(), stateOf(kind, Object.fromEntries(properties))));
  });
  return blocks;
}

const indoors = ({ x, z }) => x > 6 && x < 15 && z > 6 && z < 13;
const downstairs = (pet) => indoors(pet) && pet.y < 6;
const upstairs = (pet) => pet.y >= 7 && pet.y < 11 && pet.x > 5 && pet.x < 16 && pet.z > 5 && pet.z < 14;
const outside = ({ z }) => z > 18;
const GARDEN = [4, 0, 24];
const UP_AND_BACK = [
  { via: [...FRONT_DOOR, ...TO_STAIRS, ...UP], end: [13, 7, 9], isThere: upstairs },
  { via: [...FRONT_DOOR, ...TO_STAIRS, ...UP].toReversed(), end: GARDEN, isThere: outside },
];

const visit = (name, start, legs, gait) => ({
  name: `house: ${name}`,
  async play(game) {
    await game.site.build(await house(), start);
    await lead(game, legs, gait);
  },
});

export default [
  visit('in at the door and out again', GARDEN, [
    { via: [...FRONT_DOOR, [8, 11]], end: [8, 1, 7], isThere: downstairs },
    { via: [[8, 11], ...FRONT_DOOR.toReversed()], end: GARDEN, isThere: outside },
  ]),
  visit('from the garden to upstairs, and back', GARDEN, UP_AND_BACK),
  visit('upstairs and back, at a sprint', GARDEN, UP_AND_BACK, { sprinting: true }),
];
