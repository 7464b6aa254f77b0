// What players and authors do with a pet.
import assert from 'node:assert/strict';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Menu } from '../menu.js';
import { room, spot } from '../site.js';

const HALL = room([-10, 0, -3], [10, 3, 3]);

const greeter = (words) => `return ai.module {
    id = 'fmm:pet/live_greeter', revision = 1,
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/live_greeter', priority = 20, controls = {},
            start = function(c) c.pet.owner:send_message(${words}) end,
            tick = function() end,
        },
    },
}
`;

/** Plays with a fox of a species that runs only `greeter`, and a function that saves that module again. */
const authoring = (play) => async (game) => {
  const content = path.join(game.server.folder, 'plugins/FreeMinecraftModels');
  const module = path.join(content, 'pet_behaviors/live_greeter.lua');
  const species = path.join(content, 'species/live_fox.pet.yml');
  await game.site.build(HALL, [0, 0, 0]);
  await writeFile(module, greeter("'first draft'"));
  await writeFile(species, 'body: FOX\nlocomotion: GROUNDED\nbehaviors: [live_greeter]\n');
  try {
    await game.client.command('/fmm reload', /^Reloaded .* 0 warnings/);
    await game.client.hears(/first draft/, () => game.pets.give('trail_fox', 'live_fox'));
    await play(game, (words) => writeFile(module, greeter(words)));
  } finally {
    await Promise.all([rm(module), rm(species)]);
    await game.client.command('/fmm reload', /^Reloaded /);
  }
};

export default [
  {
    name: 'click: a pet stays, and then follows again',
    async play({ client, site, pets }) {
      await site.build(HALL, [-7, 0, 0]);
      const fox = await pets.give('trail_fox');
      await client.hears(/Trail Fox stays here/, () => fox.rightClick());
      const place = fox.position.clone();
      assert(await client.walkTo(spot([9, 0, 0])));
      await client.wait(60);
      assert(fox.position.distanceTo(place) < 2, 'it left its spot');
      await client.hears(/Trail Fox follows you/, () => fox.rightClick());
      assert(await client.walkTo(spot([9, 0, 0])));
      await client.until('it to follow', () => fox.isNear(5), 200);
      assert.deepEqual(fox.mishaps, []);
    },
  },
  {
    name: 'click: a name tag names a pet, and is used up',
    async play({ client, site, pets }) {
      await site.build(HALL, [0, 0, 0]);
      const fox = await pets.give('trail_fox');
      await client.hold('name_tag', '&cRusty');
      await client.hears(/called &cRusty/, () => fox.rightClick());
      await client.until('the name above it', () => fox.entity.getCustomName()?.toString() === '&cRusty', 40);
      await client.until('the tag to go', () => !client.bot.heldItem, 40);
    },
  },
  {
    name: 'menu: puts a pet away, brings it out and releases it',
    async play({ client, site, pets }) {
      await site.build(HALL, [0, 0, 0]);
      const [fox, jelly] = [await pets.give('trail_fox'), await pets.give('moon_jelly')];
      const menu = await Menu.open(client);
      await menu.shows(1, /Moon Jelly\nOut\./);
      await menu.click(1);
      await menu.shows(1, /Put away\./);
      await client.until('the jelly to go', () => !jelly.entity, 40);
      await menu.click(1);
      await client.until('the jelly to come', () => jelly.isNear(5), 40);
      assert.deepEqual(fox.mishaps, []);
      await menu.click(0, { shiftRight: true });
      await menu.shows(0, /again to release/);
      await menu.click(0, { shiftRight: true });
      await menu.shows(0, /Moon Jelly/);
      await client.until('the fox to go', () => !fox.entity, 40);
      menu.close();
      assert.deepEqual(client.bot.inventory.items(), []);
    },
  },
  {
    name: 'menu: shows health and limits, and left clicks alone release a pet',
    async play({ client, site, pets }) {
      await site.build(HALL, [0, 0, 0]);
      const fox = await pets.give('trail_fox');
      const menu = await Menu.open(client);
      await menu.shows(0, /Health: \d+ of \d+\nBreeds with: /);
      await menu.shows(8, /Release a pet\nYou own 1 of /);
      await menu.click(8);
      await menu.shows(0, /Click twice to release/);
      await menu.click(0);
      await menu.shows(0, /Click again to release/);
      await menu.click(0);
      await menu.shows(4, /no pets yet\.\n.*(wild|staff)/);
      await client.until('the fox to go', () => !fox.entity, 40);
      menu.close();
    },
  },
  {
    name: 'language: messages follow the client',
    async play({ client }) {
      const speak = async (locale) => {
        client.bot.setSettings({ locale });
        await client.wait(5);
      };
      await speak('zh_CN');
      try {
        await client.command('/fmm accept', /没有人要送你宠物/);
      } finally {
        await speak('en_US');
      }
      await client.command('/fmm accept', /No pet is on offer/);
    },
  },
  {
    name: 'reload: an edited module takes effect',
    play: authoring(async ({ client }, save) => {
      await save("'second draft'");
      await client.command('/fmm reload', /second draft/);
      const foxes = () => Object.values(client.bot.entities).filter((entity) => entity.name === 'fox');
      await client.until('exactly one body', () => foxes().length === 1, 40);
    }),
  },
  {
    name: 'reload: a typing error is shown with its file and line, and the pet outlives it',
    warns: true,
    play: authoring(async ({ client }, save) => {
      await save("'second' 'draft'");
      await client.command('/fmm reload', /live_greeter\.lua:6/);
      await save("'third draft'");
      await client.command('/fmm reload', /third draft/);
    }),
  },
];
