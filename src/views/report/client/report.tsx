// The frame: the document, a view of what it became, and the review. A narrow screen shows one of them at a time.
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { counted } from '../../../source/counted.js';
import { wayBack } from '../../page/client/way-back.js';
import { percent } from '../../summary.js';
import { Document } from './document.js';
import { Domain } from './domain.js';
import { Flow } from './flow.js';
import { Inspector } from './inspector.js';
import { indexAt, useMark } from './marking.js';
import { data, Selecting, type Selection } from './model.js';
import { Replay } from './replay.js';
import { ITEMS, Review } from './review.js';
import { Rules } from './rules.js';
import { Specification } from './specification.js';

const VIEWS = ['Specification', 'Flow', 'Replay', 'Rules', 'Domain'] as const;
const TABS = ['Document', ...VIEWS, 'Review'] as const;

type View = (typeof VIEWS)[number];
type Tab = (typeof TABS)[number];

function Masthead(): JSX.Element {
  const { steps, understood, questions, errors, warnings } = data.summary;
  const index = wayBack();
  const counts = [
    [errors, 'error', 'error'],
    [questions, 'question', 'warning'],
    [warnings, 'warning', 'warning'],
  ] as const;
  return (
    <header class="masthead">
      <span class="brand">plainspec</span>
      <h1>{data.title}</h1>
      {index && <a href={index}>All documents</a>}
      <span class="chip">{counted(steps, 'step')}</span>
      {understood !== undefined && (
        <span class={`chip ${understood < 1 ? 'warning' : 'good'}`}>{percent(understood)} understood</span>
      )}
      {counts.map(
        ([count, noun, tone]) =>
          count > 0 && (
            <span key={noun} class={`chip ${tone}`}>
              {counted(count, noun)}
            </span>
          ),
      )}
    </header>
  );
}

function Tabs<Name extends string>(props: {
  class: string;
  names: readonly Name[];
  current: Name;
  open: (name: Name) => void;
}): JSX.Element {
  return (
    <nav class={`tabs ${props.class}`} aria-label="Views">
      {props.names.map((name) => (
        <button key={name} type="button" aria-pressed={name === props.current} onClick={() => props.open(name)}>
          {name}
        </button>
      ))}
    </nav>
  );
}

/** Apart from the frame, so that a moving pointer redraws nothing. */
function Hover(): null {
  const [thing, setThing] = useState<number>();
  document.onmouseover = (event) => setThing(indexAt(event, 'thing'));
  useMark('hovered', 'thing', thing);
  return null;
}

export function Report(): JSX.Element {
  const [selection, setSelection] = useState<Selection>({});
  const [view, setView] = useState<View>('Specification');
  const [tab, setTab] = useState<Tab>('Document');
  const select = useCallback((next: Selection, reveal = false) => {
    setSelection(next);
    if (reveal) setTab('Document');
  }, []);
  const open = (name: Tab): void => {
    setTab(name);
    if (name !== 'Document' && name !== 'Review') setView(name);
  };
  document.onkeydown = ({ key }) => (key === 'Escape' ? select({}) : undefined);
  useMark('current', 'sentence', selection.sentence);
  useMark('lit', 'thing', selection.thing, tab);
  useMark('picked', 'decision', selection.decision);
  useMark('picked', 'line', selection.line);
  const pane = (name: string, isFront: boolean): string => `pane ${name} ${isFront ? 'front' : ''}`;
  return (
    <Selecting.Provider value={select}>
      <Masthead />
      <Hover />
      <Tabs class="narrow" names={TABS} current={tab} open={open} />
      <main data-view={view} data-tab={tab}>
        <div class={pane('document', tab === 'Document')}>
          <h2>Document</h2>
          <Document selection={selection} shown={tab} />
        </div>
        <div class={pane('views', tab === view)}>
          <Tabs class="wide" names={VIEWS} current={view} open={open} />
          <div class="view" hidden={view !== 'Specification'}>
            <Specification selection={selection} shown={tab} />
          </div>
          {view === 'Flow' && <Flow selection={selection} shown={tab} />}
          <div class="view" hidden={view !== 'Replay'}>
            <Replay shown={tab} />
          </div>
          {view === 'Rules' && <Rules selection={selection} />}
          {view === 'Domain' && <Domain />}
        </div>
        <div class={pane('review', tab === 'Review')}>
          <h2>
            Review <span class="faint">{ITEMS.length}</span>
          </h2>
          <Review />
        </div>
        <Inspector selection={selection} />
      </main>
    </Selecting.Provider>
  );
}
