/** @jsxImportSource react */
// A file has changed both in the studio and on disk, and the author chooses.
import { stem } from '../model/tree';
import { useEditor } from '../state/editor';
import { Dialog } from './Dialog';

function Side({ title, text, other }: { title: string; text: string; other: string }) {
  const others = new Set(other.split('\n'));
  const line = (it: string, index: number) => (others.has(it) ? `${it}\n` : <mark key={index}>{it}{'\n'}</mark>);
  return <div><h3>{title}</h3><pre>{text.split('\n').map(line)}</pre></div>;
}

export function Conflict({ path }: { path: string }) {
  const { files, say } = useEditor();
  const [mine, theirs, fault] = [files.text(path) ?? '', files.storedText(path), files.fault(path)];
  const keepBoth = () => {
    let copy = path;
    for (let number = 2; files.paths().includes(copy); number++) {
      copy = path.replace(/(\.lua|(\.\w+)\.yml)$/i, `_${number}$&`);
    }
    files.edit({ [path]: theirs, [copy]: mine });
    say(`Yours is now “${stem(copy)}”.`);
  };
  return (
    <Dialog title="This file has changed in two places">
      <p>{path} was {theirs === undefined && !fault ? 'deleted' : 'changed'} outside the studio, and you have changes
        to it that are not saved.</p>
      {fault && <p className="error">It cannot be read now, so it will not be overwritten. {fault}</p>}
      <div className="sides">
        <Side title="Yours" text={mine} other={theirs ?? ''} />
        <Side title="On disk" text={theirs ?? ''} other={mine} />
      </div>
      <footer>
        <button type="button" onClick={keepBoth}>Keep both</button>
        <button type="button" onClick={() => files.edit({ [path]: theirs })}>Take the one on disk</button>
        {!fault && <button type="button" onClick={() => files.keepMine(path)}>Keep mine</button>}
      </footer>
    </Dialog>
  );
}
