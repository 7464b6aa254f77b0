// Plays scenes with the built `petmind`, and opens their pages.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { launch, Reader } from './browser.js';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
export const PETMIND = process.env.PETMIND ?? here('../../target/debug/petmind');
export const folder = mkdtempSync(path.join(tmpdir(), 'petmind-pages-'));
const pages = new Map();
export const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** The page of a scene in scenes/, or of one like `examples/duet`. */
export async function pageOf(scene) {
  const [file, page] = [here(scene.includes('/') ? `../../${scene}.yml` : `scenes/${scene}.yml`), `${pages.size}.html`];
  if (!pages.has(scene)) {
    pages.set(scene, path.join(folder, page));
    await promisify(execFile)(PETMIND, ['run', file, '--html', pages.get(scene)]);
  }
  return pages.get(scene);
}

/** A test on the page of a scene, which may end in an address like `#tick=5`. */
export function reading(scene, title, body) {
  test(title, async (context) => {
    const [name, address = ''] = scene.split(/(?=#)/);
    const reader = await Reader.open(browser, await pageOf(name), address);
    await body(reader, context).finally(() => reader.close());
  });
}
