/** @jsxImportSource react */
// Taking node types, and the libraries that they require, from another project.
import { useState } from 'react';
import { wording } from '../model/problems';
import { spoken, stem } from '../model/tree';
import { useEditor } from '../state/editor';
import { Dialog } from './Dialog';

const MOST_BYTES = 1024 * 1024;

async function textOf(file: File): Promise<string | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}

export function Import({ close }: { close: () => void }) {
  const { files, checked, isChecked } = useEditor();
  const [[imported, setImported], [remarks, setRemarks]] = [useState<string[]>([]), useState<string[]>([])];

  /** The libraries that the imported files require and that the folder lacks, each with its path. */
  const lacking = (paths: string[]) => paths
    .flatMap((path) => [...(files.text(path) ?? '').matchAll(/^(?:(?!--).)*?\brequire\s*\(?\s*['"]([\w.-]+)['"]/gm)])
    .map(([, name = '']) => `pet_libraries/${name.toLowerCase().replaceAll('.', '/')}.lua`)
    .filter((path) => !files.paths().some((it) => it.toLowerCase() === path));

  const take = async (chosen: File[]) => {
    const [paths, said] = [[...imported], [] as string[]];
    const read = await Promise.all(chosen.map(async (file) =>
      ({ name: file.name, text: file.size > MOST_BYTES ? undefined : await textOf(file) })));
    const isType = ({ text }: { text?: string }) => Number(/\bai\s*\.\s*node_type\b/.test(text ?? ''));
    for (const file of read.sort((a, b) => isType(b) - isType(a))) {
      const [name, { text }] = [stem(file.name).replace(/[^a-z0-9_-]+/g, '_'), file];
      let path = isType(file) ? `pet_nodes/${name}.lua` : lacking(paths).find((it) => stem(it) === name);
      if (text === undefined) said.push(`${file.name} is not a Lua file in UTF-8 of up to 1 MB.`);
      else if (!path) said.push(`${file.name} is neither a node type nor a library that one of these needs.`);
      else {
        const others = files.paths().filter((it) => it.startsWith('pet_nodes/') && files.text(it) !== text).map(stem);
        for (let number = 2; isType(file) && others.includes(stem(path)); number++) {
          path = `pet_nodes/${name}_${number}.lua`;
        }
        if (stem(path) !== name) said.push(`There is another “${name}” here, so this one is called “${stem(path)}”.`);
        files.edit({ [path]: text });
        paths.push(path);
      }
    }
    setImported([...new Set(paths)]);
    setRemarks(said);
  };
  const outcome = (path: string) => {
    const [needs] = lacking([path]);
    const fault = checked?.problems.find(({ file, stops }) => file === path && stops);
    if (needs) {
      return <li key={path} className="error">“{spoken(stem(path))}” needs the library {needs}, which is not here.
        Choose that file from the other project too.</li>;
    }
    if (!isChecked) return <li key={path}>Checking {path}…</li>;
    if (fault) return <li key={path} className="error">{path} does not load. {wording(fault)}</li>;
    const done = path.startsWith('pet_nodes/') ? `“${spoken(stem(path))}” is in the list.` : `${path} is here.`;
    return <li key={path} className="passes">{done}</li>;
  };
  return (
    <Dialog title="Import nodes" close={close}>
      <p>Choose files from the other project’s <code>pet_nodes</code> folder. Nothing here is replaced.</p>
      <input type="file" aria-label="Files to import" accept=".lua" multiple
        onChange={({ target }) => void take([...target.files ?? []]).then(() => (target.value = ''))} />
      <ul>{imported.map(outcome)}{remarks.map((text) => <li key={text} className="doubt">{text}</li>)}</ul>
    </Dialog>
  );
}
