// Mounts, with the client on their backs.
import assert from 'node:assert/strict';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { box, room, show, spot, toSite } from '../site.js';

const FIELD = room([-14, 0, -4], [14, 9, 4]);

/** Gives a mount, and gets on it. */
async function mounted({ client, site, pets }, species, boxes = []) {
  await site.build([FIELD, boxes], [-10, 0, 0]);
  const mount = await pets.give(species);
  await mount.saddle();
  await mount.mount();
  assert(await client.rideTo(spot([-10, 0, 0])));
  return mount;
}

/** Fails unless the client is on foot on the floor, near a point, and stays there. */
async function assertSetDown(client, near) {
  await client.until('the ride to end', () => !client.vehicle, 40);
  await client.wait(3);
  // A fall from the saddle of a flyer would have only begun.
  assert(toSite(client.position).y < 0.01, `it was left at ${show(client.position)}`);
  assert(client.position.xzDistanceTo(near) < 2, `it was set down at ${show(client.position)}`);
}

export default [
  {
    name: 'ride: a pony runs, steps up, jumps, stops at a lintel, and gives its saddle back',
    async play(game) {
      const { client } = game;
      const pony = await mounted(game, 'pony',
        [box([4, 0, -4], [6, 0, 4], 'stone'), box([11, 2, -4], [14, 9, 4], 'stone')]);
      client.lookAt(spot([99, 2, 0]));
      client.keys.forward = true;
      await client.wait(10);
      const from = pony.position.x;
      await client.wait(15);
      const speed = (pony.position.x - from) * 20 / 15;
      assert(speed > 6.5 && speed < 9.5, `it runs ${speed} blocks a second`);
      await client.until('it to be on the step', () => toSite(pony.position).y > 0.99, 40);
      await client.wait(40);
      // The pony would fit under it.
      assert(Math.abs(toSite(pony.position).x - 10.7) < 0.1, `it stopped at ${show(pony.position)}`);

      assert(await client.rideTo(spot([8, 0, 0])));
      client.keys.jump = true;
      await client.until('the jump', () => toSite(pony.position).y > 1.5, 20);
      client.keys.jump = false;
      await client.wait(20);
      await client.dismount();
      await assertSetDown(client, pony.position);

      await client.hold('shears');
      await client.hears(/took the saddle off Pony/, () => pony.rightClick());
      await client.until('the saddle', () => client.count('saddle') === 1);
      await client.hears(/Pony stays here/, () => pony.rightClick());
      assert.deepEqual([client.count('saddle'), pony.mishaps], [1, []]);
      await client.clear();
    },
  },
  {
    name: 'ride: a bumblebee flies over a wall, hangs under the ceiling, and its rider gets off in mid-air',
    async play(game) {
      const { client } = game;
      const bee = await mounted(game, 'bumblebee', [box([0, 0, -4], [0, 4, 4], 'stone')]);
      client.keys.jump = true;
      await client.wait(80);
      client.keys.jump = false;
      const top = bee.position.clone();
      assert(toSite(top).y > 7 && toSite(top).y < 8, `there is no room for a rider at ${show(top)}`);
      await client.wait(40);
      assert(bee.position.distanceTo(top) < 0.01, `it drifted to ${show(bee.position)}`);
      assert(await client.rideTo(spot([9, 0, 0])));
      const over = bee.position.clone();
      assert(toSite(over).y > 7);
      await client.dismount();
      await assertSetDown(client, over);
      await client.until('it to come down', () => bee.isNear(5), 200);
      assert.deepEqual(bee.mishaps, []);
    },
  },
  {
    name: 'ride: a reload in mid-air sets the rider down, and the saddle stays on',
    async play(game) {
      const { client } = game;
      const bee = await mounted(game, 'bumblebee');
      client.lookAt(spot([0, 14, 0]));
      client.keys.forward = true;
      await client.until('it to climb', () => toSite(bee.position).y > 6, 100);
      client.keys.forward = false;
      await client.wait(30);
      const over = bee.position.clone();
      await client.command('/fmm reload', /^Reloaded /);
      await assertSetDown(client, over);
      await client.until('it to come down', () => bee.isNear(4), 200);
      await bee.mount();
      assert.equal(client.count('saddle'), 0);
    },
  },
  {
    name: 'ride: a pony swims across a pond, and climbs out',
    async play(game) {
      const { client } = game;
      const pony = await mounted(game, 'pony',
        [box([-5, -5, -5], [5, -1, 5], 'stone'), box([-4, -4, -4], [4, -1, 4], 'water')]);
      assert(await client.rideTo(spot([0, 0, 0])));
      await client.wait(20);
      const depth = -toSite(pony.position).y;
      assert(depth > 0.2 && depth < 1, `it floats at ${show(pony.position)}`);
      assert(await client.rideTo(spot([9, 0, 0])));
      assert.deepEqual([toSite(pony.position).y.toFixed(2), pony.mishaps], ['0.00', []]);
    },
  },
  {
    name: 'ride: a dolphin dives, holds its depth, and leaves its rider in the water',
    async play(game) {
      const { client, server } = game;
      const file = path.join(server.folder, 'plugins/FreeMinecraftModels/species/live_diver.pet.yml');
      await writeFile(file, 'body: DOLPHIN\nlocomotion: AQUATIC\nbehaviors: []\nriding: { swimSpeed: 4 }\n');
      try {
        await client.command('/fmm reload', /^Reloaded .* 0 warnings/);
        const dolphin = await mounted(game, 'live_diver',
          [box([-15, -9, -5], [15, -1, 5], 'stone'), box([-14, -8, -4], [14, 0, 4], 'water')]);
        client.lookAt(spot([10, -20, 0]));
        client.keys.forward = true;
        await client.until('it to dive', () => toSite(dolphin.position).y < -5, 60);
        client.keys.forward = false;
        await client.wait(20);
        const deep = dolphin.position.clone();
        await client.wait(40);
        assert(dolphin.position.distanceTo(deep) < 0.01 && toSite(deep).y > -7, `it is at ${show(dolphin.position)}`);
        await client.dismount();
        await client.wait(3);
        assert(client.position.distanceTo(deep) < 2, `the rider was left at ${show(client.position)}`);
        assert.deepEqual(dolphin.mishaps, []);
      } finally {
        await rm(file);
        await client.command('/fmm reload', /^Reloaded /);
      }
    },
  },
];
