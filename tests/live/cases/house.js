// A house that we did not build: the one in prismarine-schematic's own tests. Positions here are the schematic's.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Schematic } from 'prismarine-schematic';
import { launch, Reader } from '../../../web/test/browser.js';
import { lead } from '../follow.js';
import { data } from '../game.js';
import { at, box, spot, stateOf } from '../site.js';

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

/** Records a fox that follows the client in at the door, and reads the page. Its picture is left beside it. */
async function record({ client, pets, server, site }) {
  await site.build(await house(), GARDEN);
  const fox = await pets.give('trail_fox');
  client.lookAt(fox.middle);
  await client.tick();
  const from = client.heard.length;
  await client.command('/fmm record 15', /Recording Trail Fox for 15 s/);
  for (const [x, z] of [...FRONT_DOOR, [8, 11], [8, 7]]) await client.walkTo(spot([x, 1, z]));
  const saved = () => client.heard.slice(from).join('\n').match(/The recording is in (.*\.html)/)?.[1];
  const file = path.resolve(server.folder, await client.until('the recording', saved, 2000));
  // On a server that ticks by the clock, the client has to keep answering meanwhile.
  let isRead = false;
  const reading = read(file).finally(() => (isRead = true));
  await Promise.all([reading, client.until('the page to be read', () => isRead, Infinity)]);
}

async function read(file) {
  const browser = await launch();
  try {
    const reader = await Reader.open(browser, file, '#tick=300');
    await reader.page.screenshot({ path: file.replace(/html$/, 'png') });
    await reader.isAt(300);
    await reader.shows('.where', /^trail_fox, at /);
    await reader.shows('.log', /Trail Fox starts follow_owner/);
    const planks = await reader.pixels('.above canvas:first-child', [181, 154, 115]);
    assert(planks > 1000, `the map shows ${planks} pixels of wood`);
    await reader.page.locator('[aria-label=follow_owner] .span.running').first().click();
    await reader.shows('.plan', /Planned path/);
    await reader.close();
  } finally {
    await browser.close();
  }
}

export default [
  visit('in at the door and out again', GARDEN, [
    { via: [...FRONT_DOOR, [8, 11]], end: [8, 1, 7], isThere: downstairs },
    { via: [[8, 11], ...FRONT_DOOR.toReversed()], end: GARDEN, isThere: outside },
  ]),
  visit('from the garden to upstairs, and back', GARDEN, UP_AND_BACK),
  visit('upstairs and back, at a sprint', GARDEN, UP_AND_BACK, { sprinting: true }),
  { name: 'house: a recording opens in a browser', play: record },
];
