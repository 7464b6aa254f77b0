// Trees, machines and utility nodes as graphs. A node's number is its place in the order of execution.

const NODE = { width: 112, height: 36, column: 124, row: 56, margin: 10, letters: 16 };
const SCORE_ROWS = 10;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...children);
  return made;
}

/** Leaves stand side by side, and each parent over the middle of its children. @param {OutlineNode[]} nodes */
function layOut(nodes) {
  const children = nodes.map(() => /** @type {number[]} */ ([]));
  nodes.forEach(({ parent }, index) => parent !== null && children[parent].push(index));
  const spots = nodes.map(() => ({ x: 0, y: 0, order: 0 }));
  let [leaves, visited] = [0, 0];
  /** @param {number} index @param {number} depth @returns {number} */
  function place(index, depth) {
    const order = ++visited;
    const below = children[index].map((child) => place(child, depth + 1));
    const x = below.length ? (below[0] + below[below.length - 1]) / 2 : NODE.margin + NODE.width / 2 + NODE.column * leaves++;
    spots[index] = { x, y: NODE.margin + NODE.row * depth, order };
    return x;
  }
  if (nodes.length) place(0, 0);
  const depth = spots.reduce((deepest, { y }) => Math.max(deepest, y), 0);
  return { spots, width: NODE.column * leaves + NODE.margin, height: depth + NODE.height + NODE.margin };
}

/** @param {string} text @param {number} letters */
function clip(text, letters) {
  return text.length > letters ? `${text.slice(0, letters - 1)}…` : text;
}

/** @param {OutlineNode} node @param {string} status @param {Score[] | undefined} weighed by its parent, best first */
function describeNode(node, status, weighed) {
  const own = weighed?.filter(({ name }) => name === node.name) ?? [];
  const scores = own.map(({ score, target }) => `${Number(score.toPrecision(3))}${target === null ? '' : ` on ${target}`}`);
  let kind = node.kind === node.name ? '' : node.kind;
  if (node.kind === 'state' && status === 'running') kind = 'current state';
  if (weighed) kind = scores[0] ?? 'ruled out';
  const tip = [`${node.name} (${node.kind})`, node.path, status || 'not reached', ...scores].join('\n');
  return { kind, tip, share: weighed && own.length ? own[0].score / weighed[0].score : 0 };
}

/** @param {string} behavior @param {OutlineNode[]} nodes @param {Mind} mind */
function drawGraph(behavior, nodes, mind) {
  const { spots, width, height } = layOut(nodes);
  const svg = shape('svg', { viewBox: `0 0 ${width} ${height}`, width, style: `max-width: 100%; min-width: ${width * 0.75}px` });
  /** Abandoned branches and former states, whose statuses are only history. @type {Set<number | null>} */
  const past = new Set();
  nodes.forEach((node, index) => {
    const { x, y, order } = spots[index];
    const status = mind.statuses.get(behavior)?.get(node.path) ?? '';
    if (status !== 'running' && (status === 'abandoned' || node.kind === 'state' || past.has(node.parent))) past.add(index);
    const weighed = node.parent === null ? undefined : mind.scores.get(behavior)?.get(nodes[node.parent].path);
    const { kind, tip, share } = describeNode(node, status, weighed);
    if (node.parent !== null) {
      const from = spots[node.parent];
      const d = `M${from.x} ${from.y + NODE.height}V${y - (NODE.row - NODE.height) / 2}H${x}V${y}`;
      const edge = shape('path', { class: `edge ${status === 'running' ? status : ''}`, d });
      if (status === 'running') svg.insertBefore(edge, svg.querySelector('g'));
      else svg.prepend(edge);
    }
    const left = -NODE.width / 2;
    svg.append(shape('g', { class: `node ${status} ${past.has(index) ? 'past' : ''}`,
      transform: `translate(${x} ${y})`, 'data-name': node.name },
      shape('title', {}, tip),
      shape('rect', { class: 'box', x: left, width: NODE.width, height: NODE.height, rx: node.kind === 'state' ? 18 : 5 }),
      shape('rect', { class: 'bar', x: left + 4, y: NODE.height - 5, width: (NODE.width - 8) * share, height: 3 }),
      shape('text', { y: kind ? 15 : 22 }, clip(node.name, NODE.letters)),
      shape('text', { class: 'kind', y: 28 }, clip(kind, NODE.letters + 3)),
      shape('circle', { cx: left + 2, cy: 1, r: 8 }),
      shape('text', { class: 'order', x: left + 2, y: 4.5 }, String(order))));
  });
  const running = mind.running.has(behavior);
  const title = element('h3', '', short(behavior) + (running ? '' : ' (not running)'));
  const tables = [...mind.scores.get(behavior)?.values() ?? []].map(drawScores);
  return element('figure', running ? '' : 'idle', title, element('div', 'drawing', svg, ...tables));
}

/** Every option of one utility node against every target. @param {Score[]} weighed best first */
function drawScores(weighed) {
  return element('table', 'scores', ...weighed.slice(0, SCORE_ROWS).map(({ name, target, score }) => {
    const bar = element('i', '');
    bar.style.width = `${(80 * score) / weighed[0].score}px`;
    const cells = [name, target ?? '', String(Number(score.toPrecision(3))), bar];
    return element('tr', '', ...cells.map((cell) => element('td', '', cell)));
  }));
}

/** @param {Mind} mind */
function drawGraphs(mind) {
  const graphs = byId('graphs');
  const scrolled = [...graphs.children].map((figure) => figure.scrollLeft);
  byId('decisions').hidden = mind.outlines.size === 0;
  document.body.classList.toggle('deciding', mind.outlines.size > 0);
  graphs.replaceChildren(...[...mind.outlines].map(([behavior, nodes]) => drawGraph(behavior, nodes, mind)));
  [...graphs.children].forEach((figure, index) => (figure.scrollLeft = scrolled[index] ?? 0));
}
