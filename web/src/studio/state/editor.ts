// What every part of the page is given.
import { createContext, useContext, useMemo, useState, useSyncExternalStore } from 'react';
import { type Types, typesOf } from '../model/kinds';
import { placed, type Problem, unfounded } from '../model/problems';
import { type Id, isTreeFile, parseTree, patchTree, stem, type Tree } from '../model/tree';
import { type Checked, reason, server } from '../server';
import type { Files } from './files';
import { useLatest } from './latest';

export interface Editor {
  files: Files;
  /** The open tree file or Lua module. */
  path: string | undefined;
  open: (path: string) => void;
  /** The open tree file, unless it has a fault that keeps it off the canvas. */
  tree: Tree | undefined;
  fault: string | undefined;
  change: (edit: (tree: Tree) => Tree, group?: string) => void;
  selected: Id[];
  select: (ids: Id[] | ((old: Id[]) => Id[])) => void;
  types: Types;
  checked: Checked | undefined;
  /** Whether `checked` has seen the last edit. */
  isChecked: boolean;
  problems: Problem[];
  notice: { text: string } | undefined;
  say: (text?: string) => void;
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('there is no editor around this part');
  return editor;
}

/** Tree files, and Lua modules that seem to have a tree. */
export function openable(files: Files): string[] {
  const hasTree = (path: string) => path.startsWith('pet_behaviors/') && /\brun\s*=/.test(files.text(path) ?? '');
  return files.paths().filter((path) => isTreeFile(path) || hasTree(path));
}

/** Why a new file cannot have a name. */
export function nameObjection(files: Files, folders: string[], name: string): string | undefined {
  if (!/^[a-z][a-z0-9_]{0,59}$/.test(name)) return 'Use the letters a to z, digits and _, and begin with a letter.';
  const taken = files.paths().find((path) => folders.includes(path.split('/')[0] ?? '') && stem(path) === name);
  return taken && `That name is taken by ${taken}.`;
}

export function asName(typed: string): string {
  return typed.trim().toLowerCase().replace(/[\s-]+/g, '_');
}

export function useNewEditor(files: Files): Editor {
  useSyncExternalStore(files.subscribe, () => files.revision);
  const [chosen, choose] = useState(() => new URLSearchParams(location.hash.slice(1)).get('open'));
  const [[picked, select], [notice, setNotice]] = [useState<Id[]>([]), useState<{ text: string }>()];
  const path = chosen && files.paths().includes(chosen) ? chosen : files.paths().find(isTreeFile);
  const text = path && isTreeFile(path) ? files.text(path) : undefined;
  const onDisk = path && !(path in files.unsaved()) ? files.fault(path) : undefined;
  const { tree, fault } = useMemo(() => {
    try {
      return onDisk || text === undefined ? { fault: onDisk } : { tree: parseTree(text) };
    } catch (error) {
      return { fault: `${path}: ${reason(error)}.` };
    }
  }, [path, text, onDisk]);

  const check = useLatest(`${files.edition} ${path}`, async () => {
    const seen = tree && path && { path, text: text ?? '', tree };
    const checked = await server.check(files.unsaved());
    return { checked, path, problems: seen ? placed(checked.problems, seen.path, seen.text, seen.tree) : [] };
  });
  const [known] = useState(() => new Map<string, Checked['types'][number]>());
  const types = useMemo(() => {
    // While a script is being typed and does not load, its nodes keep their form.
    check.answer?.checked.types.forEach((type) => known.set(type.name, type));
    return typesOf([...known.values()].filter(({ file }) => files.text(file) !== undefined), files.text);
  }, [check.answer]);
  const problems = useMemo(() => [
    ...(check.refusal ? [{ nodes: [], text: check.refusal, stops: true }] : []),
    ...(check.answer && check.answer.path === path ? check.answer.problems : []),
    ...(tree ? unfounded(tree, types, files.text) : []),
  ], [check.answer, check.refusal, tree, types, path]);

  return {
    files, path, tree, fault, types, problems, notice, select,
    selected: tree ? picked.filter((id) => tree.nodes.has(id)) : picked,
    checked: check.answer?.checked,
    isChecked: check.isCurrent,
    say: (text) => setNotice(text ? { text } : undefined),
    open: (to) => {
      if (to !== path) select([]);
      choose(to);
      history.replaceState(null, '', `#${new URLSearchParams({ open: to })}`);
    },
    change: (edit, group) => {
      const now = tree && path && files.text(path);
      if (!tree || !path || now === undefined) return;
      files.edit({ [path]: patchTree(now, edit(now === text ? tree : parseTree(now))) }, group && `${path} ${group}`);
    },
  };
}
