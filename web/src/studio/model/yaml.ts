// Changing a YAML file by rewriting only what differs, so that its comments and its layout stay.
import { isMap, isNode, isScalar, isSeq, Lexer, type Pair, parseDocument, stringify, type YAMLMap } from 'yaml';

export type Mapping = Record<string, unknown>;
type Splice = [from: number, to: number, text: string];

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Throws, with the line, for a text that is no YAML or no map. */
export function read(text: string) {
  const document = parseDocument(text, { merge: true });
  const [error] = document.errors;
  if (error) throw new Error(error.message.split(':\n')[0]);
  const data: unknown = document.toJS() ?? {};
  if (!isMapping(data)) throw new Error('It does not hold keys and values');
  return { top: document.contents, data };
}

function entries(mapping: Mapping) {
  return Object.entries(mapping).filter(([, value]) => value !== undefined);
}

export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((it, at) => same(it, b[at]));
  if (!isMapping(a) || !isMapping(b)) return Object.is(a, b) || a === b;
  return entries(a).length === entries(b).length && entries(a).every(([key, value]) => same(value, b[key]));
}

function keyText(key: string): string {
  return /^([a-z_][\w-]*|[1-9]\d*|0)$/i.test(key) ? key : JSON.stringify(key);
}

/** Any value on one line. Text is quoted where either version of YAML would take it for something else. */
export function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  if (isMapping(value)) {
    const pairs = entries(value).map(([key, it]) => `${keyText(key)}: ${flow(it)}`);
    return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
  }
  if (typeof value !== 'string') return stringify(value).trim();
  const isPlain = (version: '1.1' | '1.2') => stringify(value, { version, lineWidth: 0 }) === `${value}\n`;
  return !/[,[\]{}\n\u00a0]/.test(value) && isPlain('1.1') && isPlain('1.2') ? value : JSON.stringify(value);
}

/** A tree's nodes get a line each. */
function pairText(key: string, value: unknown, indent: string): string {
  const isTable = key === 'nodes' && !indent && isMapping(value) && entries(value).length > 0;
  if (!isTable) return `${indent}${keyText(key)}: ${flow(value)}\n`;
  return `${key}:\n${entries(value).map(([id, node]) => pairText(id, node, '  ')).join('')}`;
}

export function write(data: Mapping): string {
  return entries(data).map(([key, value]) => pairText(key, value, '')).join('');
}

export function keyOf({ key }: Pair): string {
  return String(isScalar(key) ? key.value : key);
}

export function spanOf({ key, value }: Pair): [number, number] {
  const [first, last] = [key, value].map((part) => (isNode(part) ? part.range : undefined));
  return [first?.[0] ?? 0, (last ?? first)?.[1] ?? 0];
}

function commentsIn(text: string, indent = ''): string {
  return [...new Lexer().lex(text)].filter((it) => it.startsWith('#')).map((it) => `${it}\n${indent}`).join('');
}

function splicesOf(text: string, map: YAMLMap, old: Mapping, next: Mapping): Splice[] {
  const lineStart = (at: number) => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
  const lineEnd = (at: number) => text.indexOf('\n', at - 1) + 1;
  const start = map.range?.[0] ?? 0;
  const indent = ' '.repeat(start - lineStart(start));
  const splices = map.items.flatMap((pair): Splice[] => {
    const [key, [from, to], { value }] = [keyOf(pair), spanOf(pair), pair];
    const [before, after] = [old[key], next[key]];
    if (same(before, after)) return [];
    if (after === undefined) return [[lineStart(from), lineEnd(to), '']];
    if (isMap(value) && !value.flow && isMapping(before) && isMapping(after) && entries(after).length > 0) {
      return splicesOf(text, value, before, after);
    }
    if (isSeq(value) && !value.flow && Array.isArray(before) && Array.isArray(after)
      && same(before, after.slice(0, before.length))) {
      const dash = value.range?.[0] ?? 0;
      const lines = after.slice(before.length).map((item) => `${text.slice(lineStart(dash), dash)}- ${flow(item)}\n`);
      return [[lineEnd(to), lineEnd(to), lines.join('')]];
    }
    // The comments inside an entry that is written anew go above it.
    const anew = commentsIn(text.slice(from, to), indent) + pairText(key, after, indent).trim();
    return [[from, to, text[to - 1] === '\n' ? `${anew}\n` : anew]];
  });
  // A new key goes at the end, or before the long list of nodes.
  const nodes = indent ? undefined : map.items.find((pair) => keyOf(pair) === 'nodes');
  const end = nodes ? lineStart(spanOf(nodes)[0]) : lineEnd(Math.max(...map.items.map((pair) => spanOf(pair)[1])));
  const added = entries(next).filter(([key]) => !Object.hasOwn(old, key));
  return [[end, end, added.map(([key, value]) => pairText(key, value, indent)).join('')], ...splices];
}

/** The text, changed to hold `next`. Where splicing cannot, as with anchors, it is written anew under its comments. */
export function patch(original: string, next: Mapping): string {
  const text = original.endsWith('\n') ? original : `${original}\n`;
  const { top, data } = read(text);
  if (same(data, next)) return original;
  if (isMap(top) && !top.flow) {
    let [result, done] = ['', 0];
    for (const [from, to, put] of splicesOf(text, top, data, next).sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      [result, done] = [result + text.slice(done, from) + put, to];
    }
    result += text.slice(done);
    try {
      if (same(read(result).data, next)) return result;
    } catch {
      // Written anew below.
    }
  }
  return commentsIn(text) + write(next);
}
