// The player: the current tick, the selected pet and the controls. `#tick=120&pet=Jo` opens the page at that moment.

const TICK_MILLIS = 50;

class Player {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.pets = recording.actors.filter((actor) => actor.role === 'pet');
    this.map = new MapView(recording, (pet) => this.select(pet), () => this.draw());
    this.tick = 0;
    /** @type {Actor | undefined} */
    this.pet = undefined;
    /** The selected pet's entries. @type {Entry[]} */
    this.entries = [];
    /** What the log can show. @type {Entry[]} */
    this.told = [];
    /** The timer, while playing. @type {number | undefined} */
    this.timer = undefined;
  }

  /** @param {Actor} actor */
  colour(actor) {
    if (actor.role === 'pet') return PET_COLOURS[this.pets.indexOf(actor) % PET_COLOURS.length];
    return { player: '#ffffff', mob: '#ff7a70' }[actor.role] ?? '#e8d9a0';
  }

  /** @param {Actor | undefined} pet */
  select(pet) {
    const { events } = this.recording;
    this.pet = pet;
    this.entries = events.filter((entry) => pet && entry.pet === pet.name);
    const wordy = (/** @type {Entry} */ entry) => entry.says && entry.event !== 'node' && entry.event !== 'scores';
    this.told = events.filter((entry) => wordy(entry) && (entry.pet === undefined || entry.pet === pet?.name));
    [...byId('pets').children].forEach((button, index) => (button.ariaPressed = String(this.pets[index] === pet)));
    drawLanes(this.recording, this.entries, (tick) => this.step(tick - this.tick));
    this.draw();
  }

  /** @param {number} tick */
  seek(tick) {
    this.tick = Math.max(0, Math.min(this.recording.scene.ticks, tick));
    this.draw();
  }

  /** @param {number} ticks */
  step(ticks) {
    this.pause();
    this.seek(this.tick + ticks);
  }

  /** Goes to the selected pet's next or previous start, stop or failure. @param {number} direction */
  skip(direction) {
    const ticks = this.entries.filter(({ event }) => ['start', 'stop', 'failure'].includes(event)).map(({ tick }) => tick);
    const found = direction > 0 ? ticks.find((tick) => tick > this.tick) : ticks.findLast((tick) => tick < this.tick);
    this.step((found ?? this.tick) - this.tick);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
    byId('play').textContent = 'Play';
  }

  toggle() {
    if (this.timer !== undefined) return this.pause();
    const last = this.recording.scene.ticks;
    let [exact, then] = [this.tick >= last ? 0 : this.tick, performance.now()];
    byId('play').textContent = 'Pause';
    this.timer = setInterval(() => {
      const [now, speed] = [performance.now(), Number(/** @type {HTMLSelectElement} */ (byId('speed')).value)];
      [exact, then] = [exact + ((now - then) / TICK_MILLIS) * speed, now];
      if (Math.floor(exact) !== this.tick) this.seek(Math.floor(exact));
      if (exact >= last) this.pause();
    }, TICK_MILLIS / 3);
  }

  draw() {
    const { tick, pet, recording: { scene } } = this;
    const [mind, pose] = [mindAt(this.entries, tick), pet && poseAt(pet, tick)];
    /** @type {HTMLInputElement} */ (byId('scrub')).value = String(tick);
    byId('tick').textContent = `tick ${tick} of ${scene.ticks} · ${(tick / 20).toFixed(1)} s`;
    byId('lanes').style.setProperty('--now', `${(100 * tick) / Math.max(1, scene.ticks)}%`);
    const where = pose ? `at ${[pose.x, pose.y, pose.z].map((part) => part.toFixed(1)).join(', ')}` : 'not in the world';
    byId('where').textContent = pet ? `${pet.kind}, ${where}` : 'This scene has no pets.';
    drawGraphs(mind);
    drawStandings(mind);
    drawMemories(mind, tick);
    drawLog(this.told, tick, (to) => this.step(to - this.tick));
    this.map.draw(tick, pet, mind, (actor) => this.colour(actor));
  }

  openAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    this.select(this.pets.find(({ name }) => name === address.get('pet')) ?? this.pets[0]);
    this.seek(Math.floor(Number(address.get('tick') ?? 1)) || 0);
  }
}

/** @param {Player} player */
function connectControls(player) {
  const scrub = /** @type {HTMLInputElement} */ (byId('scrub'));
  scrub.max = String(player.recording.scene.ticks);
  scrub.oninput = () => player.step(Number(scrub.value) - player.tick);
  /** @type {[id: string, key: string, action: (far: boolean) => void][]} */
  const controls = [
    ['play', ' ', () => player.toggle()],
    ['back', 'ArrowLeft', (far) => player.step(far ? -20 : -1)],
    ['forward', 'ArrowRight', (far) => player.step(far ? 20 : 1)],
    ['previous', '[', () => player.skip(-1)],
    ['next', ']', () => player.skip(1)],
  ];
  controls.forEach(([id, , action]) => (byId(id).onclick = (event) => action(event.shiftKey)));
  addEventListener('keydown', (event) => {
    const action = controls.find(([, key]) => key === event.key)?.[2];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    action(event.shiftKey);
  });
  addEventListener('resize', () => player.draw());
  addEventListener('hashchange', () => player.openAddress());
}

function begin() {
  /** @type {Recording} */
  const recording = JSON.parse(byId('data').textContent ?? '');
  const { file, about, seed } = recording.scene;
  const player = new Player(recording);
  document.title = `${file} · PetMind replay`;
  byId('title').textContent = file;
  byId('about').textContent = `${about ?? ''} Seed ${seed}.`;
  for (const pet of player.pets) {
    const button = element('button', '', pet.name);
    button.style.setProperty('--tone', player.colour(pet));
    button.onclick = () => player.select(pet);
    byId('pets').append(button);
  }
  connectControls(player);
  player.openAddress();
}
