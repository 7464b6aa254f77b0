// The world from above, with north at the top.

/** @type {[RegExp, string][]} */
const BLOCK_COLOURS = [
  [/^air$/, '#0b0e13'], [/water|kelp|seagrass|bubble/, '#3872b8'], [/^unlit/, '#4d3f33'],
  [/campfire|lava|fire|torch|lantern|glowstone/, '#ff9433'], [/leaves|moss|vine/, '#24522a'],
  [/wheat|carrots|potatoes|beetroots|hay/, '#c2b04a'], [/grass|fern/, '#4c7a45'], [/sand|end_stone/, '#cbc08c'],
  [/snow|ice|glass|quartz|white/, '#cfdfe8'], [/nether|crimson/, '#6e3030'],
  [/dirt|farmland|mud|log|wood|planks|fence|oak|spruce|birch|jungle|acacia|cherry|mangrove|bamboo/, '#80603c'],
  [/^bricks?(_|$)|terracotta|granite|copper/, '#a05a44'], [/deepslate|blackstone|basalt/, '#4a4d55'],
];
/** How many ticks of its path trail behind everyone. */
const TRAIL = 160;

/** @param {Top} top */
function colourOf([, block]) {
  return BLOCK_COLOURS.find(([pattern]) => pattern.test(block))?.[1] ?? '#8a8f98';
}

class MapView {
  /** @param {Recording} recording @param {(actor: Actor) => void} select @param {() => void} redraw */
  constructor(recording, select, redraw) {
    this.recording = recording;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId('map'));
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d'));
    this.follow = /** @type {HTMLInputElement} */ (byId('follow'));
    /** The block at the middle of the canvas, and pixels per block. */
    this.camera = { world: -1, x: 0, z: 0, zoom: 1 };
    /** @type {{actor: Actor, x: number, y: number}[]} */
    this.pets = [];
    /** The middles of this frame's labels. @type {{x: number, y: number, width: number}[]} */
    this.labels = [];
    this.follow.onchange = () => {
      this.camera.world = -1;
      redraw();
    };
    this.canvas.onwheel = (event) => {
      event.preventDefault();
      this.camera.zoom = Math.min(120, Math.max(0.2, this.camera.zoom * Math.exp(-event.deltaY / 600)));
      redraw();
    };
    this.canvas.onpointermove = (event) => {
      if (!event.buttons) return;
      this.follow.checked = false;
      this.camera.x -= event.movementX / this.camera.zoom;
      this.camera.z -= event.movementY / this.camera.zoom;
      redraw();
    };
    this.canvas.onclick = ({ offsetX, offsetY }) => {
      const hit = this.pets.find(({ x, y }) => Math.hypot(x - offsetX, y - offsetY) < 14);
      if (hit) select(hit.actor);
    };
  }

  /** Frames everyone's whole path through a world, or follows the pet when that is too wide to read. @param {number} world */
  frame(world) {
    const box = { west: Infinity, east: -Infinity, north: Infinity, south: -Infinity };
    for (const [, at, x, , z] of this.recording.actors.flatMap((actor) => actor.track)) {
      if (at !== world) continue;
      [box.west, box.east] = [Math.min(box.west, x), Math.max(box.east, x)];
      [box.north, box.south] = [Math.min(box.north, z), Math.max(box.south, z)];
    }
    if (box.west > box.east) Object.assign(box, { west: 0, east: 0, north: 0, south: 0 });
    const { clientWidth, clientHeight } = this.canvas;
    const zoom = Math.min(36, clientWidth / (box.east - box.west + 10), clientHeight / (box.south - box.north + 6));
    if (zoom < 4 && this.camera.zoom === 1) this.follow.checked = true;
    const [x, z] = [(box.west + box.east) / 2, (box.north + box.south) / 2];
    this.camera = { world, x, z, zoom: this.follow.checked ? Math.max(zoom, 24) : zoom };
  }

  /** @param {number} x @param {number} z @returns {[number, number]} */
  project(x, z) {
    const { camera, canvas } = this;
    return [canvas.clientWidth / 2 + (x - camera.x) * camera.zoom, canvas.clientHeight / 2 + (z - camera.z) * camera.zoom];
  }

  /** @param {number} tick @param {Actor | undefined} selected @param {Mind} mind @param {(actor: Actor) => string} colour */
  draw(tick, selected, mind, colour) {
    const { canvas, pen, recording } = this;
    const pose = selected && poseAt(selected, tick);
    const index = pose?.world ?? Math.max(0, this.camera.world);
    if (index !== this.camera.world) this.frame(index);
    if (pose && this.follow.checked) [this.camera.x, this.camera.z] = [pose.x, pose.z];
    [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = '12px system-ui, sans-serif';

    this.labels = [];
    this.drawLand(recording.worlds[index], tick);
    this.drawGrid();
    const present = recording.actors.filter((actor) => poseAt(actor, tick)?.world === index);
    const crowded = present.length > 16;
    present.filter((actor) => !crowded || actor === selected).forEach((actor) => this.drawTrail(actor, tick, colour(actor)));
    if (selected && pose) this.drawTargets(pose, mind, colour(selected));
    this.pets = [];
    for (const actor of present.sort((a, b) => Number(a === selected) - Number(b === selected))) {
      this.drawActor(actor, tick, colour(actor), actor === selected, !crowded || actor.role === 'player');
    }
  }

  /** @param {World} world @param {number} tick */
  drawLand(world, tick) {
    const { pen, canvas, camera } = this;
    pen.fillStyle = colourOf(world.ground);
    pen.fillRect(0, 0, canvas.clientWidth, canvas.clientHeight);
    const tops = new Map(world.columns.filter(([since]) => since <= tick).map(([, x, z, top]) => [`${x} ${z}`, { x, z, top }]));
    // Lower columns go first, so that higher ones cast their shadows on them.
    for (const { x, z, top } of [...tops.values()].sort((a, b) => a.top[0] - b.top[0])) {
      const [left, upper] = this.project(x, z).map(Math.round);
      const [right, lower] = this.project(x + 1, z + 1).map(Math.round);
      if (right < 0 || lower < 0 || left > canvas.clientWidth || upper > canvas.clientHeight) continue;
      const rise = Math.max(-6, Math.min(6, top[0] - world.ground[0]));
      pen.fillStyle = colourOf(top);
      pen.fillRect(left, upper, right - left, lower - upper);
      pen.fillStyle = `rgb(0 0 0 / ${Math.max(0, -rise) * 0.08})`;
      pen.fillRect(left, upper, right - left, lower - upper);
      const drop = top[0] - (tops.get(`${x} ${z + 1}`)?.top ?? world.ground)[0];
      pen.fillStyle = '#0005';
      if (drop > 0) pen.fillRect(left, lower, right - left, Math.min(drop, 4) * camera.zoom * 0.08);
    }
    const [, time, day, rain] = world.sky[Math.max(0, indexAt(world.sky, (it) => it[0], tick))];
    pen.fillStyle = `rgb(8 14 40 / ${(day ? 0.08 : 0.45) + (rain ? 0.15 : 0)})`;
    pen.fillRect(0, 0, canvas.clientWidth, canvas.clientHeight);
    const clock = [(time / 1000 + 6) % 24, (time % 1000) * 0.06].map((part) => String(Math.floor(part)).padStart(2, '0'));
    byId('sky').textContent = [world.name, clock.join(':'), day ? 'day' : 'night', ...(rain ? ['rain'] : [])].join(' · ');
  }

  drawGrid() {
    const { pen, camera, canvas: { clientWidth, clientHeight } } = this;
    const step = [1, 4, 16, 64, 256].find((blocks) => blocks * camera.zoom >= 11) ?? 256;
    const labelled = (/** @type {number} */ line) => line % (step * 8) === 0;
    const first = (/** @type {number} */ middle, /** @type {number} */ pixels) =>
      Math.floor((middle - pixels / 2 / camera.zoom) / step) * step;
    for (let x = first(camera.x, clientWidth), left = 0; left < clientWidth; x += step) {
      [left] = this.project(x, 0);
      pen.fillStyle = labelled(x) ? '#0003' : '#00000012';
      pen.fillRect(Math.round(left), 0, 1, clientHeight);
      pen.fillStyle = '#fffa';
      if (labelled(x)) pen.fillText(`x ${x}`, left + 4, clientHeight - 6);
    }
    for (let z = first(camera.z, clientHeight), upper = 0; upper < clientHeight; z += step) {
      [, upper] = this.project(0, z);
      pen.fillStyle = labelled(z) ? '#0003' : '#00000012';
      pen.fillRect(0, Math.round(upper), clientWidth, 1);
      pen.fillStyle = '#fffa';
      if (labelled(z) && upper > 50 && upper < clientHeight - 20) pen.fillText(`z ${z}`, 6, upper - 4);
    }
  }

  /** A teleport shows as a dashed line. @param {Actor} actor @param {number} tick @param {string} colour */
  drawTrail({ track }, tick, colour) {
    const { pen } = this;
    [pen.strokeStyle, pen.lineWidth] = [colour, 2];
    for (let i = indexAt(track, (it) => it[0], tick); i > 0 && track[i][0] > tick - TRAIL; i--) {
      const [[when, world, x, , z], [, lastWorld, lastX, , lastZ]] = [track[i], track[i - 1]];
      if (world !== this.camera.world || lastWorld !== world) continue;
      pen.globalAlpha = 0.9 * (1 - (tick - when) / TRAIL);
      pen.setLineDash(Math.hypot(x - lastX, z - lastZ) > 3 ? [3, 6] : []);
      this.line(this.project(lastX, lastZ), this.project(x, z));
    }
    pen.globalAlpha = 1;
    pen.setLineDash([]);
  }

  /** @param {[number, number]} from @param {[number, number]} to */
  line(from, to) {
    this.pen.beginPath();
    this.pen.moveTo(...from);
    this.pen.lineTo(...to);
    this.pen.stroke();
  }

  /** The places that the selected pet remembers. @param {Pose} pose @param {Mind} mind @param {string} colour */
  drawTargets(pose, mind, colour) {
    for (const [name, { now: { at } }] of mind.memories) {
      if (!at) continue;
      const [x, y] = this.project(at[0], at[2]);
      [this.pen.strokeStyle, this.pen.lineWidth] = [colour, 2];
      this.line([x - 4, y - 4], [x + 4, y + 4]);
      this.line([x - 4, y + 4], [x + 4, y - 4]);
      if (Math.hypot(at[0] - pose.x, at[2] - pose.z) * this.camera.zoom > 40) this.label(short(name), x, y + 17, colour);
    }
  }

  /** @param {Actor} actor @param {number} tick @param {string} colour @param {boolean} selected @param {boolean} named */
  drawActor(actor, tick, colour, selected, named) {
    const { pen } = this;
    const pose = /** @type {Pose} */ (poseAt(actor, tick));
    const [x, y] = this.project(pose.x, pose.z);
    const radius = Math.max(actor.role === 'item' ? 3 : 6, (pose.width / 2) * this.camera.zoom);
    const yaw = (pose.yaw * Math.PI) / 180;
    [pen.strokeStyle, pen.lineWidth] = [colour, 3];
    if (actor.role !== 'item') this.line([x, y], [x - Math.sin(yaw) * (radius + 6), y + Math.cos(yaw) * (radius + 6)]);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colour, selected ? '#fff' : '#10141a', 2];
    pen.beginPath();
    if (actor.role === 'pet') pen.arc(x, y, radius, 0, 2 * Math.PI);
    else pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    pen.fill();
    pen.stroke();
    if (named || selected) this.label(actor.name, x, actor.role === 'pet' ? y - radius - 7 : y + radius + 15, colour);
    if (actor.role === 'pet') this.pets.unshift({ actor, x, y });
  }

  /**
   * Moves up, line by line, until it covers no other label.
   * @param {string} text @param {number} x @param {number} y @param {string} colour
   */
  label(text, x, y, colour) {
    const { pen } = this;
    const { width } = pen.measureText(text);
    while (this.labels.some((it) => Math.abs(it.x - x) < (it.width + width) / 2 && Math.abs(it.y - y) < 12)) y -= 13;
    this.labels.push({ x, y, width });
    Object.assign(pen, { textAlign: 'center', lineJoin: 'round', lineWidth: 3, strokeStyle: '#10141acc', fillStyle: colour });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
}
