// A pet's health, its passport and what its file says of its looks, as a real client gets them.
import assert from 'node:assert/strict';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import chatLoader from 'prismarine-chat';
import { VERSION } from '../game.js';
import { Menu } from '../menu.js';
import { room, spot } from '../site.js';

const Chat = chatLoader(VERSION);
const HALL = room([-10, 0, -3], [10, 3, 3]);

const FILES = {
  'pet_behaviors/live_sore.lua': `return ai.module { id = 'fmm:pet/live_sore', revision = 1, on = {
    click = function(c, e) if e.item then c.entity:damage(6) return true end end,
} }`,
  'species/live_sore.pet.yml': `body: FOX
locomotion: GROUNDED
tamingFood: [COD]
footsteps: true
iconItemModel: live:fox
behaviors: [stay, follow_owner, live_sore]`,
  'species/live_heir.pet.yml': 'body: FOX\nlocomotion: GROUNDED\nbehaviors: []\nstats: {}\nvariants: [red:10]',
  'species/live_more.pet.yml': 'addVariants: true\nspecies: live_heir\nvariants: [silver]',
};

const withFiles = (play) => async (game) => {
  const place = (file) => path.join(game.server.folder, 'plugins/FreeMinecraftModels', file);
  await game.site.build(HALL, [-7, 0, 0]);
  await Promise.all(Object.entries(FILES).map(([file, text]) => writeFile(place(file), text)));
  try {
    await game.client.command('/fmm reload', /^Reloaded .* 0 warnings/);
    await play(game);
  } finally {
    await game.pets.removeAll();
    await Promise.all(Object.keys(FILES).map((file) => rm(place(file))));
    await game.client.command('/fmm reload', /^Reloaded /);
  }
};

/** The text of the book that an action opens. A server lends it to the hand for that moment. */
async function bookOf(client, action) {
  let [lent, opened] = [];
  const listeners = Object.entries({
    set_slot: ({ item }) => (lent = item.components?.find(({ type }) => type === 'written_book_content') ?? lent),
    open_book: () => (opened = lent),
  });
  for (const [name, listener] of listeners) client.packets.on(name, listener);
  try {
    await action();
    await client.until('a book', () => opened, 40);
  } finally {
    for (const [name, listener] of listeners) client.packets.off(name, listener);
  }
  return opened.data.pages.map((page) => Chat.fromNotch(page.content).toString()).join('\n');
}

export default [
  {
    name: 'care: a hurt pet shows its bar, and heals by food and by rest',
    play: withFiles(async ({ client, pets }) => {
      const fox = await pets.give('trail_fox', 'live_sore');
      const shows = (health, ticks) => client.until(`a bar at ${health}`,
        () => fox.entity.getCustomName()?.toString() === `|||||||||| ${health} / 20`, ticks);
      await client.hold('stick');
      await fox.rightClick();
      await shows(14, 20);
      await client.hold('cod');
      await fox.rightClick();
      await shows(18, 20);
      await client.until('the fish to go', () => !client.bot.heldItem, 40);
      await shows(19, 110);
      await shows(20, 110);
    }),
  },
  {
    name: 'care: footsteps are heard, and the icon wears its model',
    play: withFiles(async ({ client, pets }) => {
      await pets.give('trail_fox', 'live_sore');
      const volumes = [];
      const hear = ({ volume }) => volumes.push(volume.toFixed(2));
      client.packets.on('sound_effect', hear);
      await client.walkTo(spot([9, 0, 0]));
      await client.within(100, () => volumes.length >= 4);
      client.packets.off('sound_effect', hear);
      assert.deepEqual(volumes.slice(0, 4), Array(4).fill('0.15'));
      const menu = await Menu.open(client);
      const { components } = client.bot.currentWindow.slots[0];
      assert.equal(components.find(({ type }) => type === 'item_model').data, 'live:fox');
      menu.close();
    }),
  },
  {
    name: 'care: the picker gives an added variant, whose passport opens by a click and from the menu',
    play: withFiles(async ({ client, pets }) => {
      const [picker, fox] = [new Menu(client), pets.expect('trail_fox')];
      client.type('/fmm petadmin pick live_heir');
      await picker.shows(1, /silver: 9\.1%/);
      await client.hears(/^Gave /, () => picker.click(1));
      await client.until('its body', () => fox.entity);
      const crouch = (shift) => client.packets.write('player_input', { inputs: { shift } });
      crouch(true);
      const passport = await bookOf(client, () => fox.rightClick()).finally(() => crouch(false));
      assert.match(passport, /Variant: silver\nRarity: rare\nOwner: Tester\nOrigin: given[^]*Speed: ([89]\d|100)%/);
      const menu = await Menu.open(client);
      assert.match(await bookOf(client, () => menu.click(0, { right: true })), /Variant: silver/);
      assert(fox.entity, 'the right-click put it away');
      await client.until('an empty inventory', () => client.bot.inventory.items().length === 0, 40);
    }),
  },
];
