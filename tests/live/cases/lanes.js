// The obstacle course. A player can walk each lane without climbing or opening anything.
import { across, door, lane, maze, wall } from '../lane.js';
import { at, box } from '../site.js';

const HEADINGS = ['east', 'south', 'west', 'north'];
/** Straight through the middle of an obstacle that ends at x `last`. */
const through = (last = 0, z = 0) => [[-1, z], [last + 1, z]];
const gap = (height = 2) => box([0, 0, 0], [0, height - 1, 0], 'air');
const stairs = (facing, more = '') => `oak_stairs[facing=${facing}${more}]`;
const trapdoor = (properties) => `oak_trapdoor[${properties}]`;
/** Stone over x 0 to `last`, but for a passage along z 0. */
const tunnel = (last, height = 2) => [wall([0, last]), box([0, 0, 0], [last, height - 1, 0], 'air')];

const doors = [
  ...HEADINGS.flatMap((heading) => ['left', 'right'].map((hinge) =>
    lane(`open door facing ${heading}, hinge ${hinge}`,
      [wall(0), door([0, 0, 0], `facing=east,hinge=${hinge},open=true`)], through(), { heading }))),
  lane('shut door that lies along the way', [wall(0), door([0, 0, 0], 'facing=north,open=false')], through()),
  lane('open door that lies across the way, and a gap beside it',
    [wall(0), door([0, 0, 0], 'facing=north,open=true'), box([0, 0, 2], [0, 1, 2], 'air')], through(0, 2)),
  lane('double doors', [wall(0), door([0, 0, 0], 'facing=east,hinge=left,open=true'),
    door([0, 0, 1], 'facing=east,hinge=right,open=true')], through(0, 0.5)),
  lane('double doors, one of them shut', [wall(0), door([0, 0, 0], 'facing=east,hinge=left,open=false'),
    door([0, 0, 1], 'facing=east,hinge=right,open=true')], through(0, 1), { heading: 'south' }),
  lane('two doors, out of line', [wall(0), door([0, 0, 2], 'facing=east,hinge=left,open=true'), wall(3),
    door([3, 0, -2], 'facing=west,hinge=left,open=true')], [[-1, 2], [1.5, 2], [1.5, -2], [4, -2]]),
  lane('open door, at a sprint', [wall(0), door([0, 0, 0], 'facing=east,hinge=left,open=true')], [[-2, 0], [2, 0]],
    { sprinting: true }),
  lane('open gate in a fence', [across(0, 0, 'oak_fence'), at([0, 0, 0], 'oak_fence_gate[facing=east,open=true]')],
    through()),
  lane('open gate in a wall', [wall(0), gap(), at([0, 0, 0], 'oak_fence_gate[facing=east,open=true]')], through(),
    { heading: 'north' }),
  lane('open trapdoors along a passage', [tunnel(2), box([0, 0, 0], [2, 1, 0], trapdoor('facing=south,open=true'))],
    through(2, 0.1)),
  lane('open trapdoors across the hall, with a gap', [wall(0, trapdoor('facing=east,open=true')), gap()], through()),
  lane('shut trapdoors on the floor and overhead', [tunnel(2, 3), box([0, 0, 0], [2, 0, 0], trapdoor('half=bottom')),
    box([0, 2, 0], [2, 2, 0], trapdoor('half=bottom'))], through(2)),
  lane('shut trapdoors over a pit', [across([0, 2], -3, 'stone'), across([0, 2], [-2, -1], 'air'),
    box([0, -1, 0], [2, -1, 0], trapdoor('half=top'))], through(2)),
];

const thinThings = [
  lane('gap in glass panes', [wall(0, 'glass_pane'), gap()], through()),
  lane('gap in iron bars', [wall(0, 'iron_bars'), gap()], through(), { heading: 'south' }),
  lane('gap in a fence', [across(0, 0, 'oak_fence'), gap()], through()),
  lane('gap in a cobblestone wall', [across(0, 0, 'cobblestone_wall'), gap()], through(), { heading: 'west' }),
  lane('between two fence posts', [wall(0), box([0, 0, 0], [0, 1, 1], 'oak_fence[north=false]')], through(0, 0.5)),
  lane('between two rows of panes', [wall([0, 2]), box([0, 0, 0], [2, 1, 1], 'glass_pane[east=true,west=true]')],
    through(2, 0.5)),
  lane('fences in a zigzag', [box([0, 0, -3], [0, 0, 1], 'oak_fence'), box([2, 0, -1], [2, 0, 3], 'oak_fence')],
    [[-1, 2.5], [1, 2.5], [1, -2.5], [3, -2.5]]),
  lane('ladders along a passage', [tunnel(2), box([0, 0, 0], [2, 1, 0], 'ladder[facing=south]')], through(2, 0.1)),
];

const floors = [
  lane('slabs up and down', [across([0, 4], 0, 'oak_slab'), across([1, 3], 0, 'stone'), across(2, 1, 'oak_slab')],
    through(4)),
  lane('straight stairs', [0, 1, 2].map((x) => [across(x, [0, x - 1], 'stone'), across(x, x, stairs('east'))]),
    through(2), { rise: 3 }),
  lane('narrow stairs under a sloping ceiling', [across([0, 3], [0, 7], 'stone'),
    [0, 1, 2, 3].map((x) => [at([x, x, 0], stairs('east')), box([x, x + 1, 0], [x, x + 3, 0], 'air')])],
  through(3), { rise: 4, heading: 'north' }),
  lane('stairs that turn at a landing', [across([0, 3], [0, 6], 'stone'), box([0, 1, -2], [1, 4, -2], 'air'),
    at([0, 0, -2], stairs('east')), box([1, 2, -1], [1, 5, 0], 'air'), at([1, 1, -1], stairs('south')),
    box([2, 3, 0], [3, 5, 0], 'air'), at([2, 2, 0], stairs('east'))],
  [[-1, -2], [1, -2], [1, 0], [4, 0]], { rise: 3 }),
  lane('stairs with a corner step', [across([0, 2], [0, 4], 'stone'), box([0, 1, 0], [0, 3, 0], 'air'),
    at([0, 0, 0], stairs('east', ',shape=outer_left')), box([0, 1, -1], [2, 3, -1], 'air')],
  [[-1, 0], [0, 0], [0, -1], [3, -1]], { rise: 1 }),
  lane('carpet in a doorway', [tunnel(2), box([0, 0, 0], [2, 0, 0], 'red_carpet')], through(2)),
  lane('snow, deeper and deeper', [2, 4, 6, 8, 5, 3].map((layers, x) => across(x, 0, `snow[layers=${layers}]`)),
    through(5)),
  lane('path, farmland, soul sand and mud',
    ['dirt_path', 'farmland[moisture=7]', 'soul_sand', 'mud'].map((block, x) => across(x, -1, block)), through(3)),
  lane('ice up to a doorway', [across([0, 4], -1, 'packed_ice'), wall(5), box([5, 0, 0], [5, 1, 0], 'air')],
    through(5)),
  lane('one-block step', [across(0, 0, 'stone')], through(), { rise: 1, jumping: true }),
  lane('three one-block steps', [0, 1, 2].map((x) => across(x, [0, x], 'stone')), through(2),
    { rise: 3, jumping: true }),
  lane('one-block hurdle', [across(0, 0, 'stone')], through(), { jumping: true }),
  lane('one-block ditch', [across([0, 1], -2, 'stone'), across([0, 1], -1, 'air')], through(1), { jumping: true }),
  lane('drop of three', [across(0, [-3, -1], 'stone')], through(), { rise: -3, oneWay: true }),
  lane('shallow water', [across([0, 3], -2, 'stone'), across([0, 3], -1, 'water')], through(3), { jumping: true }),
];

const passages = [
  lane('low tunnel', tunnel(7), through(7)),
  lane('low tunnel with slabs underfoot and overhead',
    [tunnel(3, 3), box([0, 0, 0], [3, 0, 0], 'oak_slab'), box([0, 2, 0], [3, 2, 0], 'oak_slab[type=top]')], through(3)),
  lane('two corners', maze(
    '#####',
    '...##',
    '##.##',
    '##.##',
    '##.##',
    '##...',
    '#####'), [[-1, -2], [2, -2], [2, 2], [5, 2]]),
  lane('U-bends', maze(
    '#######',
    '......#',
    '#####.#',
    '#.....#',
    '#.#####',
    '#......',
    '#######'), [[-1, -2], [5, -2], [5, 0], [1, 0], [1, 2], [7, 2]]),
  lane('dead ends on the straight line', maze(
    '....#...',
    '###.#.##',
    '..#.#.#.',
    '..#.#.#.',
    '..#.#.#.',
    '..#...#.',
    '########'), [[-1, -3], [3, -3], [3, 2], [5, 2], [5, -3], [8, -3]]),
  lane('a pocket that opens towards the pet', maze(
    '.....',
    '#####',
    '....#',
    '....#',
    '....#',
    '....#',
    '#####'), through(4, -3)),
  lane('pillars', maze(
    '#.#.#',
    '.....',
    '.#.#.',
    '.....',
    '#.#.#',
    '.....',
    '.#.#.'), through(4)),
];

const furniture = [
  lane('over beds', [across(0, 0, 'red_bed[facing=east,part=foot]'), across(1, 0, 'red_bed[facing=east,part=head]')],
    through(1)),
  lane('between chests', [across(0, [0, 1], 'chest[facing=west]'), across(0, [2, 3], 'stone'), gap()], through()),
  lane('over chests', [across(0, 0, 'chest[facing=west]')], through(), { jumping: true }),
  lane('under a lantern, past an anvil and a cauldron', [wall(0), box([0, 0, -1], [0, 2, 1], 'air'),
    at([0, 0, -1], 'anvil'), at([0, 0, 1], 'cauldron'), at([0, 2, 0], 'lantern[hanging=true]')], through()),
];

const hazards = [
  lane('bridge over lava', [across([0, 3], -2, 'stone'), across([0, 3], -1, 'lava'),
    box([0, -1, 2], [3, -1, 2], 'stone')], through(3, 2)),
  lane('fire on both sides', [across([0, 2], -1, 'netherrack'), across([0, 2], 0, 'fire'),
    box([0, 0, -2], [2, 0, -2], 'air')], through(2, -2)),
  lane('lava falling across the straight line', [box([0, -1, -2], [0, 3, 3], 'lava'), across(0, -2, 'stone')],
    through(0, -3)),
];

export default [...doors, ...thinThings, ...floors, ...passages, ...furniture, ...hazards];
