// Wild pets that hit back, steal fish and march.
import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { box, spot, toSite } from '../site.js';

/** A walled yard under the open sky, on three blocks of stone. */
const YARD = [box([-17, -4, -5], [17, 2, 5], 'stone'), box([-16, 0, -4], [16, 2, 4], 'air')];

const seen = (client, name) => Object.values(client.bot.entities).filter((entity) => entity.name === name);

/** Plays on a server that allows wild pets. */
const inTheWild = (blocks, play) => async (game) => {
  const file = path.join(game.server.folder, 'plugins/PetMind/config.yml');
  const config = await readFile(file, 'utf8');
  await game.site.build([YARD, blocks], [-10, 0, 3]);
  await writeFile(file, config.replace(/^wildWorlds:.*/m, "wildWorlds: ['*']")
    .replace(/^wildSpawnChunkChance:.*/m, 'wildSpawnChunkChance: 0'));
  try {
    await game.client.command('/fmm reload', /^Reloaded .* 0 warnings/);
    await play(game);
  } finally {
    await game.client.command('/fmm petadmin purge', /^Removed /);
    await writeFile(file, config);
    await game.client.command('/fmm reload', /^Reloaded /);
  }
};

async function spawn(client, species, body, cell) {
  const before = seen(client, body);
  client.lookAt(spot(cell));
  await client.wait(2);
  client.type(`/fmm petadmin spawn ${species}`);
  return client.until(`a wild ${species}`, () => seen(client, body).find((entity) => !before.includes(entity)));
}

export default [
  {
    name: 'wild: a goat that is hit butts the player once, and runs away',
    play: inTheWild([], async ({ client }) => {
      const goat = await spawn(client, 'crag_goat', 'goat', [-8, 0, 2]);
      const healths = [client.bot.health];
      const note = () => healths.push(client.bot.health);
      client.bot.on('health', note);
      client.packets.write('attack', { entityId: goat.id });
      await client.until('the goat to run', () => goat.position.distanceTo(client.position) > 6);
      await client.wait(40);
      client.bot.off('health', note);
      assert.equal(healths[0] - Math.min(...healths), 2);
    }),
  },
  {
    name: 'wild: a waddler eats the fish that the player throws',
    play: inTheWild([], async ({ client }) => {
      await spawn(client, 'snow_waddler', 'chicken', [-4, 0, 0]);
      await client.hold('cod');
      client.lookAt(spot([0, 2, 0]));
      await client.wait(2);
      client.packets.write('block_dig', { status: 4, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
      await client.until('the thrown fish', () => seen(client, 'item').length === 1);
      await client.until('the fish to be eaten', () => seen(client, 'item').length === 0);
      assert(!client.bot.inventory.items().some((item) => item.name === 'cod'), 'the player picked it up');
    }),
  },
  {
    name: 'wild: a colony marches to the water in single file',
    play: inTheWild([box([12, -3, -4], [16, -1, 4], 'water')], async ({ client }) => {
      const colony = [];
      for (const z of [-2, 0, 1]) colony.push(await spawn(client, 'snow_waddler', 'chicken', [-12, 0, z]));
      await client.command('/fmm petadmin colony go', /^A colony of 3 Snow Waddler/);
      const places = () => colony.map((pet) => toSite(pet.position)).sort((a, b) => b.x - a.x);
      await client.until('the march to pass the middle', () => places()[2].x > 0, 600);
      const [first, second, third] = places();
      for (const gap of [first.distanceTo(second), second.distanceTo(third)]) {
        assert(Math.abs(gap - 1.5) < 0.6, `they are at ${places()}`);
      }
      await client.until('the shore', () => places()[0].x > 9);
      await client.wait(10);
      await client.command('/fmm petadmin colony', /at the shore/);
    }),
  },
];
