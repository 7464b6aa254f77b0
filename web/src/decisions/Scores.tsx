import type { Score } from '../recording/format';
import type { Run } from '../recording/history';
import type { Branch } from '../recording/tree';
import { digitsFor, figure } from '../words';

const FACTORS = ['jitter', 'stickiness', 'allies'] as const;

/** Every option of one utility node against every target, best first. */
function Table({ node, tick, options }: { node: Branch; tick: number; options: Score[] }) {
  const digits = digitsFor(options.map(({ score }) => score));
  const best = options[0]?.score ?? 1;
  const unscored = node.children.filter((option) => !options.some(({ name }) => name === option.name));
  return (
    <table>
      <caption>{node.name}, weighed at tick {tick}</caption>
      <thead>
        <tr>
          <th>Option</th><th>Target</th><th>Score</th><th title="What its score function returned">= own</th>
          {FACTORS.map((factor) => <th>× {factor}</th>)}
        </tr>
      </thead>
      <tbody>
        {options.map(({ name, target, score, factors }) => (
          <tr>
            <td>{name}</td><td>{target}</td>
            <td class="score" style={{ '--share': `${(100 * score) / best}%` }}>{figure(score, digits)}</td>
            <td>{figure(factors?.own ?? NaN, digits).replace('NaN', '')}</td>
            {FACTORS.map((it) => <td class={factors?.[it] === 1 ? 'none' : ''}>{factors && figure(factors[it])}</td>)}
          </tr>
        ))}
        {unscored.map(({ name }) => <tr class="none"><td>{name}</td><td colSpan={6}>ruled out</td></tr>)}
      </tbody>
    </table>
  );
}

export function Scores({ run }: { run: Run }) {
  const tables = [...run.tree.nodes.values()].flatMap((node) => {
    const weighed = node.kind === 'utility' && run.of('scores', node);
    return weighed ? <Table node={node} tick={weighed.tick} options={weighed.event.options} /> : [];
  });
  return (
    <div class="pane scores scrolls" role="group" aria-label="Scores" tabIndex={0}>
      {tables.length > 0 ? tables : <p>Nothing has been weighed in this run.</p>}
    </div>
  );
}
