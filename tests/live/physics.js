// The live server's side process. A line in holds changed blocks and the bodies; a line out, the bodies a tick on.
import { createInterface } from 'node:readline';
import blockLoader from 'prismarine-block';
import { Physics } from 'prismarine-physics';
import { Vec3 } from 'vec3';
import { VERSION, cellsOf, data, resize, simulate } from './game.js';

const FISH = new Set(['cod', 'salmon', 'pufferfish', 'tropical_fish']);
const NO_KEYS = { forward: false, back: false, left: false, right: false };
/** How full the top block of a liquid is. */
const SURFACE = 8 / 9;

const Block = blockLoader(VERSION);
const states = new Map();
const blocks = new Map();
const world = {
  getBlock(at) {
    const position = at.floored();
    const state = states.get(`${position.x},${position.y},${position.z}`) ?? 0;
    if (!blocks.has(state)) blocks.set(state, Block.fromStateId(state, 0));
    return Object.assign(Object.create(blocks.get(state)), { position });
  },
};
const physics = Physics(data, world);
const usual = { ...physics };

/** What a body at `at` touches. The library's own test leaves out more than all of a small body. */
function medium(at, size) {
  const touched = [...cellsOf(at, size)].map((cell) => world.getBlock(cell));
  const isIn = (isLiquid) => touched.some((block) => isLiquid(block)
    && (block.position.y + SURFACE > at.y || isLiquid(world.getBlock(block.position.offset(0, 1, 0)))));
  return {
    inWater: isIn((block) => block.name === 'water' || block.isWaterlogged),
    inLava: isIn((block) => block.name === 'lava'),
    inWeb: touched.some((block) => block.name === 'cobweb'),
    inFire: touched.some((block) => block.name === 'fire' || block.name === 'soul_fire'),
  };
}

function step({ kind, width, height, gravity, motion }) {
  Object.assign(physics, usual);
  resize(physics, width, height);
  // Where the game's mobs differ from its players.
  if (!gravity || kind === 'allay') Object.assign(physics, { gravity: 0, waterGravity: 0, lavaGravity: 0 });
  if (kind === 'allay') physics.airdrag = physics.airborneInertia;
  if (FISH.has(kind)) physics.waterInertia = 0.9;

  const vector = ({ x, y, z }) => new Vec3(x, y, z);
  const { inWater, inLava, inWeb } = medium(vector(motion.at), { width, height });
  const fixed = (value) => ({ get: () => value, set() {} });
  const state = { onGround: motion.onGround, isInWeb: inWeb, control: NO_KEYS };
  const { pos, vel, onGround } = simulate(physics, world, () => Object.defineProperties(
    { ...state, pos: vector(motion.at), vel: vector(motion.velocity) },
    { isInWater: fixed(inWater), isInLava: fixed(inLava) }));
  return { at: pos, velocity: vel, onGround, ...medium(pos, { width, height }) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  for (const [x, y, z, state] of request.blocks) states.set(`${x},${y},${z}`, state);
  console.log(JSON.stringify(request.bodies.map(step)));
}
