// What the toolbar's buttons and the keys do.
import { useReactFlow } from '@xyflow/react';
import { useEffect } from 'react';
import { copied, pasted, remove, tidied } from './model/edits';
import { type Id, isTreeFile, ROOT } from './model/tree';
import { reason } from './server';
import type { Editor } from './state/editor';

export type Commands = ReturnType<typeof useCommands>;

export const FIT = { padding: 0.08, maxZoom: 1 };

/** Whether the focus is where keys have their own meaning. */
function isElsewhere({ target }: Event): boolean {
  return target instanceof Element && Boolean(target.closest('input, textarea, select, dialog, .cm-editor, .replay'));
}

export function useCommands({ files, tree, change, selected, select, open, say }: Editor) {
  const flow = useReactFlow();
  const fit = () => void setTimeout(() => void flow.fitView(FIT), 50);
  const reveal = (paths: string[]) => paths.filter((it) => isTreeFile(it) && files.text(it)).slice(0, 1).forEach(open);
  const chosen = selected.filter((id) => id !== ROOT);
  const paste = (text: string) => {
    try {
      let added: Id[] = [];
      change((old) => {
        const [next, ids] = pasted(old, text);
        if ((added = ids).length === 0) throw new Error('no nodes');
        return next;
      });
      select(added);
      fit();
    } catch {
      say('There are no nodes on the clipboard.');
    }
  };
  const commands = {
    save: () => void files.save().catch((error) => say(`Not saved. ${reason(error)}`)),
    undo: () => reveal(files.undo()),
    redo: () => reveal(files.redo()),
    tidy: () => {
      change(tidied);
      fit();
    },
    duplicate: () => tree && chosen.length > 0 && paste(copied(tree, chosen)),
    remove: () => {
      const lines = flow.getEdges().filter((edge) => edge.selected).map((it): [Id, Id] => [it.source, it.target]);
      if (chosen.length + lines.length > 0) change((old) => remove(old, chosen, lines));
      else if (selected.length > 0) say('The root stays. Every tree has one.');
    },
  };

  useEffect(() => {
    const shortcuts: Record<string, (() => unknown) | undefined> = {
      'ctrl+z': commands.undo, 'ctrl+shift+z': commands.redo, 'ctrl+y': commands.redo, 'ctrl+d': commands.duplicate,
      'ctrl+a': () => select([...tree?.nodes.keys() ?? []].filter((id) => id !== ROOT)),
      delete: commands.remove, backspace: commands.remove, escape: () => select([]), t: commands.tidy, f: fit,
      '/': () => document.querySelector<HTMLInputElement>('.list input')?.select(),
    };
    const onKey = (event: KeyboardEvent) => {
      const { ctrlKey, metaKey, shiftKey, altKey, key = '' } = event;
      const name = `${ctrlKey || metaKey ? `ctrl+${shiftKey ? 'shift+' : ''}` : ''}${key.toLowerCase()}`;
      const action = name === 'ctrl+s' ? commands.save : isElsewhere(event) || altKey ? undefined : shortcuts[name];
      if (!action) return;
      event.preventDefault();
      action();
    };
    const onClipboard = (event: ClipboardEvent) => {
      if (!tree || isElsewhere(event)) return;
      if (event.type === 'paste') return paste(event.clipboardData?.getData('text/plain') ?? '');
      if (chosen.length === 0 || getSelection()?.toString()) return;
      event.preventDefault();
      event.clipboardData?.setData('text/plain', copied(tree, chosen));
      if (event.type === 'cut') commands.remove();
    };
    const stop = new AbortController();
    document.addEventListener('keydown', onKey, { signal: stop.signal });
    for (const type of ['copy', 'cut', 'paste'] as const) {
      document.addEventListener(type, onClipboard, { signal: stop.signal });
    }
    return () => stop.abort();
  });
  return commands;
}
