// Builds the replay page and its libraries' notices into native/replay/generated. With --check, only compares.
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = (path) => new URL(path, import.meta.url);
const read = async (path) => (await readFile(here(path), 'utf8')).replaceAll('\r\n', '\n');

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(here('.')),
  entryPoints: ['src/page.tsx', 'src/replay.css'],
  outdir: 'out',
  write: false,
  bundle: true,
  minify: true,
  lineLimit: 400,
  legalComments: 'none',
  target: ['chrome111', 'firefox115', 'safari16.4'],
});
const [script, style] = ['.js', '.css'].map((end) => outputFiles.find(({ path }) => path.endsWith(end)).text);

// Every package that is not a tool is in the page, and so is its licence, since pages get passed around.
const { packages } = JSON.parse(await read('package-lock.json'));
const libraries = Object.entries(packages).filter(([folder, { dev }]) => folder && !dev);
const notices = await Promise.all(libraries.map(async ([folder, { version, license }]) =>
  [`${folder.replace('node_modules/', '')} ${version} (${license})`, (await read(`${folder}/LICENSE`)).trim()]));

const parts = {
  script,
  style,
  hash: createHash('sha256').update(script).digest('base64'),
  notices: notices.flat().join('\n\n'),
};
const files = {
  'page.html': (await read('src/page.html')).replace(/{{(script|style|hash|notices)}}/g, (_, name) => parts[name]),
  'notices.json': `${JSON.stringify(notices, null, 2)}\n`,
};
for (const [name, text] of Object.entries(files)) {
  const path = `../native/replay/generated/${name}`;
  if (!process.argv.includes('--check')) await writeFile(here(path), text);
  else if (text !== await read(path)) {
    console.error(`native/replay/generated/${name} is out of date. Run \`cargo xtask web\` and commit the result.`);
    process.exitCode = 1;
  }
}
