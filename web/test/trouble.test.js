import assert from 'node:assert/strict';
import { eventually } from './browser.js';
import { reading } from './rig.js';

reading('trouble', "every pet's failures and a module that did not load show on opening", async (reader) => {
  await reader.shows('.pets [aria-current=true]', /^calm$/);
  await reader.shows('.pets button', /clumsy ✕/);
  await reader.shows('.problems', /broken\.lua:1.*clumsy.*dropped it.*clumsy · \d+ times.*off key/s);
  assert.equal((await reader.texts('.problems li')).length, 3);
  await reader.inSight('.problems li:last-child');
});

reading('trouble', 'a node that threw is drawn as failed, with its line', async (reader) => {
  await reader.page.getByRole('button', { name: 'tick 30' }).click();
  await reader.shows('.node.threw', /catch.*threw an error/);
  await reader.shows('.source .threw[aria-current=true]', /error\('dropped it'\)/);
  await reader.shows('[aria-label=juggle] .failed', /✕/);
  await reader.press('ArrowLeft');
  await reader.lacks('.node.threw');
  await reader.press('p', 'p', 'p');
  await reader.isAt(101);
});

reading('trouble#tick=299&pet=clumsy', 'a reload clears a stale graph', async (reader) => {
  await reader.shows('.node', /catch/);
  await reader.press('Shift+ArrowRight');
  await reader.lacks('.node');
  await reader.shows('.standings li b', /^idle_look$/);
});

reading('trouble#tick=399&pet=clumsy', 'the log folds, scrolls, is searched and is copied', async (reader) => {
  const { page } = reader;
  await reader.shows('.log li', /clumsy prints: hmm ×\d+, until tick \d+/);
  assert((await reader.texts('.log li')).length < 40);
  await page.getByLabel('Fold').click();
  await page.getByRole('button', { name: /earlier lines/ }).click();
  assert((await reader.texts('.log li')).length > 200);
  const scrolled = () => page.locator('.log .lines').evaluate((lines) => lines.scrollTop);
  await page.locator('.log .lines').hover();
  const before = await scrolled();
  await page.mouse.wheel(0, 300);
  await eventually(async () => assert(await scrolled() > before));

  await reader.press('/');
  await page.keyboard.type('Catch.tick fails');
  await reader.shows('.log li', /^30clumsy's juggle.*dropped it$/);
  await page.getByRole('button', { name: 'Copy' }).click();
  await reader.shows('.log h2', /Copied/);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^30\tclumsy's juggle.*dropped it\n$/);
  await reader.press('/', 'Enter', 'ArrowUp');
  await reader.isAt(30);
  await reader.press(',');
  await reader.lacks('.log li');
  await page.getByLabel('All pets').click();
  await reader.shows('.log li', /dropped it/);
});
