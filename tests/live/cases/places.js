// Where pets are put, and where they rest.
import assert from 'node:assert/strict';
import { Menu } from '../menu.js';
import { box, room, show, spot, toSite, toWorld } from '../site.js';

const HALL = room([-10, 0, -3], [10, 3, 3]);
const IDLE_TICKS = 1200;
/** Longer than it takes to drift past. */
const LINGER_TICKS = 40;
/** How far a player reaches to mine. */
const REACH = 4.5;

/** Stands still for a minute, and fails when `find` names something for too many ticks on end. */
async function neverLingers(client, find) {
  let since = client.ticks;
  for (let i = 0; i < IDLE_TICKS; i++) {
    await client.tick();
    const found = find();
    if (!found) since = client.ticks;
    assert(client.ticks - since <= LINGER_TICKS, `${found}, since tick ${since}`);
  }
}

const aiming = (name, blocks, target) => ({
  name: `idle: pets keep out of the line of aim ${name}`,
  async play({ client, site, pets }) {
    await site.build(blocks, [0, 0, 0]);
    client.lookAt(toWorld(target));
    await client.tick();
    const party = [await pets.give('moon_jelly'), await pets.give('moon_jelly'), await pets.give('trail_fox')];
    const direction = toWorld(target).minus(client.eyes).normalize();
    const line = Array.from({ length: REACH * 10 }, (_, i) => client.eyes.plus(direction.scaled(i / 10)));
    await neverLingers(client, () => {
      const pet = party.find((it) => line.some((point) => it.contains(point)));
      return pet && `${pet.species} is in the line of aim at ${show(pet.position)}`;
    });
  },
});

/** A staying fox, whose place and its surroundings then turn to another block. */
const rescue = (name, block, lowest) => ({
  name: `rescue: ${name}`,
  async play({ client, site, pets }) {
    await site.build([box([-11, -3, -4], [11, -1, 4], 'stone'), HALL], [-7, 0, 0]);
    const fox = await pets.give('trail_fox');
    await client.hears(/stays here/, () => fox.rightClick());
    assert(await client.walkTo(spot([4, 0, 0])));
    const { x, z } = toSite(fox.position).floored();
    const [from, to] = [[Math.max(x - 1, -10), lowest, Math.max(z - 1, -3)], [x + 1, lowest + 1, Math.min(z + 1, 3)]];
    await site.change([box(from, to, block)]);
    await client.wait(10);
    const underfoot = () => fox.blocks(-0.001, fox.position.offset(0, -0.05, 0));
    const isSafe = () => fox.entity && fox.blocks(-0.01).length === 0 && underfoot().some((it) => it.name === 'stone');
    await client.until('it to be on free ground', isSafe, 100);
    await client.wait(100);
    assert(isSafe(), 'it did not remain on free ground');
    const offCentre = fox.position.minus(toWorld([0.5, 1.9, 0.5])).abs();
    assert(offCentre.x < 10.5 && offCentre.y < 2 && offCentre.z < 3.5, 'it is outside the hall');
    // A pet that dies is put away.
    await (await Menu.open(client)).shows(0, /Staying|Out/);
  },
});

export default [
  aiming('in a strip mine', room([-12, 0, 0], [4, 1, 0]), [5, 1.3, 0.5]),
  aiming('in a small room', room([-2, 0, -1], [4, 2, 1]), [5, 1, 0.5]),
  {
    name: 'idle: pets do not settle inside each other',
    async play({ client, site, pets }) {
      await site.build(room([-1, 0, -1], [1, 1, 1]), [0, 0, 0]);
      const party = [await pets.give('trail_fox'), await pets.give('trail_fox'), await pets.give('trail_fox')];
      await neverLingers(client, () => {
        const pet = party.find((one) => party.some((other) => other !== one && other.contains(one.middle)));
        return pet && `two foxes share ${show(pet.position)}`;
      });
    },
  },
  {
    name: 'waiting: a fish given on land waits, the menu says why, and it comes in water',
    async play({ client, site, pets }) {
      const pool = [box([11, -4, -4], [21, -1, 4], 'stone'), box([12, -3, -3], [20, -1, 3], 'water')];
      await site.build([room([-10, 0, -3], [20, 3, 3]), pool], [-7, 0, 0]);
      const fish = await pets.order('reef_darter');
      assert(!await client.within(100, () => fish.entity), 'it came on land');
      const menu = await Menu.open(client);
      await menu.shows(0, /water/i);
      menu.close();
      assert(await client.walkTo(spot([16, 0, 0])));
      await client.until('it to come', () => fish.isNear(6), 200);
      await client.wait(60);
      assert.equal(client.bot.blockAt(fish.position).name, 'water');
      assert.deepEqual(fish.mishaps, []);
    },
  },
  rescue('a buried pet is dug out', 'stone', 0),
  rescue('a pet in lava is taken out alive', 'lava', -2),
];
