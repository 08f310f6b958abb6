// The tree of paths, the state at the node that is selected, and the lines of the specification that led to it.
import { render } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../source/counted.js';
import { pageData } from '../../page/client/data.js';
import { Prose } from '../../page/client/prose.js';
import { reveal } from '../../page/client/reveal.js';
import type { PathsData, TreeNode } from '../data.js';
import type { Example } from '../describe.js';
import './paths.css';

const TONES = { holds: 'good', fails: 'error', vacuous: 'warning', unknown: 'warning' };

const flattened = (nodes: readonly TreeNode[]): TreeNode[] =>
  nodes.flatMap((node) => [node, ...flattened(node.children)]);

/** Some values break a precondition or a prohibition there. The result may hold all the same. */
const isBroken = ({ warnings, stop }: TreeNode): boolean => warnings.length > 0 && stop !== 'left out';

interface TreeProps {
  readonly nodes: readonly TreeNode[];
  readonly selected?: TreeNode;
  readonly select: (node: TreeNode) => void;
}

/** Steps with no choice between them stand in one column, so that only a fork indents. */
function Stretch({ first, ...props }: { first: TreeNode } & Omit<TreeProps, 'nodes'>) {
  const stretch = [first];
  for (let last = first; last.children.length === 1; stretch.push(last)) last = last.children[0] as TreeNode;
  return (
    <li>
      {stretch.map((node) => (
        <button
          key={node.id}
          type="button"
          class={`node ${node.stop ? 'stopped' : ''} ${isBroken(node) ? 'broken' : ''}`}
          aria-current={node === props.selected}
          onClick={() => props.select(node)}
        >
          <code>{node.title}</code>
          {node.part && <span class="faint">{node.part}</span>}
          {node.stop && <span class="chip warning">{node.stop}</span>}
          {node.outcome && <span class={`chip ${TONES[node.outcome.verdict]}`}>{node.outcome.verdict}</span>}
          {node.warnings.map((warning) => (
            <span key={warning} class="warning">
              ⚠ <Prose>{warning}</Prose>
            </span>
          ))}
          {node.conditions.map((condition) => (
            <code key={condition} class="condition">
              {condition}
            </code>
          ))}
        </button>
      ))}
      <Tree nodes={stretch.at(-1)?.children ?? []} {...props} />
    </li>
  );
}

const Tree = ({ nodes, ...props }: TreeProps) =>
  nodes.length > 0 ? (
    <ul>
      {nodes.map((node) => (
        <Stretch key={node.id} first={node} {...props} />
      ))}
    </ul>
  ) : null;

const Values = ({ example: { constants, start, steps } }: { example: Example }) => (
  <table>
    {[{ action: 'constants', changes: constants }, { action: 'at the start', changes: start }, ...steps]
      .filter(({ changes }, i) => i > 0 || changes.length > 0)
      .map(({ action, changes }) => (
        <tr key={action}>
          <td>
            <code>{action}</code>
          </td>
          <td>
            <pre>{changes.join('\n')}</pre>
          </td>
        </tr>
      ))}
  </table>
);

const State = ({ node: { title, outcome, warnings, predicate, rows } }: { node: TreeNode }) => (
  <section class="scrolls" aria-label="State">
    <h2>
      <code>{title}</code> {outcome && <span class={`chip ${TONES[outcome.verdict]}`}>{outcome.verdict}</span>}
    </h2>
    {outcome?.detail && (
      <p>
        <code>{outcome.detail}</code>
      </p>
    )}
    {warnings.map((warning) => (
      <p key={warning} class="warning">
        <Prose>{warning}</Prose>
      </p>
    ))}
    <h3>State predicate</h3>
    <pre class="card">{predicate.join('\n') || 'true'}</pre>
    {rows.length > 0 && <h3>Values</h3>}
    {rows.length > 0 && (
      <table>
        {rows.map(({ place, value, changed, untouched, elsewhere }) => (
          <tr key={place} class={changed ? 'changed' : untouched ? 'faint' : ''}>
            <td>
              <code>{place}</code> {elsewhere && <span class="faint">elsewhere</span>}
            </td>
            <td>
              <code>{value}</code>
            </td>
          </tr>
        ))}
      </table>
    )}
    {outcome?.example && <h3>Values for which it fails</h3>}
    {outcome?.example && <Values example={outcome.example} />}
  </section>
);

function Source({ source, lines }: { source: readonly string[]; lines?: TreeNode['lines'] }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const lit = [...(list.current?.querySelectorAll('.lit') ?? [])];
    reveal(lit[0], lit.at(-1));
  }, [lines]);
  return (
    <section class="scrolls source" aria-label="Specification">
      <ol ref={list}>
        {source.map((line, i) => (
          <li key={i} class={lines && lines[0] <= i + 1 && i + 1 <= lines[1] ? 'lit' : ''}>
            <code>{line}</code>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Paths({ data: { title, source, constants, result, verdict, roots } }: { data: PathsData }) {
  const nodes = flattened(roots);
  const broken = nodes.filter(isBroken);
  const [selected, select] = useState(
    nodes.find(({ outcome }) => outcome?.verdict === 'fails') ?? broken[0] ?? nodes[0],
  );
  const tree = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const current = tree.current?.querySelector<HTMLElement>('[aria-current="true"]');
    current?.focus({ preventScroll: true });
    reveal(current);
  }, [selected]);
  const nextBroken = broken.find(({ id }) => id > (selected?.id ?? -1)) ?? broken[0];
  useLayoutEffect(() => {
    const move = (event: KeyboardEvent): void => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const next = step && nodes[(selected ? nodes.indexOf(selected) : -1) + step];
      if (!next) return;
      event.preventDefault();
      select(next);
    };
    addEventListener('keydown', move);
    return () => removeEventListener('keydown', move);
  });
  return (
    <>
      <header class="masthead">
        <span class="brand">plainspec</span>
        <h1>Paths of {title}</h1>
        {result && <code>{result}</code>}
        {verdict && <span class={`chip ${TONES[verdict.verdict]}`}>{verdict.verdict}</span>}
        {nextBroken && (
          <button type="button" class="chip warning" title="Go to the next" onClick={() => select(nextBroken)}>
            ⚠ {counted(broken.length, 'step')} can break a precondition or rule
          </button>
        )}
        {verdict && <span class="faint">{verdict.basis}</span>}
      </header>
      <main>
        <nav ref={tree} class="scrolls" aria-label="Paths">
          {constants.length > 0 && (
            <p class="faint">
              For any <code>{constants.join(', ')}</code>
            </p>
          )}
          {roots.length === 0 && <p>The start is contradictory, so there is no path.</p>}
          <Tree nodes={roots} selected={selected} select={select} />
        </nav>
        {selected ? <State node={selected} /> : <section />}
        <Source source={source} lines={selected?.lines} />
      </main>
    </>
  );
}

render(<Paths data={pageData<PathsData>()} />, document.getElementById('paths') as HTMLElement);
