// The version of the game, and what the client and the bodies' physics both know of it.
import minecraftData from 'minecraft-data';
import { Vec3 } from 'vec3';

export const VERSION = '26.1';
export const data = minecraftData(VERSION);

/** Sizes a prismarine-physics. Its collisions allow no rounding error, so sizes must add exactly. */
export function resize(physics, width, height) {
  physics.playerHalfWidth = Math.round((width / 2) * 512) / 512;
  physics.playerHeight = Math.round(height * 512) / 512;
}

/**
 * Moves a fresh state one tick on. The library steps up by rising its whole step height first, which a lintel stops;
 * the game also tries lower rises, and so walks onto a carpet in a doorway.
 */
export function simulate(physics, world, newState) {
  const attempt = (stepHeight) => Object.assign(physics, { stepHeight }).simulatePlayer(newState(), world);
  const usual = attempt(0.6);
  if (!usual.isCollidedHorizontally) return usual;
  return [0.5, 0.1875].map(attempt).find((state) => !state.isCollidedHorizontally) ?? usual;
}

/** The cells that a body at `at` reaches into, once `margin` is added all round. */
export function* cellsOf(at, { width, height }, margin = -0.001) {
  const half = width / 2 + margin;
  for (let y = Math.floor(at.y - margin); y <= at.y + height + margin; y++) {
    for (let x = Math.floor(at.x - half); x <= at.x + half; x++) {
      for (let z = Math.floor(at.z - half); z <= at.z + half; z++) yield new Vec3(x, y, z);
    }
  }
}
