// Pets that carry, give and shoot.
import assert from 'node:assert/strict';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { room, spot } from '../site.js';

const HALL = room([-10, 0, -3], [10, 3, 3]);

/** Plays with a fox that runs one script, once. */
const scripted = (script, play) => async (game) => {
  const content = path.join(game.server.folder, 'plugins/FreeMinecraftModels');
  const files = [path.join(content, 'pet_behaviors/live_items.lua'), path.join(content, 'species/live_items.pet.yml')];
  await game.site.build(HALL, [-7, 0, 0]);
  await writeFile(files[0], `return ai.module { id = 'fmm:pet/live_items', revision = 1, behaviors = { ai.behavior {
    id = 'fmm:pet/live_items', controls = { ai.controls.move, ai.controls.look, ai.controls.attack },
    run = ai.script(function(c, s) ${script} s:wait_until(function() return false end) end) } } }`);
  await writeFile(files[1], 'body: FOX\nlocomotion: GROUNDED\nbehaviors: [live_items]\n');
  try {
    await game.client.command('/fmm reload', /^Reloaded .* 0 warnings/);
    await play(game, await game.pets.give('trail_fox', 'live_items'));
  } finally {
    await game.pets.removeAll();
    await Promise.all(files.map((file) => rm(file)));
    await game.client.command('/fmm reload', /^Reloaded /);
  }
};

const seen = (client, name) => Object.values(client.bot.entities).filter((entity) => entity.name === name);

export default [
  {
    name: 'items: a carried bone keeps to the mouth, and is left once when the pet goes',
    play: scripted(`
      local function bone() return c.perception:nearby(16, 'item')[1] end
      s:wait_until(function() return bone() and bone().is_on_ground end)
      while bone() and not c.pet:pick_up(bone()) do c.pet:steer_to(bone().current_location, 0.3) s:wait(1) end
      s:move_to({ x = ${spot([6, 0, 0]).x}, y = c.pet.position.y, z = ${spot([6, 0, 0]).z} }, 0.3)
      s:wait_move()
      c.pet.owner:send_message('thrown by ' .. c.pet.carrying.thrower.name)`, async ({ client, pets }, fox) => {
      await client.hears(/thrown by \w+/, () => client.toss('bone', spot([9, 2, 0])));
      await client.wait(10);
      const [bone] = seen(client, 'item');
      assert(bone.position.distanceTo(fox.middle) < 1 && bone.position.y > fox.position.y + 0.1, `${bone.position}`);
      assert(await client.walkTo(bone.position.clone()));
      await client.wait(50);
      assert.equal(client.count('bone'), 0, 'it was taken out of the mouth');
      await pets.removeAll();
      await client.until('the bone', () => client.count('bone') === 1 && seen(client, 'item').length === 0);
      await client.hold('air');
    }),
  },
  {
    name: 'items: a gift reaches the owner',
    play: scripted("s:wait(5) c.pet:gift('flint', 3, 8)", async ({ client }, fox) => {
      await client.wait(10);
      await client.walkTo(fox.position.clone());
      await client.until('the flint', () => client.count('flint') === 3);
      await client.hold('air');
    }),
  },
  {
    name: 'items: each projectile hits a far mob, and is gone',
    play: scripted(`
      s:wait_until(function() return c.perception:nearby(32, 'passive')[1] end)
      local cow = c.perception:nearby(32, 'passive')[1]
      cow:heal(10) -- A mob of Minestom starts with a health of 1.
      local before = cow.health
      for _, kind in ipairs { 'arrow', 'snowball', 'spit' } do c.actuator:shoot(kind, cow, 2) s:wait(25) end
      c.pet.owner:send_message('dealt ' .. before - cow.health)
      cow:damage(100)`, async ({ client }) => {
      const { x, y, z } = spot([8, 0, 0]);
      client.type(`/summon cow ${x} ${y} ${z} {NoAI:1b}`);
      await client.until('an arrow', () => seen(client, 'arrow').length === 1);
      assert.match(await client.hears(/dealt/, () => {}), /dealt 6$/);
      assert.deepEqual(['arrow', 'snowball', 'llama_spit'].flatMap((name) => seen(client, name)), []);
    }),
  },
];
