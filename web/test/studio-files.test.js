// The studio loses nobody's work.
import assert from 'node:assert/strict';
import { authoring } from './author.js';

const TREE = 'pet_behaviors/t.tree.yml';
const TEXT = `# Written by hand.
settings: {far: 8}
root: top

nodes:
  top: {type: sequence, children: [2, 3]}   # the plan
  2:
    type: player_near  # who
    with:
      range: $far
      must_see: no
  3: {type: say, with: {text: Hi}}  # what
`;

async function setText(author, text) {
  await author.node(3).click();
  await author.fill('Text', text);
}

authoring('a save changes only the lines that were edited', { [TREE]: TEXT }, async (author) => {
  await author.node(2).click();
  await author.fill('Range', '5');
  await (await author.field('Must see')).check();
  await setText(author, '$5, yes: #1');
  await author.save();
  assert.equal(author.read(TREE), TEXT.replace('{far: 8}', '{ far: 5 }').replace('see: no', 'see: true')
    .replace('{type: say, with: {text: Hi}}', () => '{ type: say, with: { text: "$$5, yes: #1" } }'));
  await author.settled();
  await author.lacks('.faults');
});

authoring('a change outside is reloaded, and if both changed the author chooses', { [TREE]: TEXT }, async (author) => {
  const theirs = (word) => author.write(TREE, TEXT.replace('Hi', word));
  theirs('First');
  await author.shows('[data-id="3"]', /First/);
  for (const [choice, onDisk] of [['Take the one on disk', 'Theirs'], ['Keep mine', 'Mine'], ['Keep both', 'Theirs']]) {
    await setText(author, `Mine ${choice}`);
    theirs(`Theirs ${choice}`);
    await author.click(choice);
    await author.save();
    assert.match(author.read(TREE), new RegExp(`${onDisk} ${choice}`));
  }
  assert.match(author.read('pet_behaviors/t_2.tree.yml'), /Mine Keep both/);
});

authoring('a file that cannot be read is left alone', { [TREE]: TEXT }, async (author) => {
  const broken = `${TEXT}  4: { type: [\n`;
  await setText(author, 'Mine');
  author.write(TREE, broken);
  await author.shows('dialog.ask footer', /^Keep bothTake the one on disk$/);
  await author.click('Keep both');
  await author.shows('.blank', /cannot be read.*t\.tree\.yml:1\d/);
  await author.save();
  assert.equal(author.read(TREE), broken);
  author.write(TREE, TEXT);
  await author.numbers({ top: 1, 2: 2, 3: 3 });
});

authoring('closing with unsaved work asks first', { [TREE]: TEXT }, async (author) => {
  await setText(author, 'Mine');
  const asked = author.page.waitForEvent('dialog');
  await author.page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asked;
  assert.equal(dialog.type(), 'beforeunload');
  await dialog.dismiss();
  await author.shows('[data-id="3"]', /Mine/);
});
