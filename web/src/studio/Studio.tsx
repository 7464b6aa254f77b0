/** @jsxImportSource react */
import { useEffect, useMemo, useState } from 'react';
import { Canvas } from './canvas/Canvas';
import { Problems } from './canvas/Problems';
import { useCommands } from './commands';
import { Conflict } from './dialogs/Conflict';
import { GiveToPet } from './dialogs/GiveToPet';
import { Help } from './dialogs/Help';
import { Import } from './dialogs/Import';
import { NewTree } from './dialogs/NewTree';
import { TypeForm } from './dialogs/TypeForm';
import { Inspector } from './inspector/Inspector';
import { isTreeFile } from './model/tree';
import { NodeList } from './NodeList';
import { reason } from './server';
import { type Editor, EditorContext, useNewEditor } from './state/editor';
import type { Files } from './state/files';
import { Toolbar } from './Toolbar';
import { type Live, STILL } from './trial/live';
import { useTrial } from './trial/trial';
import { TryIt } from './trial/TryIt';

export type Asked = { for: 'tree' | 'pet' | 'import' | 'help' } | { for: 'type'; name?: string };

const [POLL_MILLIS, NOTICE_MILLIS] = [500, 8000];

/** Follows the folder, and asks before the page closes on unsaved work. Gives what keeps it from the folder. */
function useFolder({ files, say }: Editor): string | undefined {
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    const poll = () => void files.refresh().then(([first, ...more]) => {
      setTrouble(undefined);
      if (first) say(`${first}${more.length > 0 ? ` and ${more.length} more` : ''} changed on disk. Reloaded.`);
    }, (error) => setTrouble(reason(error))).then(() => setTimeout(poll, POLL_MILLIS));
    poll();
    addEventListener('beforeunload', (event) => Object.keys(files.unsaved()).length > 0 && event.preventDefault());
  }, [files]);
  return trouble;
}

export function Studio({ files }: { files: Files }) {
  const editor = useNewEditor(files);
  const { path, fault, notice, say } = editor;
  const [trial, commands, trouble] = [useTrial(editor), useCommands(editor), useFolder(editor)];
  const [[asked, ask], [live, setLive]] = [useState<Asked>(), useState<Live>(STILL)];
  useEffect(() => {
    const timer = setTimeout(say, NOTICE_MILLIS);
    return () => clearTimeout(timer);
  }, [notice]);

  const tree = editor.tree ?? trial.luaTree;
  const problems = useMemo(() => [...editor.problems, ...trial.failures], [editor.problems, trial.failures]);
  const [conflict] = files.conflicts();
  const close = () => ask(undefined);
  return (
    <EditorContext value={{ ...editor, problems }}>
      <Toolbar commands={commands} ask={ask} />
      {trouble && <p className="banner" role="alert">{trouble}</p>}
      <div className="studio" aria-busy={!editor.isChecked || !trial.isCurrent}>
        <NodeList ask={ask} />
        <div className="middle">
          {tree && <Canvas key={path} tree={tree} live={live} />}
          {!path && (
            <div className="blank">
              <h2>Make a pet think</h2>
              <p>A tree is a plan that a pet follows: if this happens, do that. You draw it here, and watch a pet
                act it out as you go.</p>
              <button className="main" onClick={() => ask({ for: 'tree' })}>Make your first tree</button>
            </div>
          )}
          {fault && (
            <div className="blank" role="alert">
              <h2>This file cannot be read</h2>
              <p>{fault}</p>
              <p>The studio will not touch it. Mend it in a text editor, and it opens here by itself.</p>
            </div>
          )}
          {path && !isTreeFile(path) && !tree && !fault && (
            <p className="blank">{trial.isCurrent ? 'No pet in this scene runs a tree of this module.' : '…'}</p>
          )}
          <Problems />
          {notice && <p className="notice" role="status">{notice.text}</p>}
        </div>
        <div className="beside">
          {path && !fault && <TryIt trial={trial} onLive={setLive} />}
          {tree && <Inspector tree={tree} commands={commands} ask={ask} />}
        </div>
      </div>
      {asked?.for === 'tree' && <NewTree close={close} setScene={trial.setScene} />}
      {asked?.for === 'type' && <TypeForm name={asked.name} close={close} />}
      {asked?.for === 'import' && <Import close={close} />}
      {asked?.for === 'pet' && <GiveToPet close={close} />}
      {asked?.for === 'help' && <Help close={close} />}
      {conflict && <Conflict key={conflict} path={conflict} />}
    </EditorContext>
  );
}
