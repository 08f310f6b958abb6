import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { chosenIn } from '../../../compiler/wording.js';
import { excerpt } from '../../../source/span.js';
import { reveal } from '../../page/client/reveal.js';
import { indexAt } from './marking.js';
import {
  correctionOf,
  decided,
  decisions,
  findings,
  isUnread,
  lineOf,
  nameOf,
  type Selection,
  sentences,
  text,
  useSelect,
} from './model.js';
import { allRows, type Piece, type Row } from './pieces.js';
import { LazyLines } from './runs.js';

/** A reference that had to be worked out is underlined. A plain name is not. */
const isGuess = (index: number): boolean => {
  const { kind, status, candidates = [] } = decisions[index] ?? {};
  if (kind === 'omitted') return candidates.some(({ verdict, thing }) => verdict === 'chosen' && thing !== 'someone');
  return kind !== 'typed' || status !== 'only';
};

function Words({ start, end, address, sentence, thing, decision, finding }: Piece): JSX.Element {
  const severities = finding?.map((i) => findings[i]?.severity) ?? [];
  const gravest = (['error', 'warning', 'note'] as const).find((one) => severities.includes(one));
  const pronoun = decision?.map((i) => decisions[i]).find((one) => one?.kind === 'pronoun' && one.span.end === end);
  const whole = sentences[sentence?.[0] ?? -1];
  const classes = [
    whole?.use ?? 'outside',
    whole?.sure === false && 'unsure',
    whole && correctionOf(whole.span) && 'corrected',
    finding?.some((i) => isUnread(findings[i])) && 'unread',
    decision?.some(isGuess) && 'guess',
    address && 'address',
    gravest && `has-${gravest}`,
  ];
  return (
    <span
      class={classes.filter(Boolean).join(' ')}
      data-sentence={sentence?.[0]}
      data-thing={thing?.join(' ')}
      data-decision={decision?.join(' ')}
      data-gloss={pronoun && nameOf(chosenIn(pronoun) ?? '?')}
    >
      {text.slice(start, end).replace(/[\r\n]\s*/g, ' ')}
    </span>
  );
}

const ROWS = allRows();

const drawRow = ({ line, span, pieces }: Row): JSX.Element => (
  <div key={line} class={/^#{1,6} /.test(excerpt(text, span)) ? 'row heading' : 'row'} data-number={line}>
    <div>{pieces.map(Words)}</div>
  </div>
);

function afterKey(key: string, { sentence = -1, decision }: Selection): Selection | undefined {
  const { start = 0 } = sentences[sentence]?.span ?? {};
  const first = decisions.findIndex(({ span }) => span.start >= start);
  const here = decisions[decision ?? -1]?.span.start;
  const next = here === undefined ? first : decisions.findIndex(({ span }) => span.start > here);
  const previous = decisions.findLastIndex(({ span }) => span.start < (here ?? start));
  if (key === 'ArrowDown') return { sentence: Math.min(sentence + 1, sentences.length - 1) };
  if (key === 'ArrowUp') return { sentence: Math.max(sentence - 1, 0) };
  if (key === 'ArrowRight' && next >= 0) return decided(next);
  return key === 'ArrowLeft' && previous >= 0 ? decided(previous) : undefined;
}

export function Document({ selection, shown }: { selection: Selection; shown: unknown }): JSX.Element {
  const [select, pane] = [useSelect(), useRef<HTMLElement>(null)];
  useEffect(() => {
    const { decision, sentence, span } = selection;
    const selectors = [
      `[data-decision~="${decision}"]`,
      `[data-sentence="${sentence}"]`,
      `[data-number="${span && lineOf(span)}"]`,
    ];
    const pieces = selectors.map((one) => [...(pane.current?.querySelectorAll(one) ?? [])]).find((all) => all[0]);
    reveal(pieces?.[0], pieces?.at(-1));
  }, [selection, shown]);
  const onClick = (event: Event): void => {
    const decision = indexAt(event, 'decision');
    select(
      decision === undefined
        ? { sentence: indexAt(event, 'sentence'), thing: indexAt(event, 'thing') }
        : decided(decision),
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = afterKey(event.key, selection);
    if (!next) return;
    event.preventDefault();
    select(next);
  };
  return (
    <section
      ref={pane}
      class="scrolls prose"
      aria-label="Document. Up and down choose a sentence, left and right a reference."
      tabIndex={0}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <LazyLines items={ROWS} draw={drawRow} />
    </section>
  );
}
