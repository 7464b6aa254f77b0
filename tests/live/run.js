// Starts a server, plays the cases on it and counts them. See docs/live.md.
//   node run.js --pace lock-step|real-time --folder SERVER_FOLDER [FILTER...] -- SERVER_COMMAND...
import { parseArgs } from 'node:util';
import care from './cases/care.js';
import events from './cases/events.js';
import firstHour from './cases/first-hour.js';
import house from './cases/house.js';
import items from './cases/items.js';
import lanes from './cases/lanes.js';
import places from './cases/places.js';
import playing from './cases/playing.js';
import riding from './cases/riding.js';
import selftest from './cases/selftest.js';
import wild from './cases/wild.js';
import { Client, NAME } from './client.js';
import { Pets } from './pets.js';
import { Server } from './server.js';
import { Site, show } from './site.js';

const CASES = [selftest, playing, care, events, items, wild, riding, firstHour, places, lanes, house].flat();
const ROUTINE = /^(Gave|You have a new|Removed|Successfully filled|Teleported) /;
const CHAT_LINES = 8;
/** Ends a run in which the server has hung. */
const HUNG_MILLIS = 300_000;

const split = process.argv.indexOf('--');
const { values: { pace, folder }, positionals: filters } = parseArgs({
  args: process.argv.slice(2, split),
  options: { pace: { type: 'string' }, folder: { type: 'string' } },
  allowPositionals: true,
});
const chosen = CASES.filter(({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
if (chosen.length === 0) {
  console.error(`No case has ${filters.join(' or ')} in its name. There are:`);
  for (const { name } of CASES) console.error(`  ${name}`);
  process.exit(2);
}

const server = new Server(process.argv.slice(split + 1), folder);
let [passed, skipped, stopping] = [0, 0, false];

/** Cases that did not run count as failed. */
function finish(trouble) {
  if (trouble) console.log(`${server.lines.slice(-40).join('\n')}\n${trouble}. The whole console is in ${server.log}`);
  const failed = chosen.length - passed - skipped;
  console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
  process.exit(trouble || failed > 0 ? 1 : 0);
}

/** Gives what went wrong, in lines. */
async function attempt({ play, warns }, game) {
  const { client, pets } = game;
  const [heard, logged] = [client.heard.length, server.lines.length];
  const warnings = () => server.lines.slice(logged).filter((line) => /(WARN|ERROR)\]: \[PetMind\]/.test(line));
  try {
    await play(game);
    return warns ? [] : warnings();
  } catch (error) {
    const chat = client.heard.slice(heard).filter((line) => !ROUTINE.test(line)).map((line) => `chat: ${line}`);
    const cause = error instanceof TypeError ? error.stack : error.message;
    const places = [`the client is at ${show(client.position)}`, ...await pets.report()];
    return [...cause.split('\n'), ...places, ...chat.slice(-CHAT_LINES), ...warnings()];
  } finally {
    for (const key of Object.keys(client.keys)) client.keys[key] = false;
    if (client.bot.currentWindow) client.bot.closeWindow(client.bot.currentWindow);
    await pets.removeAll();
  }
}

async function playAll() {
  const watchdog = setTimeout(() => finish('The server has hung'), HUNG_MILLIS);
  server.ended.then(([code]) => stopping || finish(`The server ended with code ${code}`));
  await server.ready;
  const client = new Client(Number(server.port), pace === 'lock-step');
  client.on('tick', () => watchdog.refresh());
  // Should the server be going down, its own last words come first.
  client.bot.on('end', (reason) => stopping || setTimeout(() => finish(`The client was cut off: ${reason}`), 2000));
  await client.join();
  server.type(`op ${NAME}`);
  await client.wait(20);

  const game = { server, client, site: new Site(client), pets: new Pets(client) };
  await game.site.open();
  client.type('/weather clear');
  const hasRegions = server.lines.some((line) => /Done \(Minestom|Enabling WorldGuard/.test(line));
  for (const current of chosen) {
    if (current.regions && !hasRegions) {
      console.log(`skip  ${current.name}: it needs WorldGuard`);
      skipped++;
      continue;
    }
    client.type('/time set 6000');
    const faults = await attempt(current, game);
    if (faults.length === 0) passed++;
    console.log([`${faults.length === 0 ? 'ok  ' : 'FAIL'}  ${current.name}`, ...faults].join('\n        '));
  }
  console.log(`${client.ticks} ticks in ${Math.round(process.uptime())} s`);
  stopping = true;
  const code = await server.stop();
  finish(code !== 0 && `The server stopped with code ${code}`);
}

await playAll().catch((error) => finish(error.stack));
