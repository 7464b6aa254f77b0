import assert from 'node:assert/strict';
import { eventually } from './browser.js';
import { reading } from './rig.js';

reading('actor#tick=22&pet=jo', 'the panels show the moment that the address names', async (reader) => {
  await reader.isAt(22);
  await reader.shows('.standings', /think runs.*fly think holds the move control.*trip its can_start gave false/);
  await reader.shows('.node.failure', /^2afraid/);
  await reader.shows('.state.running', /ponder/);
  await reader.shows('[aria-label=fly] .preempted', /▼/);
  assert.equal((await reader.texts('[aria-label=fly] .span.running')).length, 2);
  await reader.seek(35, 'jo');
  await reader.shows('.memories .changed', /keen tired/);
  await reader.lacks('.node.running');
  await reader.seek(70, 'jo');
  await reader.lacks('.memories .changed');
});

reading('actor#tick=22&pet=jo', 'text from scenes and modules stays text', async (reader) => {
  await reader.shows('.about', /<\/script><img src=x> {{data}}/);
  await reader.shows('.log', /<\/script><img src=x>/);
  await reader.shows('.pets', /<b>lump<\/b>/);
  await reader.lacks('img');
});

reading('actor#tick=nonsense&pet=nobody', 'keys change tick and pet, and the address follows', async (reader) => {
  const isAddress = (hash) => eventually(() => assert.equal(new URL(reader.page.url()).hash, hash));
  await reader.press('.');
  const moves = [['End', 80], ['ArrowRight', 80], ['Home', 0], ['Shift+ArrowRight', 20], ['ArrowLeft', 19], ['[', 5]];
  for (const [key, tick] of moves) await reader.press(key).then(() => reader.isAt(tick));
  await isAddress('#tick=5&pet=jo');
  await reader.press(',');
  await isAddress('#tick=5&pet=%3Cb%3Elump%3C%2Fb%3E');
  await reader.page.reload();
  await reader.isAt(5);
  await reader.shows('.where', /moss_lump/);
  await reader.press('Space');
  await reader.shows('.play', /Pause/);
  await reader.isAt(80);
  await reader.shows('.play', /Play/);
  await reader.press('?');
  await reader.inSight('dialog');
});

reading('actor#tick=22&pet=jo', 'Tab reaches every control, and Space then presses it', async (reader) => {
  const { page } = reader;
  await reader.press('Tab', 'Tab', 'Space');
  await reader.isAt(21);
  await page.evaluate(() => addEventListener('focusin', ({ target }) => (target.dataset.reached = '')));
  await reader.press(...Array(45).fill('Tab'));
  const missed = ':is(button, input, select):not([data-reached], .lines *, dialog *)';
  assert.deepEqual(await page.locator(missed).evaluateAll((all) => all.map((it) => it.outerHTML)), []);
});

reading('actor#pet=jo', 'a click on a lane, a mark or a line goes to its tick', async (reader) => {
  const { page } = reader;
  await page.locator('.tracks [aria-label=think]').click();
  await reader.isAt(40);
  await page.locator('.mark.preempted').click();
  await reader.isAt(20);
  await page.locator('.log li', { hasText: 'prints' }).first().getByRole('button').click();
  await reader.isAt(5);
});

for (const scene of ['examples/duet#tick=190', 'examples/sentry', 'examples/party', 'trouble#tick=30&pet=clumsy']) {
  reading(scene, `${scene} fits 1280 × 720`, async (reader) => {
    const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
    assert.deepEqual(await reader.page.evaluate(size), [1280, 720]);
    for (const panel of ['.maps', '.timeline', '.decisions', '.standings', '.log']) await reader.inSight(panel);
  });
}
