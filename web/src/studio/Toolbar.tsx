/** @jsxImportSource react */
import type { Commands } from './commands';
import { isTreeFile, stem } from './model/tree';
import { openable, useEditor } from './state/editor';
import type { Asked } from './Studio';

export function Toolbar({ commands, ask }: { commands: Commands; ask: (asked: Asked) => void }) {
  const { files, path, open, tree } = useEditor();
  const [paths, unsaved] = [openable(files), Object.keys(files.unsaved())];
  const option = (it: string) => <option key={it} value={it}>{stem(it)}{unsaved.includes(it) ? ' •' : ''}</option>;
  return (
    <header className="toolbar">
      <h1>PetMind <span>studio</span></h1>
      <select aria-label="Open tree" value={path ?? ''} onChange={({ target }) => open(target.value)}>
        {!path && <option value="">No tree yet</option>}
        {paths.filter(isTreeFile).map(option)}
        <optgroup label="Written in Lua, read-only">{paths.filter((it) => !isTreeFile(it)).map(option)}</optgroup>
      </select>
      <button onClick={() => ask({ for: 'tree' })}>New tree</button>
      <hr />
      <button disabled={!files.canUndo} onClick={commands.undo} title="Ctrl+Z">Undo</button>
      <button disabled={!files.canRedo} onClick={commands.redo} title="Ctrl+Y">Redo</button>
      <button disabled={!tree} onClick={commands.tidy} title="Lay the nodes out neatly (T)">Tidy</button>
      <span className={`saved ${unsaved.length > 0 ? 'not' : ''}`} title={unsaved.join('\n')}>
        {unsaved.length > 0 ? `Not saved: ${unsaved.map(stem).join(', ')}` : `All saved in ${files.folder}`}
      </span>
      <button className="main" disabled={unsaved.length === 0} onClick={commands.save} title="Ctrl+S">Save</button>
      <button disabled={!tree} onClick={() => ask({ for: 'pet' })}>Give to a pet…</button>
      <button onClick={() => ask({ for: 'help' })}>Help</button>
    </header>
  );
}
