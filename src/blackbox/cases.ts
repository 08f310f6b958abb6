// What the verification found, in words, each with the moves that show it.
import { excerpt, type Span } from '../source/span.js';
import type { Question, Verification } from './analysis/verify.js';
import { type Move, moveOf } from './animation.js';
import { type Box, IMPOSSIBLE, type Pattern, type Row } from './box.js';

export interface Case {
  readonly kind: 'gap' | 'overlap' | 'unreachable' | 'witness' | 'unknown';
  readonly stimulus: string;
  /** Those of the rows that it is about. */
  readonly lines: readonly number[];
  readonly message: string;
  readonly span: Span;
  /** A shortest history, and then the stimulus. */
  readonly moves?: readonly Move[];
  /** For a gap, a row that closes it. */
  readonly add?: string;
}

export type Cases = Readonly<Record<keyof Verification, readonly Case[]>>;

/** Such as `Enter/Admit ×3, Leave/Release`. */
function showHistory(history: readonly Row[]): string {
  const runs: { pair: string; times: number }[] = [];
  for (const { stimulus, response } of history) {
    const [pair, last] = [`${stimulus.name}/${response.name}`, runs.at(-1)];
    if (last?.pair === pair) last.times++;
    else runs.push({ pair, times: 1 });
  }
  return runs.map(({ pair, times }) => (times > 1 ? `${pair} ×${times}` : pair)).join(', ');
}

const when = (history: readonly Row[]): string =>
  history.length > 0 ? `after ${showHistory(history)}` : 'at the start';

/** The text of a pattern that matches just when this one does not, and that binds at least as tightly as `and`. */
function complement({ text }: Box, pattern: Pattern): string {
  const { kind, span } = pattern.kind === 'not' ? pattern.of : pattern;
  const words = kind === 'and' || kind === 'or' ? `(${excerpt(text, span)})` : excerpt(text, span);
  return pattern.kind === 'not' ? words : `not ${words}`;
}

/**
 * A row for every history that the others miss. It answers `Impossible`, which ends a history, so it opens no new gap.
 */
const rowToAdd = (box: Box, { rows, stimulus }: Question): string =>
  `| ${rows.map(({ history }) => complement(box, history)).join(' and ')} | ${stimulus} | ${IMPOSSIBLE} |`;

function caseOf(question: Question, kind: Case['kind'], message: string): Case {
  const { stimulus, rows, answer } = question;
  const last = rows.at(-1) as Row;
  const final = kind === 'witness' ? moveOf(last) : { stimulus };
  return {
    kind,
    stimulus,
    lines: rows.map(({ line }) => line),
    message,
    span: kind === 'gap' ? last.stimulus.span : last.span,
    ...(answer.kind === 'found' && { moves: [...answer.history.map(moveOf), final] }),
  };
}

const undecided = (question: Question, doubt: string, length: number): Case =>
  caseOf(question, 'unknown', `${doubt}: there is no proof, and no such history of up to ${length} stimuli`);

function gapIn(box: Box, question: Question): Case[] {
  const { stimulus, answer } = question;
  if (answer.kind === 'never') return [];
  if (answer.kind === 'unknown') return [undecided(question, `\`${stimulus}\` may lack a row`, answer.length)];
  const gap = caseOf(question, 'gap', `\`${stimulus}\` has no row ${when(answer.history)}`);
  return [{ ...gap, add: rowToAdd(box, question) }];
}

function overlapIn(question: Question): Case[] {
  const { stimulus, rows, answer } = question;
  const both = `the rows on lines ${rows.map(({ line }) => line).join(' and ')}`;
  if (answer.kind === 'never') return [];
  if (answer.kind === 'unknown') return [undecided(question, `${both} may overlap`, answer.length)];
  return [caseOf(question, 'overlap', `${both} both answer \`${stimulus}\` ${when(answer.history)}`)];
}

function witnessIn(question: Question): Case {
  const { stimulus, rows, answer } = question;
  const row = `the row on line ${rows[0]?.line}`;
  if (answer.kind === 'never')
    return caseOf(question, 'unreachable', `${row} matches no history that the box can produce`);
  if (answer.kind === 'unknown') return undecided(question, `${row} may never match`, answer.length);
  return caseOf(question, 'witness', `${row} answers \`${stimulus}\` ${when(answer.history)}`);
}

export const casesOf = (box: Box, { gaps, overlaps, witnesses }: Verification): Cases => ({
  gaps: gaps.flatMap((question) => gapIn(box, question)),
  overlaps: overlaps.flatMap(overlapIn),
  witnesses: witnesses.map(witnessIn),
});
