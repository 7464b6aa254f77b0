// The judge of lanes and of the house.
import assert from 'node:assert/strict';
import { show, spot, toSite } from './site.js';

/** The bundled pets follow an owner who is over 5 blocks away. */
const WITH_OWNER = 5;
const CATCH_UP_TICKS = 200;

/**
 * Gives the client a walker and a flyer, and walks each leg. A leg has `via`, the points `[x, z]` on its way; `end`, a
 * cell; and `isThere`, which says whether a position on the site is on that side of the obstacle.
 */
export async function lead({ client, pets }, legs, gait) {
  const party = [await pets.give('trail_fox'), await pets.give('moon_jelly')];
  const placings = client.placings;
  for (const { via, end, isThere } of legs) {
    const hasArrived = (pet) => pet.isNear(WITH_OWNER) && isThere(toSite(pet.position));
    assert(!party.some((pet) => isThere(toSite(pet.position))), `a pet is past the obstacle before the client`);
    for (const point of [...via.map(([x, z]) => spot([x, end[1], z])), spot(end)]) {
      assert(await client.walkTo(point, gait), `the client stuck at ${show(client.position)}, short of ${show(point)}`);
    }
    await client.until('the client to land', () => client.bot.entity.onGround, 40);
    assert(Math.abs(client.position.y - spot(end).y) < 0.2, `the client ended at ${show(client.position)}`);
    assert(client.placings === placings, 'the server moved the client');

    await client.within(CATCH_UP_TICKS, () => party.every(hasArrived));
    const faults = party.flatMap((pet) =>
      [...pet.mishaps, ...(hasArrived(pet) ? [] : [`${pet.species} did not come to ${show(client.position)}`])]);
    assert(faults.length === 0, faults.join('\n'));
  }
}
