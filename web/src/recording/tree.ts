import type { EventOf, TreeNode } from './format';
import { ensure } from './search';

export interface Branch extends TreeNode {
  above: Branch | undefined;
  children: Branch[];
}

/** The nodes of one behavior, from one load of its module. */
export class Tree {
  readonly behavior: string;
  readonly file: string;
  readonly source: string[];
  readonly root: Branch | undefined;
  readonly nodes = new Map<string, Branch>();
  /** From the path of each state to those of the states that it ever went to. */
  readonly taken = new Map<string, Set<string>>();
  /** Nodes that a script ran, by the path of a parent that has not been heard of yet. */
  private readonly orphans = new Map<string, Branch[]>();

  constructor({ behavior, file, source, nodes }: EventOf<'tree'>) {
    [this.behavior, this.file, this.source] = [behavior, file, source.trimEnd().split('\n')];
    const made: Branch[] = [];
    for (const node of nodes) made.push(this.add(node, made[node.parent ?? -1]));
    this.root = made[0];
  }

  private add(node: TreeNode, above: Branch | undefined): Branch {
    const branch = { ...node, above, children: [] };
    above?.children.push(branch);
    this.nodes.set(node.path, branch);
    return branch;
  }

  /** What `s:run` is given is in no outline, so it joins the tree as it reports, children before their parents. */
  node(path: string, name: string): Branch {
    const known = this.nodes.get(path);
    if (known) return known;
    const abovePath = path.slice(0, path.lastIndexOf(`/${name}`));
    const branch = this.add({ path, name, kind: '', parent: null, line: null, next: [] }, this.nodes.get(abovePath));
    if (!branch.above) ensure(this.orphans, abovePath, () => []).push(branch);
    branch.children = this.orphans.get(path) ?? [];
    branch.children.forEach((child) => (child.above = branch));
    return branch;
  }
}

/** A node and those above it, root first. */
export function lineage(node: Branch | undefined): Branch[] {
  return node ? [...lineage(node.above), node] : [];
}
