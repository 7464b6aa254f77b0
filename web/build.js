// Builds the replay page and the studio's, each with its libraries' notices. With --check, only compares.
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const PAGES = [
  { source: 'src', style: 'replay.css', into: 'native/replay/generated', page: 'page.html' },
  { source: 'src/studio', style: 'studio.css', into: 'native/cli/generated', page: 'studio.html' },
];

const here = (path) => new URL(path, import.meta.url);
const read = async (path) => (await readFile(here(path), 'utf8')).replaceAll('\r\n', '\n');
const { packages } = JSON.parse(await read('package-lock.json'));

/** A package and all that it depends on, since some bring those along already bundled. */
function withDependencies(folder) {
  const { dependencies = {} } = packages[folder];
  const names = Object.keys(dependencies).filter((name) => !name.startsWith('@types/'));
  const place = (name) => [`${folder}/node_modules/${name}`, `node_modules/${name}`].find((it) => it in packages);
  return [folder, ...names.map(place).flatMap(withDependencies)];
}

async function noticeOf(folder) {
  const { version, license } = packages[folder];
  const file = (await readdir(here(folder))).find((name) => /^licen[cs]e/i.test(name)) ?? 'LICENSE';
  const text = (await read(`${folder}/${file}`)).trim();
  return [`${folder.replace(/.*node_modules\//, '')} ${version} (${license})`, text];
}

for (const { source, style: sheet, into, page } of PAGES) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: fileURLToPath(here('.')),
    entryPoints: [`${source}/page.tsx`, `${source}/${sheet}`],
    outdir: 'out',
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    lineLimit: 400,
    legalComments: 'none',
    loader: { '.yml': 'text' },
    target: ['chrome111', 'firefox115', 'safari16.4'],
  });
  const [script, style] = ['.js', '.css'].map((end) => outputFiles.find(({ path }) => path.endsWith(end)).text);

  // A page holds the licence of every package in it, since pages get passed around.
  const used = Object.keys(metafile.inputs).flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const folders = new Set([...new Set(used)].flatMap(withDependencies).sort());
  const notices = await Promise.all([...folders].map(noticeOf));

  const parts = {
    script,
    style,
    hash: createHash('sha256').update(script).digest('base64'),
    notices: notices.flat().join('\n\n'),
  };
  const files = {
    [page]: (await read(`${source}/page.html`)).replace(/{{(script|style|hash|notices)}}/g, (_, name) => parts[name]),
    'notices.json': `${JSON.stringify(notices, null, 2)}\n`,
  };
  for (const [name, text] of Object.entries(files)) {
    const path = `../${into}/${name}`;
    if (!process.argv.includes('--check')) await writeFile(here(path), text);
    else if (text !== await read(path)) {
      console.error(`${into}/${name} is out of date. Run \`cargo xtask web\` and commit the result.`);
      process.exitCode = 1;
    }
  }
}
