// How the selected pet decides: one behavior's tree, its scores and its source, and the pet's dialogue.
import { useMemo, useState } from 'preact/hooks';
import { Lines } from '../panels/Lines';
import type { Run } from '../recording/history';
import { dialogueOf } from '../recording/story';
import type { View } from '../Replay';
import { short } from '../words';
import { Scores } from './Scores';
import { Source } from './Source';
import { TreeView } from './TreeView';

/** One that has just thrown, else the first that runs, else the last that ran. */
function liveliest(runs: Run[], tick: number): Run | undefined {
  const hasJustThrown = (run: Run) => {
    const node = run.active();
    return node && run.of('failure', node)?.tick === tick;
  };
  return runs.find(hasJustThrown) ?? runs.find(({ running }) => running)
    ?? runs.toSorted((a, b) => b.began.order - a.began.order)[0];
}

function Panes({ run }: { run: Run }) {
  const nodes = [...run.tree.nodes.values()];
  const active = run.active();
  const isScript = nodes.length === 1 && run.tree.root?.kind === 'script';
  const hasSource = nodes.some(({ kind }) => kind === 'script') || (active && run.status(active) === 'threw');
  return (
    <>
      {!isScript && <TreeView run={run} active={active} />}
      {nodes.some(({ kind }) => kind === 'utility') && <Scores run={run} />}
      {hasSource && <Source run={run} active={active} />}
    </>
  );
}

export function Decisions({ view }: { view: View }) {
  const { recording, pet, mind, tick } = view;
  const [pinned, setPinned] = useState<string>();
  const dialogue = useMemo(() => dialogueOf(recording, pet), [recording, pet]);
  if (recording.historyOf(pet).trees.size === 0 && dialogue.length === 0) return null;
  const runs = mind.runs();
  const shown = runs.find(({ tree }) => tree.behavior === pinned) ?? liveliest(runs, tick);
  return (
    <section class="decisions" aria-label="Decisions">
      <h2>
        <span class="tabs">
          Decisions
          {runs.map((run) => (
            <button aria-current={run === shown} aria-pressed={run.tree.behavior === pinned}
              title="Keep this one in view, or let it go"
              onClick={() => setPinned(run.tree.behavior === pinned ? undefined : run.tree.behavior)}>
              {short(run.tree.behavior)}{run.running ? '' : ' (not running)'}
            </button>
          ))}
        </span>
        <span class="legend">
          <i class="running" />running <i class="success" />success <i class="failure" />failure
          <i class="abandoned" />abandoned
        </span>
      </h2>
      <div class="panes">
        {shown ? <Panes run={shown} /> : <p>It has no tree, machine or script at this tick.</p>}
        {dialogue.length > 0 && (
          <div class="pane dialogue"><h3>Dialogue</h3><Lines view={view} rows={dialogue} label="Dialogue" /></div>
        )}
      </div>
    </section>
  );
}
