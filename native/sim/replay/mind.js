// The side panel: why each behavior runs or does not, the pet's memories, and the latest happenings.

/** For how many ticks a changed memory stays marked. */
const FRESH = 20;
const LOG_LINES = 12;

/** @param {string} id @param {HTMLElement[]} items @param {string} otherwise */
function fillList(id, items, otherwise) {
  byId(id).replaceChildren(...(items.length ? items : [element('li', 'none', otherwise)]));
}

/** @param {Mind} mind */
function drawStandings(mind) {
  const standings = [...mind.standings.values()].sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0));
  fillList('standings', standings.map(({ behavior = '', state = '', text = '', priority, tick }) => {
    const why = state === 'running' ? 'Running' : `Not running: ${short(text)}`;
    const item = element('li', state, element('small', '', `priority ${priority} · since tick ${tick}`), element('b', '', short(behavior)),
      element('span', '', why));
    item.dataset.behavior = behavior;
    return item;
  }), 'No behaviors at this tick.');
}

/** @param {Mind} mind @param {number} tick */
function drawMemories(mind, tick) {
  const items = [];
  for (const [name, { now, before }] of [...mind.memories].sort(([a], [b]) => a.localeCompare(b))) {
    const fresh = tick - now.tick < FRESH;
    const was = fresh && before?.shown !== undefined && before.shown !== now.shown ? [element('del', '', before.shown)] : [];
    items.push(element('li', `${fresh ? 'changed' : ''} ${now.shown === undefined ? 'forgotten' : ''}`,
      element('small', '', `tick ${now.tick}`), element('b', '', short(name)), ...was,
      element('span', '', now.shown ?? 'forgotten')));
  }
  fillList('memories', items, 'Nothing remembered.');
}

/** @param {Entry[]} told @param {number} tick @param {(tick: number) => void} seek */
function drawLog(told, tick, seek) {
  const end = indexAt(told, (entry) => entry.tick, tick) + 1;
  fillList('log', told.slice(Math.max(0, end - LOG_LINES), end).reverse().map((entry) => {
    const item = element('li', entry.event, element('b', '', String(entry.tick)), element('span', '', entry.says ?? ''));
    item.onpointerdown = () => seek(entry.tick);
    return item;
  }), 'Nothing yet.');
}
