// Headless Chromium, and a replay page in it as a reader meets it.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'google-chrome', 'chromium-browser'];
const PATIENCE_MILLIS = 60_000;

/** `$CHROMIUM`, or the first browser of the family on the path. */
export function launch() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((dir) => NAMES.map((name) => path.join(dir, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, 'no Chromium was found; install it, or name it in CHROMIUM');
  return chromium.launch({ executablePath, args: ['--disable-gpu'], ignoreDefaultArgs: ['--hide-scrollbars'] });
}

/** Retries a check until it holds. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MILLIS / 4; ; await sleep(30)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export class Reader {
  /** Errors, and attempts to load anything. */
  faults = [];

  static async open(browser, file, address = '') {
    const [reader, url] = [new Reader(), pathToFileURL(file).href];
    await reader.visit(browser, url + address, url, { width: 1280, height: 720 });
    await reader.page.locator('.replay').waitFor().catch((error) => assert.fail(reader.faults.join('\n') || error));
    return reader;
  }

  /** A request for anything that does not begin with `own` is a fault. */
  async visit(browser, url, own, viewport) {
    const page = (this.page = await browser.newPage({ viewport, permissions: ['clipboard-read', 'clipboard-write'] }));
    page.setDefaultTimeout(PATIENCE_MILLIS);
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(own) || this.faults.push(request.url()));
    await page.goto(url);
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.faults, []);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Goes to a tick by the address. */
  async seek(tick, pet) {
    await this.page.evaluate((hash) => (location.hash = hash), `tick=${tick}${pet ? `&pet=${pet}` : ''}`);
    await this.isAt(tick);
  }

  isAt(tick) {
    return this.shows('.clock', new RegExp(`^tick ${tick} of`));
  }

  async tick() {
    return Number(await this.page.getByRole('slider').inputValue());
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  shows(selector, pattern) {
    return eventually(async () => assert.match((await this.texts(selector)).join('\n'), pattern));
  }

  lacks(selector) {
    return eventually(async () => assert.deepEqual(await this.texts(selector), []));
  }

  /** Fails unless the element can be seen whole, without scrolling. */
  inSight(selector) {
    const share = (element) => new Promise((resolve) =>
      new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element));
    return eventually(async () => assert(await this.page.locator(selector).first().evaluate(share) > 0.95, selector));
  }

  /** How many pixels of a canvas are within a few shades of a colour, whatever their brightness if `hue` is set. */
  pixels(selector, colour, hue = false) {
    return this.page.locator(selector).evaluate((canvas, [[r, g, b], hue]) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        const scale = hue ? (r + g + b) / (data[i] + data[i + 1] + data[i + 2]) : 1;
        if ([r, g, b].every((part, at) => Math.abs(part - data[i + at] * scale) < 16)) count++;
      }
      return count;
    }, [colour, hue]);
  }
}
