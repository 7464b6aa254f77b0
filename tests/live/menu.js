// The chest that `/pets` opens.
import chatLoader from 'prismarine-chat';
import { VERSION } from './game.js';

const Chat = chatLoader(VERSION);

export class Menu {
  static async open(client) {
    client.type('/pets');
    await client.until('the menu', () => client.bot.currentWindow?.slots[0]);
    return new Menu(client);
  }

  constructor(client) {
    this.client = client;
  }

  /** The name and lore of an item, a line each. */
  text(slot) {
    const item = this.client.bot.currentWindow?.slots[slot];
    const part = (type) => item?.components.find((component) => component.type === type)?.data ?? [];
    return [part('custom_name'), part('lore')].flat().map((line) => Chat.fromNotch(line).toString()).join('\n');
  }

  async shows(slot, pattern) {
    if (await this.client.within(200, () => pattern.test(this.text(slot)))) return;
    throw new Error(`slot ${slot} of the menu says ${JSON.stringify(this.text(slot))}, and not ${pattern}`);
  }

  /** Not mineflayer's click, which moves the item in its own copy of the chest and waits by the clock. */
  async click(slot, { right = false, shiftRight = false } = {}) {
    const [windowId, mouseButton] = [this.client.bot.currentWindow.id, Number(right || shiftRight)];
    this.client.packets.write('window_click',
      { windowId, stateId: 0, slot, mouseButton, mode: Number(shiftRight), changedSlots: [], cursorItem: undefined });
    await this.client.tick();
  }

  close() {
    this.client.bot.closeWindow(this.client.bot.currentWindow);
  }
}
