/** @jsxImportSource react */
// What is selected: the tree as a whole, one node, or several.
import type { Commands } from '../commands';
import { ROOT, type Tree } from '../model/tree';
import { useEditor } from '../state/editor';
import type { Asked } from '../Studio';
import { NodeForm } from './NodeForm';
import { Script } from './Script';
import { TreeForm } from './TreeForm';

interface Props {
  tree: Tree;
  commands: Commands;
  ask: (asked: Asked) => void;
}

export function Inspector({ tree, commands, ask }: Props) {
  const { path = '', selected, tree: editable } = useEditor();
  const chosen = selected.filter((id) => id !== ROOT);
  const [id = ''] = chosen;
  const node = tree.nodes.get(id);
  const buttons = (
    <>
      <button onClick={commands.duplicate} title="Ctrl+D">Duplicate</button>
      <button onClick={commands.remove} title="Delete">Delete</button>
    </>
  );
  return (
    <section className="inspector" aria-label="Inspector">
      {!editable ? <><h2>{path}</h2><Script path={path} readOnly /></>
        : chosen.length > 1 ? <h2><span>{chosen.length} nodes</span>{buttons}</h2>
          : node ? <NodeForm key={id} {...{ tree, id, node, ask, buttons }} /> : <TreeForm key={path} tree={tree} />}
    </section>
  );
}
