// What `petmind studio` answers. Its side is native/cli/src/studio/routes.rs.
import type { Data } from '../recording/format';

export type Value = number | boolean | string | string[];

export interface Stored {
  text: string | null;
  /** Null for a bundled file that the folder lacks. */
  version: string | null;
  /** Why it cannot be read whole. */
  fault: string | null;
}

export interface Listing {
  stamp: string;
  folder: string;
  files: Record<string, Stored>;
  scenes: string[];
}

export interface Finding {
  file: string;
  line: number | null;
  message: string;
  remedy: string | null;
  /** False for a note. */
  stops: boolean;
}

export interface Checked {
  problems: Finding[];
  types: {
    name: string;
    kind: 'action' | 'condition';
    description: string;
    file: string;
    defaults: Record<string, Value>;
  }[];
  species: { id: string; modules: string[] }[];
}

export type Stage = { path: string } | { text: string };

export interface Played {
  data: Data;
  /** How many expectations the scene has. */
  claims: number;
  unmet: string[];
}

type Texts = Record<string, string>;

const GONE = 'The studio does not answer. Ctrl+A and Ctrl+C still copy the nodes, to paste after a new start.';

async function ask<Answer>(job: string, question: object): Promise<Answer> {
  const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(question) };
  const response = await fetch(`/${job}${location.search}`, request).catch(() => Promise.reject(new Error(GONE)));
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

export const server = {
  list: (known?: string) => ask<Listing | null>('list', { known }),
  save: (path: string, text: string, base: string | null) => ask<string>('save', { path, text, base }),
  check: (drafts: Texts) => ask<Checked>('check', { drafts }),
  play: (drafts: Texts, scene: Stage) => ask<Played>('play', { drafts, scene }),
};

export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
