// Makes a case of an obstacle, which starts at x 0 in a closed stone hall. The hall runs east, and spans z -3 to 3.
import { lead } from './follow.js';
import { at, box, cellOf, parseState, plan, room, stateOf } from './site.js';

/** From the obstacle to either end: too far for a pet to be with the client without crossing. */
const RUN_UP = 7;
const HEIGHT = 4;
const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const COMPASS = Object.keys(SIDES);

/** Fills the hall from side to side, at one x or over `[from, to]`, and likewise in height. */
export function across(x, y, block) {
  const [xs, ys] = [[x].flat(), [y].flat()];
  return box([xs[0], ys[0], -3], [xs.at(-1), ys.at(-1), 3], block);
}

/** From floor to ceiling. */
export const wall = (x, block = 'stone') => across(x, [0, HEIGHT - 1], block);

/** Stone where a row has `#`, from floor to ceiling. The rows run from z -3 to 3, and start at x 0. */
export const maze = (...rows) => rows.flatMap((row, z) =>
  [...row].flatMap((mark, x) => (mark === '#' ? box([x, 0, z - 3], [x, HEIGHT - 1, z - 3], 'stone') : [])));

export const door = ([x, y, z], properties) =>
  ['lower', 'upper'].map((half, up) => at([x, y + up, z], `oak_door[half=${half},${properties}]`));

/**
 * @param name what to filter by
 * @param blocks the obstacle. A fence, wall or pane with no state joins its like, gates and stone
 * @param via the client's way through it, as points `[x, z]`; whole numbers are the middles of blocks
 * @param options `rise`: how much higher the far floor is. `heading`: turns the whole lane. `oneWay`: no walk back.
 *   `jumping`, `sprinting`: how the client walks
 */
export function lane(name, blocks, via, { rise = 0, heading = 'east', oneWay = false, ...gait } = {}) {
  const last = Math.max(...blocks.flat(Infinity).map(({ to }) => to[0]));
  const [west, east] = [-RUN_UP - 1, last + RUN_UP + 1];
  const hall = room([west, Math.min(rise, 0), -3], [east, HEIGHT - 1 + Math.max(rise, 0), 3]);
  const floor = rise > 0 ? across([last + 1, east], [0, rise - 1], 'stone') : across([west, -1], [rise, -1], 'stone');
  const cells = plan([hall, floor, blocks]);

  const turns = (COMPASS.indexOf(heading) + 3) % 4;
  const turn = ([x, z], times = turns) => (times === 0 ? [x, z] : turn([-z, x], times - 1));
  const turnCell = ([x, y, z]) => turn([x, z]).toSpliced(1, 0, y);
  const along = ({ x, z }) => turn([x - 0.5, z - 0.5], (4 - turns) % 4)[0] + 0.5;
  // The ends are in opposite corners, so that no straight line to the client leads through the middle.
  const [start, end] = [[-RUN_UP, 0, -2], [last + RUN_UP, rise, 2]].map(turnCell);
  const way = via.map((point) => turn(point));
  const there = { via: way, end, isThere: (pet) => along(pet) > last + 1 };
  const back = { via: way.toReversed(), end: start, isThere: (pet) => along(pet) < 0 };
  return {
    name: `lane: ${name}`,
    async play(game) {
      const turned = [...cells.keys()].map((key) => at(turnCell(cellOf(key)), turnState(joined(cells, key), turns)));
      await game.site.build(turned, start);
      await lead(game, oneWay ? [there] : [there, back], gait);
    },
  };
}

function joined(cells, key) {
  const [state, [x, y, z]] = [cells.get(key), cellOf(key)];
  if (!/(_fence|_wall|_pane|_bars)$/.test(state)) return state;
  const joins = ([dx, dz]) => new RegExp(`^(${state}$|stone$|\\w+_gate)`).test(cells.get(`${x + dx},${y},${z + dz}`));
  const sides = COMPASS.filter((side) => joins(SIDES[side]));
  return stateOf(state, Object.fromEntries(sides.map((side) => [side, state.endsWith('_wall') ? 'low' : 'true'])));
}

const turnState = (state, turns) => {
  const { name, properties } = parseState(state);
  const turn = (word) => (word in SIDES ? COMPASS[(COMPASS.indexOf(word) + turns) % 4] : word);
  return stateOf(name, Object.fromEntries(Object.entries(properties).map((pair) => pair.map(turn))));
};
