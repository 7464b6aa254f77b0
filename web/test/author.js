// `petmind studio` on a new folder, and its page as an author works it: with the mouse and the keys.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { eventually, Reader } from './browser.js';
import { browser, folder, PETMIND } from './rig.js';

class Author extends Reader {
  write(file, text) {
    mkdirSync(path.dirname(path.join(this.dir, file)), { recursive: true });
    writeFileSync(path.join(this.dir, file), text);
  }

  read(file) {
    return readFileSync(path.join(this.dir, file), 'utf8');
  }

  click(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** In the open dialog, or else anywhere. */
  async field(label) {
    const dialog = this.page.locator('dialog[open]');
    return (await dialog.count() ? dialog : this.page).getByLabel(label, { exact: true }).last();
  }

  async fill(label, text) {
    await (await this.field(label)).fill(text);
  }

  async choose(label, option) {
    await (await this.field(label)).selectOption(option);
  }

  node(id) {
    return this.page.locator(`.react-flow__node[data-id="${id === 'root' ? ' root' : id}"]`);
  }

  async centre(locator) {
    await locator.hover({ trial: true });
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Holds the button down at the end while `meanwhile` runs. */
  async drag(from, to, meanwhile) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(from[0] + 4, from[1] + 4);
    await mouse.move(...to, { steps: 3 });
    await meanwhile?.();
    await mouse.up();
  }

  /** Searches the list for a type, and drags it onto a node, or to so many pixels from the root. */
  async drop(type, to) {
    await this.fill('Search the nodes', type);
    const [x, y] = await this.centre(this.node(Array.isArray(to) ? 'root' : to));
    const [right, down] = Array.isArray(to) ? to : [0, 0];
    await this.drag(await this.centre(this.page.locator(`[data-type=${type}]`)), [x + right, y + down]);
  }

  async connect(parent, child) {
    await this.drag(await this.centre(this.node(parent).locator('.source')), await this.centre(this.node(child)));
  }

  /** The number on each node, by id. */
  numbers(expected) {
    const read = (nodes) =>
      nodes.slice(1).map((it) => [it.dataset.id, Number(it.querySelector('.order')?.textContent) || null]);
    return eventually(async () =>
      assert.deepEqual(Object.fromEntries(await this.page.locator('.react-flow__node').evaluateAll(read)), expected));
  }

  /** Waits until the last edit has been checked and played. */
  settled() {
    return this.page.locator('.studio[aria-busy=false]').waitFor();
  }

  async save() {
    await this.press('Control+s');
    await this.shows('.saved', /^All saved/);
  }

  async pauseAt(tick) {
    await this.settled();
    const play = this.page.locator('.play');
    if (await play.textContent() === 'Pause') await play.click();
    await this.page.getByRole('slider').fill(String(tick));
  }

  status(id, word) {
    return this.shows(`[data-id="${id}"] .status`, new RegExp(`^${word}$`));
  }
}

/** A test on the studio of a folder that starts with these files. */
export function authoring(title, files, body) {
  test(title, async () => {
    const author = Object.assign(new Author(), { dir: path.join(mkdtempSync(path.join(folder, 'studio-')), 'pets') });
    Object.entries(files).forEach(([file, text]) => author.write(file, text));
    const studio = spawn(PETMIND, ['studio', author.dir, '--no-open'], { stdio: ['ignore', 'pipe', 'inherit'] });
    try {
      const [address] = await once(createInterface(studio.stdout), 'line');
      await author.visit(browser, address, new URL(address).origin, { width: 1440, height: 860 });
      await author.settled();
      await body(author);
      await author.close();
    } catch (error) {
      const picture = process.env.SCREENSHOTS && path.join(process.env.SCREENSHOTS, `${title.slice(0, 30)}.png`);
      if (picture) await author.page?.screenshot({ path: picture }).catch(() => {});
      await author.page?.close();
      throw author.faults.length > 0 ? new Error(author.faults.join('\n'), { cause: error }) : error;
    } finally {
      studio.kill();
    }
  });
}
