// Putting each of the engine's findings on the node at fault.
import type { Finding } from '../server';
import type { Types } from './kinds';
import { branch, type Id, nodesByLine, ROOT, stem, titleOf, type Tree } from './tree';

export interface Problem {
  /** The root stands for the tree as a whole. None, for another file. */
  nodes: Id[];
  text: string;
  stops: boolean;
}

export function wording({ message, remedy }: Finding): string {
  const sentence = (text: string) => text.replace(/^./, (first) => first.toUpperCase()).replace(/[^.?!]$/, '$&.');
  const plain = message.replace(/^(pet behavior|node type) skipped: /, '');
  return [plain, remedy ?? ''].filter(Boolean).map(sentence).join(' ');
}

/** `text` is the tree file as it was checked. */
export function placed(findings: Finding[], path: string, text: string, tree: Tree): Problem[] {
  const nodeAt = nodesByLine(text);
  // The canvas shows titles, and its numbers are the order, not the ids.
  const titled = (whole: string, id: string) => {
    const node = tree.nodes.get(id);
    return node ? `“${titleOf(node)}”` : whole;
  };
  return findings.flatMap((finding): Problem[] => {
    const { file, line, stops, message } = finding;
    if (file === path) {
      if (message.includes('the type of node')) return [];
      const isBare = message.includes('nothing is connected to the root');
      if (isBare && tree.nodes.size === 1) return [];
      const text = isBare ? 'Nothing hangs from the root yet. Drag a line from its dot to a node.'
        : wording(finding).replace(/\bnode (\w+)(?: \(\w+\))?/gi, titled).replace(/'nodes\.\w+\.(with\.)?/g, "'");
      return [{ nodes: [(isBare ? undefined : nodeAt(line)) ?? ROOT], text, stops }];
    }
    const uses = ([, { type }]: [Id, { type: string }]) => file.startsWith('pet_nodes/') && type === stem(file);
    const nodes = [...tree.nodes].filter(uses).map(([id]) => id);
    // A pet file's complaint that this tree did not load only repeats the tree's own.
    const isEcho = /\.pet\.yml$/i.test(file) && message.includes(`'${stem(path)}'`)
      && findings.some((it) => it.file === path && it.stops);
    if (isEcho || (nodes.length === 0 && !stops)) return [];
    return [{ nodes, text: `${file}${line ? `, line ${line}` : ''}: ${wording(finding)}`, stops }];
  });
}

/** Actions that act on what a condition found, with no such condition before them. */
export function unfounded(tree: Tree, types: Types, scriptOf: (file: string) => string | undefined): Problem[] {
  const scripts = branch(tree, ROOT).map((id) =>
    ({ id, script: scriptOf(types.get(tree.nodes.get(id)?.type ?? '')?.file ?? '') ?? '' }));
  const finder = scripts.findIndex(({ script }) => /\bc\.found\s*=[^=]/.test(script));
  const text = 'This acts on what a condition found, but no condition before it finds anything. Put one such as '
    + '“Player near” to its left, under a Sequence.';
  const early = scripts.slice(0, finder < 0 ? undefined : finder).filter(({ script }) => /\bc\.found\b/.test(script));
  return early.map(({ id }) => ({ nodes: [id], text, stops: false }));
}
