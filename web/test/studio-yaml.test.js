// The studio's rewriting of YAML, on the repository's own files and on awkward ones.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { parse } from 'yaml';

const here = (path) => new URL(path, import.meta.url);
const { code } = transformSync(readFileSync(here('../src/studio/model/yaml.ts'), 'utf8'), { loader: 'ts' });
const linked = code.replace('"yaml"', JSON.stringify(import.meta.resolve('yaml')));
const { patch } = await import(`data:text/javascript,${encodeURIComponent(linked)}`);

const VALUES = [0, -1.5, true, '', 'no', '007', ' x', 'a: b', 'a, b', '&aRex', 'two\nlines', '你好', [],
  ['1', 2], { a: [] }];
const AWKWARD = [
  'root: 1\nnodes: {  # one\n  1: { type: a },  # two\n  2: { type: b } }',
  '---\nabout: |\n  Long.\n# one\nnodes:\n    1:\n        children:\n        - 2 # two\n        - 3\n    2:\n',
  'a: &same { type: x } # one\nb: *same\n',
  '{ a: 1, # one\n b: 2 }\n',
];
const own = ['species', 'examples/pet_behaviors'].flatMap((dir) => readdirSync(here(`../../${dir}`))
  .filter((name) => name.endsWith('.yml')).map((name) => readFileSync(here(`../../${dir}/${name}`), 'utf8')));

test('a patched file holds the new values and every comment, and most of its lines stay', () => {
  let seed = 1;
  const pick = (list) => list[(seed = (seed * 48271) % 0x7fffffff) % list.length];
  const maps = (it) => (it?.constructor === Object ? [it, ...Object.values(it).flatMap(maps)] : []);
  for (const text of [...AWKWARD, ...own]) {
    for (let round = 0; round < 25; round++) {
      const data = JSON.parse(JSON.stringify(parse(text)));
      assert.equal(patch(text, data), text);
      const map = pick(maps(data));
      const key = pick([...Object.keys(map), 'added']);
      map[key] = pick(VALUES);
      const patched = patch(text, data);
      assert.deepEqual(parse(patched), data, patched);
      for (const comment of text.match(/(?<=^|\s)# .*/g) ?? []) assert(patched.includes(comment), patched);
      const fresh = patched.split('\n').filter((line) => !text.includes(line));
      assert(AWKWARD.includes(text) || fresh.length <= 1, patched);
    }
  }
});
