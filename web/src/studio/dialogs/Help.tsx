/** @jsxImportSource react */
import { Dialog } from './Dialog';

const HOW = [
  ['Add a node', 'Drag it from the list. Dropped on another node, it hangs from that one. Or click it in the list'],
  ['Connect', 'Drag from the dot under a node to another node, or use “Hangs from”'],
  ['Change the order', 'Move a node left or right, with the mouse or the arrow keys'],
  ['Look around', 'Drag the background, and turn the wheel. F shows everything, and T tidies'],
  ['Select several', 'Shift and drag, Ctrl and click, or Ctrl+A'],
  ['Remove', 'Click a node or a line, and press Delete'],
  ['Copy', 'Ctrl+C, Ctrl+X and Ctrl+V, also between trees. Ctrl+D duplicates'],
  ['Undo, redo, save', 'Ctrl+Z, Ctrl+Y, Ctrl+S'],
  ['Without a mouse', '/ searches the list, and Enter adds the best match. Tab goes to a node, and Enter selects it'],
];

export function Help({ close }: { close: () => void }) {
  return (
    <Dialog title="How it works" close={close}>
      <p>Twenty times a second the pet goes through the tree, in the order of the numbers. A node with no number does
        not hang from the root, and never runs. Conditions such as “Player near” <b>find</b> someone, and the actions
        after them, such as “Chase”, act on whoever was found.</p>
      <table><tbody>{HOW.map(([job, way]) => <tr key={job}><th>{job}</th><td>{way}</td></tr>)}</tbody></table>
    </Dialog>
  );
}
