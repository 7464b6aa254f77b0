// What modules hear of a real player.
import assert from 'node:assert/strict';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Menu } from '../menu.js';
import { box, room, spot } from '../site.js';

const HALL = room([-10, 0, -3], [10, 3, 3]);

const EARS = `local function say(c, ...) c.pet.owner:send_message(table.concat({ ... }, ' ')) end
return ai.module { id = 'fmm:pet/live_ears', revision = 1, on = {
    click = function(c, e)
        if e.item then say(c, 'ate', tostring(e:consume())) return true end
        c.entity:damage(1)
        for _, mob in ipairs(c.perception:nearby(16, 'passive')) do mob:damage(99) end
        c.pet:signal('hello', { 7 })
        return true
    end,
    signal = function(c, e) say(c, e.signal, e.value[1]) end,
    hurt = function(c, e) say(c, e.name, e.amount) end,
    kill = function(c, e) say(c, e.name, e.victim_type) end,
    owner_attack = function(c, e) say(c, e.name, e.victim.entity_type) end,
    owner_break = function(c, e) say(c, e.name, e.block) end,
    owner_drop = function(c, e) say(c, e.name, e.item.item.type) end,
} }`;

/** Plays with two foxes that say what they hear. */
const overheard = (play) => async (game) => {
  const content = path.join(game.server.folder, 'plugins/FreeMinecraftModels');
  const files = [path.join(content, 'pet_behaviors/live_ears.lua'), path.join(content, 'species/live_ears.pet.yml')];
  await game.site.build(HALL, [0, 0, 0]);
  await writeFile(files[0], EARS);
  await writeFile(files[1], 'body: FOX\nlocomotion: GROUNDED\nbehaviors: [live_ears]\n');
  try {
    await game.client.command('/fmm reload', /^Reloaded .* 0 warnings/);
    await game.pets.give('trail_fox', 'live_ears');
    await play(game, await game.pets.give('trail_fox', 'live_ears'));
  } finally {
    await game.pets.removeAll();
    await Promise.all(files.map((file) => rm(file)));
    await game.client.command('/fmm reload', /^Reloaded /);
  }
};

const crouch = (client, shift) => client.packets.write('player_input', { inputs: { shift } });
const seen = (client, name) => Object.values(client.bot.entities).find((entity) => entity.name === name);
const dig = (client, status, location) => client.packets.write('block_dig', { status, location, face: 1, sequence: 0 });

export default [
  {
    name: 'events: petting the dog is no order, and its level shows above it and in the menu',
    async play({ client, site, pets }) {
      await site.build(HALL, [0, 0, 0]);
      const dog = await pets.give('dog');
      await client.until('its label', () => dog.entity.getCustomName()?.toString() === 'Dog Lv 1', 40);
      const from = client.heard.length;
      let sounds = 0;
      const count = () => sounds++;
      client.packets.on('sound_effect', count);
      crouch(client, true);
      await dog.rightClick();
      await client.until('its panting', () => sounds > 0, 40);
      client.packets.off('sound_effect', count);
      crouch(client, false);
      await client.wait(5);
      assert.deepEqual(client.heard.slice(from), []);
      await client.hears(/Dog stays here/, () => dog.rightClick());
      const menu = await Menu.open(client);
      await menu.shows(0, /Dog Lv 1/);
      menu.close();
    },
  },
  {
    name: 'events: a pet eats from the hand, and hears of blows, kills and signals',
    play: overheard(async ({ client }, fox) => {
      await client.hold('cod');
      await client.hears(/^ate true/, () => fox.rightClick());
      await client.until('the fish to go', () => !client.bot.heldItem, 40);
      const { x, y, z } = client.position.offset(0, 0, 1);
      const summon = () => client.type(`/summon pig ${x} ${y} ${z} {NoAI:1b}`);
      summon();
      const pig = await client.until('the pig', () => seen(client, 'pig'));
      await client.hears(/^owner_attack pig/, () => client.packets.write('attack', { entityId: pig.id }));
      // On Minestom one blow kills a pig, and on Paper it does not.
      summon();
      await client.wait(5);
      const from = client.heard.length;
      await client.hears(/^hello 7/, () => fox.rightClick());
      await client.wait(3);
      assert.deepEqual([...new Set(client.heard.slice(from))].sort(), ['hello 7', 'hurt 1', 'kill pig']);
    }),
  },
  {
    name: 'events: a pet hears its owner break a block and throw an item',
    play: overheard(async ({ client, site }) => {
      await site.change([box([2, 0, 0], [2, 0, 0], 'slime_block')]);
      await client.hears(/^owner_break slime_block/, () => dig(client, 0, spot([2, 0, 0]).floored()));
      await site.change([box([2, 0, 0], [2, 0, 0], 'air')]);
      await client.hold('stick');
      client.lookAt(client.position);
      await client.wait(2);
      await client.hears(/^owner_drop stick/, () => dig(client, 4, { x: 0, y: 0, z: 0 }));
      await client.wait(20);
      await client.walkTo(seen(client, 'item').position.clone());
      await client.until('the stick to be picked up', () => !seen(client, 'item'));
      await client.hold('air');
    }),
  },
];
