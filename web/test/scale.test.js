import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { pageOf, reading } from './rig.js';

const ACTIVE = '.node[aria-current=true]';

/** Reports the processor time that the page's thread takes for a step, from its key to its painting. */
async function timeSteps(reader, context) {
  const tools = await reader.page.context().newCDPSession(reader.page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  for (let step = 0; step < 100; step++) {
    await reader.press('ArrowLeft');
    await reader.page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const { metrics } = await tools.send('Performance.getMetrics');
  context.diagnostic(`a step takes ${(metrics.find(({ name }) => name === 'TaskDuration').value * 10).toFixed(1)} ms`);
}

reading('large#tick=355', 'a large tree scrolls to its active node, whose long name is whole', async (reader) => {
  await reader.shows(ACTIVE, /walk all the way round the garden and sniff at fence post number 36/);
  await reader.inSight(ACTIVE);
  await reader.seek(5);
  await reader.shows(ACTIVE, /number 1 /);
  await reader.inSight(ACTIVE);
});

reading('large#tick=410', 'what a script runs joins the tree, and close scores are told apart', async (reader) => {
  await reader.shows('.source h3', /:11 waits for the node "supper" to finish/);
  await reader.shows('li:has(> [data-name=supper]) .success', /chew/);
  await reader.seek(430);
  assert.deepEqual(await reader.texts('.score'), ['0.500002', '0.500001']);
  await reader.shows('.scores tr', /roofruled out/);
});

reading('large#tick=100000', 'at 100,000 ticks the page stays small, and a step changes little', async (reader, t) => {
  const { page } = reader;
  assert(await page.locator('*').count() < 3000);
  await timeSteps(reader, t);
  await page.evaluate(() => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => (window.changes += records.length)).observe(document.body, everything);
  });
  await reader.press(...Array(20).fill('ArrowRight'));
  await reader.isAt(99920);
  assert(await page.evaluate(() => window.changes) < 20 * 20);
});

reading('crowd#tick=10000', '100 pets over 10,000 ticks make a page of a few MB', async (reader, t) => {
  const { size } = statSync(await pageOf('crowd'));
  t.diagnostic(`the page has ${size} bytes`);
  assert(size < 4e6);
  assert.equal((await reader.texts('.pets button')).length, 100);
  await reader.press(',');
  await reader.shows('.where', /trail_fox, at /);
  await reader.inSight('.pets [aria-current=true]');
  await timeSteps(reader, t);
});
