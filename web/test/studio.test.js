// Building trees in the studio.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { authoring } from './author.js';
import { eventually } from './browser.js';
import { PETMIND } from './rig.js';

const example = (file) => readFileSync(new URL(`../../examples/${file}`, import.meta.url), 'utf8');
const TREE = 'pet_behaviors/t.tree.yml';
const SMALL = `root: 1
nodes:
  1: { type: sequence, children: [2, 3], at: [200, 100] }
  2: { type: is_wild, at: [100, 200] }
  3: { type: roam, at: [300, 200] }
  4: { type: invert, at: [450, 100] }
`;

authoring('a watchman is built from an empty folder', {}, async (author) => {
  const { page } = author;
  await author.click('Make your first tree');
  await author.fill('Name', 'Watchman');
  await author.click('Create');

  await author.click('+ New');
  await author.fill('Name', 'on route');
  await author.choose('Kind', 'condition');
  await author.fill('Description', 'It is on the line that runs east and west through its home.');
  await author.click('Add a variable');
  await author.fill('Variable name', 'width');
  await author.fill('Default', '2');
  await author.fill('Help', 'How far to the side still counts.');
  await author.click('Create');

  const nodes = [['priority', 0, 100], ['sequence', -255, 200], ['player_near', -310, 310], ['chase', -150, 310],
    ['sequence', 60, 200], ['on_route', 10, 310], ['patrol', 170, 310], ['go_home', 250, 200]];
  for (const [type, right, down] of nodes) await author.drop(type, [right, down]);
  await author.numbers({ 1: null, 2: null, 3: null, 4: null, 5: null, 6: null, 7: null, 8: null });
  // Not from left to right, which is nonetheless the order that comes of it.
  const lines = [['root', 1], [1, 8], [1, 2], [1, 5], [2, 4], [2, 3], [5, 6], [5, 7]];
  for (const pair of lines) await author.connect(...pair);
  await author.numbers({ 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8 });

  for (const [id, name] of [[2, 'Hunt'], [5, 'Keep watch']]) {
    await author.node(id).click();
    await author.fill('Name', name);
  }
  await author.node(7).click();
  await author.fill('Posts', '-7 0 0\n7 0 0');
  await author.node(6).click();
  await page.locator('.cm-line', { hasText: 'return c.pet.wild' }).click();
  await author.press('End', ...'wild'.split('').map(() => 'Backspace'));
  await page.keyboard.type('anchor and math.abs(c.pet.position.z - c.pet.anchor.z) <=');
  await author.shows('[data-id="6"] .flaw', /!/);
  await page.locator('.cm-lintRange-error').first().waitFor();
  await page.keyboard.type(' v.width');
  await author.lacks('.faults');

  await author.click('Tidy');
  await author.click('Give to a pet…');
  await author.choose('Looks like', 'ZOMBIE');
  await author.click('Give and save');
  await author.shows('dialog.ask', /pet_nodes\/on_route.lua[^]*give watchman/);
  await author.click('Close');

  // The plugin's tests run the same files.
  const saved = readdirSync(author.dir, { recursive: true }).filter((file) => file.includes('.')).sort();
  assert.deepEqual(saved, ['pet_behaviors/watchman.tree.yml', 'pet_nodes/on_route.lua', 'species/watchman.pet.yml']);
  for (const file of saved) assert.equal(author.read(file), example(`watchman/${file}`));
  author.write('scenes/watchman.yml', example('watchman.yml'));
  assert.match(execFileSync(PETMIND, ['test', author.dir, '--strict'], { encoding: 'utf8' }), /1 of 1 scene passed/);

  await author.choose('Scene', 'scenes/watchman.yml');
  await author.shows('.verdict', /The scene passes/);
  for (const [tick, id] of [[100, 7], [370, 4], [430, 8], [700, 7]]) {
    await author.pauseAt(tick);
    await author.status(id, id === 4 ? '(running|done)' : 'running');
    await author.status(3, id === 4 ? 'yes' : 'no');
  }
  await author.node(3).click();
  await author.fill('Range', '0.5');
  await author.shows('.verdict', /The scene fails at .*near: Alex/);
});

authoring('the tutorial goes as it says', { [TREE]: 'only_when_needed: true\n' }, async (author) => {
  const drops = [['priority', 'root'], ['patrol', 1], ['sequence', 1], ['player_near', 3], ['chase', 3]];
  for (const [type, parent] of drops) await author.drop(type, parent);
  await author.pauseAt(258);
  await author.status(2, 'running');
  await author.shows('.caption', /Alex sets off/);
  const [x, y] = await author.centre(author.node(3));
  await author.drag(await author.centre(author.node(2)), [x + 170, y]);
  await author.click('Tidy');
  await author.status(5, '(running|done)');
  await author.node(4).click();
  await author.fill('Range', '5');
  await author.status(4, 'no');
});

authoring('a wrong connection is refused with its reason', { [TREE]: SMALL }, async (author) => {
  const refused = async (parent, child, reason) => {
    await author.connect(parent, child);
    await author.shows('.notice', reason);
  };
  await refused('root', 4, /takes only one child/);
  await refused(4, 2, /already hangs from “Sequence”/);
  await refused(4, 'root', /always at the top/);
  await author.drag(await author.centre(author.node(4).locator('.target')), await author.centre(author.node(3)));
  await author.shows('.notice', /is an action, which ends its branch/);
  await author.shows('.saved', /^All saved/);
  await author.connect(1, 4);
  await author.shows('[data-id="4"] .flaw', /!/);
  await author.shows('.faults', /“Invert” has no children/);
  await refused(4, 1, /would make a loop/);
  await author.drop('is_night', 4);
  await author.numbers({ 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 });
  await author.lacks('.flaw');
});

authoring('nodes are moved, selected, copied and removed, and all is undone', { [TREE]: SMALL }, async (author) => {
  const [[x, y], [right]] = [await author.centre(author.node(2)), await author.centre(author.node(3))];
  await author.drag([x, y], [right + 170, y + 90], () => author.numbers({ 1: 1, 2: 3, 3: 2, 4: null }));
  await author.save();
  assert.deepEqual(parse(author.read(TREE)).nodes[1].children, [3, 2]);
  await author.press('Control+z');
  await author.numbers({ 1: 1, 2: 2, 3: 3, 4: null });

  await author.press('Escape');
  await author.page.keyboard.down('Shift');
  await author.drag([x - 110, y - 140], [right + 85, y + 60]);
  await author.page.keyboard.up('Shift');
  await author.shows('.inspector h2', /^3 nodes/);
  await author.press('Control+c', 'Control+v');
  await author.numbers({ 1: 1, 2: 2, 3: 3, 4: null, 5: null, 6: null, 7: null });
  await author.save();
  assert.deepEqual(parse(author.read(TREE)).nodes[5].children, [6, 7]);
  await author.press('Control+a', 'Delete');
  await author.numbers({});
  await author.press('Control+z', 'Control+z', 'Control+z', 'Control+y', 'Control+z');
  await author.save();
  assert.equal(author.read(TREE), SMALL);

  await author.press('f');
  await author.page.locator('.react-flow__edge').last().click();
  await author.click('Remove this line');
  await author.numbers({ 1: 1, 2: 2, 3: null, 4: null });
  const before = await author.node(1).boundingBox();
  await author.drag([300, 100], [340, 130]);
  await eventually(async () => assert((await author.node(1).boundingBox()).x > before.x + 30));
  await author.page.mouse.wheel(0, 300);
  await eventually(async () => assert((await author.node(1).boundingBox()).width < before.width - 5));
});

authoring('a tree is built with the keys alone', { [TREE]: 'nodes: {}\n' }, async (author) => {
  for (const type of ['sequence', 'chase', 'player near']) {
    await author.page.locator('.canvas').focus();
    await author.press('/');
    await author.page.keyboard.type(`${type}\n`);
  }
  await author.numbers({ 1: 1, 2: 2, 3: 3 });
  await author.shows('.faults', /no condition before it finds anything/);
  await author.node(3).focus();
  await author.press(...Array(5).fill('Shift+ArrowLeft'));
  await author.numbers({ 1: 1, 2: 3, 3: 2 });
  await author.lacks('.faults');
  await author.choose('Hangs from', '');
  await author.numbers({ 1: 1, 2: 2, 3: null });
});

authoring('a node is imported with its library, and a changed type leaves the canvas alone', { [TREE]: SMALL },
  async (author) => {
    const script = "local words = require('talk.words')\nreturn ai.node_type {\n    kind = 'action',\n"
      + "    description = '<b>Barks</b>',\n    variables = { times = 1 },\n"
      + '    tick = function(c, v) print(words[v.times]:upper()) end,\n}\n';
    const pick = async (name, text) => (await author.field('Files to import'))
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await author.click('Import');
    await pick('say.lua', script);
    await author.shows('dialog.ask', /needs the library pet_libraries\/talk\/words.lua[^]*is called “say_2”/);
    await pick('words.lua', "return { 'woof' }");
    await author.shows('dialog.ask', /“Say 2” is in the list/);
    await author.click('Close');
    await author.drop('say_2', 1);
    await author.shows('.inspector > p', /<b>Barks<\/b>/);

    await author.click('Edit the type…');
    await author.fill('Default', '2');
    await author.click('Apply');
    await author.settled();
    await author.drop('say_2', 1);
    await author.shows('.faults', /After .* seconds: pet_nodes\/say_2.lua:8: /);
    await author.shows('[data-id="6"] .flaw', /!/);
    await author.lacks('[data-id="5"] .flaw');
    await author.save();
    assert.deepEqual([5, 6].map((id) => parse(author.read(TREE)).nodes[id].with), [{ times: 1 }, { times: 2 }]);
  });

const LUA = `return ai.module { id = 'fmm:pet/nap', revision = 1, behaviors = { ai.behavior { id = 'fmm:pet/nap',
  run = ai.sequence { ai.condition { name = 'sleepy', check = function() return true end }, ai.wait(900) } } } }`;

authoring('a tree in Lua is shown, live and read-only', { 'pet_behaviors/nap.lua': LUA }, async (author) => {
  await author.choose('Open tree', 'pet_behaviors/nap.lua');
  await author.shows('.card b', /^Root\nSequence\nsleepy\nWait$/);
  await author.shows('.status', /^running\nyes\nrunning$/);
  await author.page.getByText('sleepy', { exact: true }).click();
  await author.press('Delete');
  await author.page.locator('.cm-content').click();
  await author.press('x');
  await author.shows('.card b', /sleepy/);
  await author.shows('.saved', /^All saved/);
});

const CAT = '# Mine.\nbody: CAT\nbehaviors:\n- stay # first\n\nhealth: 9\n';

authoring('each starting tree acts in its playground, and a species takes one', { 'species/cat.pet.yml': CAT,
  'species/bee.pet.yml': 'locomotion: STATIONARY\n' }, async (author) => {
  const starts = [['a', 'A guard', 120, 8], ['b', 'A fetcher', 150, 9], ['c', 'A shy animal', 265, 5]];
  for (const [name, start, tick, id] of starts) {
    await author.click('New tree');
    await author.fill('Name', name);
    await author.page.getByLabel(start).check();
    await author.click('Create');
    await author.pauseAt(tick);
    await author.status(id, 'running');
  }
  for (const species of ['cat', 'bee']) {
    await author.click('Give to a pet…');
    await author.choose('Species', `species/${species}.pet.yml`);
    await author.click('Give and save');
    await author.click('Close');
  }
  assert.equal(author.read('species/cat.pet.yml'), CAT.replace('first\n', 'first\n- c\n'));
  assert.deepEqual(parse(author.read('species/bee.pet.yml')).behaviors, ['stay', 'follow_owner', 'idle_look', 'c']);
  await author.choose('Scene', 'Rain and night');
  await author.shows('.verdict', /rain comes/);
  await author.choose('Scene', 'A visitor comes by');
  await author.click('Details');
  await author.click('Save as a scene');
  await author.shows('.verdict', /The scene passes/);
});
