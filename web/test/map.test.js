import assert from 'node:assert/strict';
import { eventually } from './browser.js';
import { reading } from './rig.js';

const [WATER, BRICK, PLAN] = [[56, 114, 184], [160, 90, 68], [93, 255, 176]];
const [ABOVE, SIDE] = ['.above canvas:first-child', '.side canvas:first-child'];
const picture = (reader, selector) => reader.page.locator(selector).evaluate((canvas) => canvas.toDataURL());

reading('house', 'indoors the map is cut at the pet, and the side view has roof and pool', async (reader) => {
  await reader.shows('.above', /cut above y 64/);
  await eventually(async () => assert(await reader.pixels(ABOVE, WATER, true) > 2000));
  assert(await reader.pixels(SIDE, WATER) > 500);
  assert(await reader.pixels(SIDE, BRICK) > 2000);
  await reader.press('r');
  await eventually(async () => assert(await reader.pixels(ABOVE, WATER, true) < 100));
  await reader.page.getByRole('button', { name: 'From the south, at z -2' }).click();
  await reader.shows('.side', /From the west, at x 1/);
  await eventually(async () => assert(await reader.pixels(SIDE, WATER) < 100));
});

reading('house#tick=0', 'the planned path shows in both views while there is one', async (reader) => {
  const drawn = () => Promise.all(['.above', '.side'].map((it) => reader.pixels(`${it} canvas[role=img]`, PLAN)));
  assert.deepEqual(await drawn(), [0, 0]);
  await reader.press('Shift+ArrowRight');
  await reader.shows('.plan', /Planned path: \d+ steps to /);
  assert((await drawn()).every((count) => count > 40));
  await reader.press('End');
  await reader.lacks('.plan');
});

reading('house', 'the map moves and zooms by keys and by the mouse', async (reader) => {
  const { mouse } = reader.page;
  const drag = () => mouse.move(200, 200).then(() => mouse.down()).then(() => mouse.move(260, 220, { steps: 3 }));
  const moves = [...'wasd+-f'].map((key) => () => reader.press(key));
  for (const move of [...moves, () => drag().then(() => mouse.up()), () => mouse.wheel(0, 300)]) {
    const before = await picture(reader, ABOVE);
    await move();
    await eventually(async () => assert(await picture(reader, ABOVE) !== before));
  }
});
