import assert from 'node:assert/strict';
import { reading } from './rig.js';

const LINE = '.source [aria-current=true]';

reading('examples/duet#tick=190', 'a script shows the line that waits, and what for', async (reader) => {
  await reader.shows('.source h3', /duet\.lua:19 waits for an answer, until tick \d+ at most/);
  await reader.shows(LINE, /s:ask\(owner/);
  await reader.inSight(LINE);
  await reader.seek(210);
  await reader.shows('.source h3', /:26 waits for its animation to end/);
  await reader.inSight(LINE);
  await reader.seek(280);
  await reader.shows('.source h3', /no script is waiting/);
});

reading('examples/duet#tick=190', 'a dialogue is whole, in order and by name, for both pets', async (reader) => {
  const dialogue = ['Pip recruits Rusty', 'Pip: We have been practising.', 'Rusty: All week!',
    'Pip asks Alex: What would you like?\n  [1] A song\n  [2] A dance', 'Alex answers: A dance', 'Pip: Thank you!',
    'Pip lets Rusty go'];
  assert.deepEqual(await reader.texts('.dialogue li span'), dialogue);
  assert.deepEqual(await reader.texts('.dialogue .later span'), dialogue.slice(4));
  assert.doesNotMatch((await reader.texts('.log li')).join(), /reads:/);
  await reader.shows('.company', /Has recruited Rusty/);
  await reader.page.getByRole('button', { name: 'Rusty' }).click();
  await reader.shows('.company', /Recruited by Pip/);
  assert.deepEqual(await reader.texts('.dialogue li span'), dialogue);
});

reading('examples/sentry', 'changes of state are in a lane, the log and the graph', async (reader) => {
  await reader.shows('[aria-label="↳ sentry decides"]', /idle.*patrol/);
  await reader.shows('.state.running', /^idle$/);
  await reader.press(']');
  await reader.isAt(41);
  await reader.shows('.log [aria-current=true]', /goes from state idle to patrol/);
  await reader.shows('.state.running', /^patrol$/);
  assert.equal(await reader.page.locator('.arrow.running').getAttribute('aria-label'), 'idle to patrol');
  await reader.shows('.arrow[aria-label="attack to chase"]', /done/);
  await reader.inSight('.arrow[aria-label="chase to attack"]');
});

reading('examples/guard#tick=235', '"change" stops at the decision of a tree', async (reader) => {
  await reader.page.getByRole('button', { name: 'Next change' }).click();
  await reader.shows('.log li:not(.later)', /checks sees a player: yes\n.*turns to chase › run at them/s);
  await reader.shows('.node[aria-current=true]', /run at them/);
  await reader.shows('[aria-label="↳ guard decides"]', /run at them/);
});

reading('examples/party#tick=25', 'scores have headings, and are the product of their factors', async (reader) => {
  assert.deepEqual(await reader.texts('.scores th'),
    ['Option', 'Target', 'Score', '= own', '× jitter', '× stickiness', '× allies']);
  const [, , score, ...factors] = (await reader.texts('.scores tbody tr:first-child td')).map(Number);
  assert.equal(factors[2], 1.1);
  assert(Math.abs(score - factors.reduce((a, b) => a * b)) < 0.001);
  await reader.inSight('.scores th:last-child');
});
