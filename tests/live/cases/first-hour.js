// What tests/scenes/players/first_hour.yml tells, with a real client.
import assert from 'node:assert/strict';
import { room, spot, toSite, toWorld } from '../site.js';

const FRIEND = 'Friend';
/** A feeding tames one time in three, so this many fail together once in ten million runs. */
const FEEDINGS = 40;

/** Comes upon a wild pet, asks what it likes, and feeds it that until it is tame. */
async function tame({ client, pets }, species, food) {
  const pet = await pets.wild(species, spot([-9, 0, 0]));
  await client.hears(new RegExp(`can be tamed with: ${food}`, 'i'), () => pet.rightClick());
  const from = client.heard.length;
  const isTame = () => client.heard.slice(from).some((line) => line.includes('is yours now'));
  for (let i = 0; i < FEEDINGS && !isTame(); i++) {
    await client.hold(food);
    await pet.rightClick();
    await client.within(10, isTame);
  }
  assert(isTame(), `${species} is still wild`);
  await client.hold('air');
  return pet;
}

async function play(game) {
  const { client, server } = game;
  const dog = await tame(game, 'dog', 'bone');
  await client.hold('name_tag', 'Biscuit');
  await client.hears(/now called Biscuit/, () => dog.rightClick());
  await client.hold('cooked_beef');
  await client.hears(/Biscuit is looking for a partner/, () => dog.rightClick());
  await client.until('the beef to go', () => client.count('cooked_beef') === 0, 40);

  assert(await client.walkTo(spot([-13, 0, 0])));
  const stick = await client.toss('stick', spot([9, 9, 0]));
  await client.until('the stick to fly', () => stick.position.distanceTo(client.position) > 3, 40);
  assert(await client.walkTo(spot([-14, 0, 0])));
  await client.until('the dog to bring it back', () => client.count('stick') === 1, 400);
  await client.clear();

  const pony = await tame(game, 'pony', 'apple');
  await pony.saddle();
  await pony.mount();
  await client.hears(/cannot be ridden here/, () => client.rideTo(spot([12, 0, 0])));
  await client.wait(3);
  assert(!client.vehicle && Math.abs(toSite(client.position).x - 4) < 1, 'the ride did not end at the gate');
  await client.until('the dog to catch up', () => dog.isNear(6), 200);
  assert.deepEqual([...dog.mishaps, ...pony.mishaps], []);

  await client.hears(/not allowed in this area/, () => client.walkTo(spot([12, 0, 0])));
  await client.until('both to be away', () => !dog.entity && !pony.entity, 40);
  assert(await client.walkTo(spot([0, 0, 0])));
  await client.until('both to be back', () => dog.isNear(6) && pony.isNear(6), 100);
  await client.until('its name', () => dog.entity.getCustomName()?.toString().includes('Biscuit'), 40);

  const friend = await client.invite(FRIEND, server, spot([-10, 0, 0]));
  const friendHears = (pattern) => client.until(`${pattern}`, () => friend.heard.some((line) => pattern.test(line)));
  try {
    await client.command(`/fmm gift ${FRIEND} Pony`, /You offered Pony to Friend/);
    await friendHears(/offers you Pony/);
    friend.type('/fmm accept');
    await client.until('the pony to join the friend', () => pony.position?.distanceTo(friend.position) < 5);
    await client.command(`/fmm petadmin list ${FRIEND}`, /pony/i);
    assert(dog.isNear(8));
    assert.equal(client.count('saddle'), 0, 'the saddle goes with the pony');
  } finally {
    await client.command(`/fmm petadmin remove ${FRIEND} all`, /./);
    friend.bot.end();
  }
}

export default [
  {
    name: 'first hour: find, tame, name, feed, fetch, ride, enter an arena, give away',
    regions: true,
    async play(game) {
      const { client, site } = game;
      await site.build(room([-15, 0, -4], [15, 5, 4]), [-12, 0, 0]);
      for (const [name, x, flag] of [['grounds', 4, 'petmind-ride'], ['arena', 8, 'petmind-pets']]) {
        client.type(`//pos1 ${toWorld([x, -1, -5]).toArray()}`);
        client.type(`//pos2 ${toWorld([16, 6, 5]).toArray()}`);
        client.type(`/rg define ${name}`);
        client.type(`/rg flag ${name} ${flag} deny`);
      }
      try {
        await play(game);
      } finally {
        for (const line of ['/rg remove grounds', '/rg remove arena', '/fmm petadmin purge']) client.type(line);
      }
    },
  },
];
