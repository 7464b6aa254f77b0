// The timeline: one lane for the scene's events, and one for each behavior of the selected pet.

/** @typedef {{priority: number, track: HTMLElement, open: Entry | undefined, began: Entry | undefined}} Lane */

/** @param {Recording} recording @param {Entry[]} entries one pet's @param {(tick: number) => void} seek */
function drawLanes(recording, entries, seek) {
  const last = Math.max(1, recording.scene.ticks);
  const percent = (/** @type {number} */ ticks) => `${(100 * ticks) / last}%`;

  /** @param {string} className */
  function newTrack(className) {
    const track = element('div', className);
    track.onpointerdown = track.onpointermove = (event) => {
      const { left, width } = track.getBoundingClientRect();
      if (event.buttons) seek(Math.round(((event.clientX - left) / width) * last));
    };
    return track;
  }
  /** @param {HTMLElement} track @param {string} className @param {string} sign @param {Entry} entry */
  function mark(track, className, sign, entry) {
    const made = element('b', `mark ${className}`, sign);
    made.style.left = percent(entry.tick);
    made.title = `Tick ${entry.tick}: ${entry.says}`;
    made.onpointerdown = (event) => {
      event.stopPropagation();
      seek(entry.tick);
    };
    track.append(made);
  }
  /** @param {Lane} lane @param {string} className @param {Entry} from @param {number} to @param {string} text */
  function span(lane, className, from, to, text) {
    const made = element('i', `span ${className}`);
    Object.assign(made.style, { left: percent(from.tick), width: percent(to - from.tick) });
    made.title = `Ticks ${from.tick} to ${to}: ${short(text)}`;
    lane.track.prepend(made);
  }
  /** @param {Lane} lane @param {number} tick */
  function endWait(lane, tick) {
    const { open } = lane;
    if (open?.state === 'blocked' || open?.state === 'budget') span(lane, open.state, open, tick, open.text ?? '');
    lane.open = undefined;
  }

  /** @type {Map<string, Lane>} */
  const lanes = new Map();
  /** @param {string} name */
  function laneOf(name) {
    const lane = lanes.get(name) ?? { priority: Infinity, track: newTrack('track'), open: undefined, began: undefined };
    lanes.set(name, lane);
    return lane;
  }
  const behaviors = [...new Set(entries.flatMap(({ behavior }) => behavior ?? []))].sort((a, b) => b.length - a.length);
  /** A callback's name begins with its behavior's id. A sensor that fails gets a lane of its own. @param {string} callback */
  function ownerOf(callback) {
    const owns = (/** @type {string} */ id) => callback.startsWith(id) && /^\W/.test(callback.slice(id.length));
    return behaviors.find(owns) ?? callback.replace(/\.\w+$/, '');
  }
  for (const entry of entries) {
    const { event, tick, behavior = '', callback = '' } = entry;
    if (event === 'standing') {
      endWait(laneOf(behavior), tick);
      Object.assign(laneOf(behavior), { open: entry, priority: entry.priority });
    } else if (event === 'start') laneOf(behavior).began = entry;
    else if (event === 'stop') {
      const lane = laneOf(behavior);
      if (lane.began) span(lane, 'running', lane.began, tick, `ran until it was ${entry.reason}`);
      if (entry.reason === 'preempted') mark(lane.track, 'preempted', '▼', entry);
      lane.began = undefined;
    } else if (event === 'failure') mark(laneOf(ownerOf(callback)).track, 'failed', '✕', entry);
    else if (event === 'remove') lanes.forEach((lane) => endWait(lane, tick));
  }

  const cues = newTrack('track cues');
  recording.events.filter(({ event }) => event === 'scene').forEach((entry) => mark(cues, '', '◆', entry));
  const rows = [element('span', 'none', 'scene events'), cues];
  for (const [name, lane] of [...lanes].sort(([, a], [, b]) => a.priority - b.priority || 0)) {
    endWait(lane, last);
    if (lane.began) span(lane, 'running', lane.began, last, 'still running');
    lane.track.dataset.behavior = name;
    rows.push(element('span', '', short(name)), lane.track);
  }
  byId('lanes').replaceChildren(...rows);
}
