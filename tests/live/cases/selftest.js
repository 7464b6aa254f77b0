// `/fmm petadmin selftest`, in a room with all that its checks ask for.
import assert from 'node:assert/strict';
import { at, box, room } from '../site.js';

const SHAPES = ['oak_slab', 'oak_stairs[facing=east]', 'oak_fence', 'cobblestone_wall', 'glass_pane', 'red_carpet'];
const ROOM = [
  room([-7, 0, -7], [7, 7, 7]),
  box([1, -4, 1], [5, -1, 5], 'stone'),
  box([2, -3, 2], [4, -1, 4], 'water'),
  SHAPES.map((block, i) => at([2 * i - 5, 0, -4], block)),
  at([-4, 0, 2], 'stone'),
  at([-4, 0, 5], 'chest'),
];
/** No model is installed, and on a busy machine the self-test's own time may run out. */
const MAY_SKIP = /model|ticks too slowly/;

export default [
  {
    name: 'selftest: the server behaves as the engine assumes',
    async play({ client, site, pets }) {
      await site.build(ROOM, [0, 0, 0]);
      const fox = await pets.give('trail_fox');
      const from = client.heard.length;
      const count = await client.command('/fmm petadmin selftest', /^\d+ passed, \d+ failed/);
      const lines = client.heard.slice(from).filter((line) => /^(pass|FAIL|skip) /.test(line));
      const faults = lines.filter((line) => line.startsWith('FAIL') || line.startsWith('skip') && !MAY_SKIP.test(line));
      assert(faults.length === 0 && /^[1-9]\d* passed, 0 failed/.test(count), [...lines, count].join('\n'));
      assert.deepEqual(fox.mishaps, []);
      const isPigNearby = ({ name, position }) => name === 'pig' && position.distanceTo(client.position) < 20;
      await client.until('its bodies to go', () => !Object.values(client.bot.entities).some(isPigNearby), 60);
      // What it measured belongs in the run's output, but its count could be taken for the run's.
      for (const line of lines) console.log(`        ${line}`);
    },
  },
];
