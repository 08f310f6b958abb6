// A table is a list of steps, a decision, or only information.

import type { Passage } from '../documents/document.js';
import { sentencesIn } from '../documents/sentences.js';
import { safeName } from '../language/names.js';
import { type Arm, type Body, type Expression, THING } from '../language/tree.js';
import type { Span } from '../source/span.js';
import { commentOf } from './comments.js';
import { type Context, statement } from './context.js';
import { stepLabel } from './control.js';
import type { Episode, Narrator } from './episodes.js';
import { applied, binary, joined, named, not } from './expressions.js';
import { rangeIn } from './quantities.js';

type Row = readonly Passage[];

const DOING = /\b(action|instruction|task|activity|procedure|response|remedy|fix|solution|then|do)s?\b/i;
const NUMBERING = /^(#|no\.?|steps?|number|order)$/i;
const WHO = /^(who|actor|role|responsible|responsibility|owner|done by|performed by)\W*$/i;
const BESIDE =
  /\b(notes?|comments?|remarks?|expected|reason|why|time|duration|deadline|reference|details?|description)\b/i;
const ANY = /^(|[-–—*]|any|all|n\/?a|either)$/i;
const ELSE = /^(otherwise|else|default|(any|all) others?|other|anything else)$/i;
const YES_OR_NO = /^(y|yes|true|(n|no|false))$/i;

const cellsOf = (rows: readonly Row[], column: number): Passage[] => rows.flatMap((row) => row[column] ?? []);

const isRange = ({ text, span }: Passage): boolean =>
  rangeIn(rangeWords(text), () => named('', span), span) !== undefined;

/** "100–499" and "500+" in the words that a sentence would use. */
const rangeWords = (cell: string): string =>
  cell
    .toLowerCase()
    .replace(/^(\W?[\d,.]+) ?(?:[-–]|to) ?(\W?[\d,.]+)/, 'between $1 and $2')
    .replace(/^(\W?[\d,.]+) ?\+/, 'at least $1')
    .replace(/^([<>≤≥]=?)(?=\S)/, '$1 ')
    .replace(/^([<>]) =/, '$1= ');

/** The column that says what to do. */
function actionColumn(header: Row, rows: readonly Row[], context: Context): number {
  const orders = (column: number): number =>
    cellsOf(rows, column).filter(
      ({ text }) => text.includes(' ') && context.vocabulary.isListed(text.split(' ')[0]?.toLowerCase() ?? ''),
    ).length;
  const titled = header.findLastIndex(({ text }) => DOING.test(text));
  return titled >= 0
    ? titled
    : header.findLastIndex(({ text }, column) => !BESIDE.test(text) && orders(column) * 2 > rows.length);
}

/** How each cell of a column becomes a condition. */
function testerOf(title: Passage, cells: readonly Passage[], context: Context): (cell: Passage) => Expression {
  const { vocabulary, discourse } = context;
  const words =
    title.text
      .toLowerCase()
      .replace(/\(.*\)|\?/g, '')
      .trim() || 'case';
  const stated = cells.filter(({ text }) => !ANY.test(text) && !ELSE.test(text));
  if (stated.every(({ text }) => YES_OR_NO.test(text))) {
    const name = vocabulary.relation(words, []);
    return ({ text, span }) => (YES_OR_NO.exec(text)?.[2] ? not(applied(name, [], span)) : applied(name, [], span));
  }
  if (stated.every(isRange)) {
    const amount = (span: Span): Expression =>
      applied(
        vocabulary.relation('amount', [THING, 'Decimal'], true),
        [named(discourse.things.implied(words, THING).name, span)],
        span,
      );
    return ({ text, span }) => rangeIn(rangeWords(text), () => amount(span), span) ?? amount(span);
  }
  const listed = [...new Set(stated.map(({ text }) => text.toLowerCase()))];
  const known = vocabulary.enumerations.find(
    ({ relation, values }) => relation === safeName(words) && listed.every((value) => values.has(value)),
  );
  const { relation, values, bearer } = known ?? vocabulary.enumerate(words, listed);
  const thing = discourse.latest(bearer ?? '') ?? discourse.things.implied('matter', THING);
  return ({ text, span }) =>
    binary(
      '=',
      applied(relation, [named(thing.name, span)], span),
      named(values.get(text.toLowerCase()) ?? text, span),
    );
}

function decision(
  header: Row,
  rows: readonly Row[],
  columns: readonly number[],
  outcome: (row: Row) => Body,
  span: Span,
  context: Context,
): Body {
  const testers = header.flatMap((title, column) =>
    columns.includes(column) ? [{ column, test: testerOf(title, cellsOf(rows, column), context) }] : [],
  );
  const arms: Arm[] = [];
  let otherwise: Body = [];
  for (const row of rows) {
    const [first, ...rest] = testers.flatMap(({ column, test }) =>
      cellsOf([row], column)
        .filter(({ text }) => !ANY.test(text) && !ELSE.test(text))
        .map(test),
    );
    if (first) arms.push({ comments: [], condition: joined('and', first, ...rest), body: outcome(row) });
    else otherwise = outcome(row);
  }
  const subjectOf = (condition: Expression): Expression =>
    condition.kind === 'binary'
      ? subjectOf(condition.left)
      : condition.kind === 'unary'
        ? condition.operand
        : condition;
  return arms[0]
    ? [statement(context, span, { kind: 'case', subject: subjectOf(arms[0].condition), arms, otherwise })]
    : otherwise;
}

/** A last column of plain results: "Discount: 10%". */
function result(title: Passage, cell: Passage, context: Context): Body {
  const target = applied(
    context.vocabulary.relation(title.text, [THING, 'String'], true),
    [named(context.discourse.things.implied('matter', THING).name, cell.span)],
    cell.span,
  );
  context.sentences.push({ span: cell.span, use: 'step' });
  return [
    {
      ...statement(context, cell.span, {
        kind: 'set',
        target,
        value: { kind: 'literal', value: cell.text, span: cell.span },
      }),
      comments: commentOf(`${title.text}: ${cell.text}`),
    },
  ];
}

export function narrateTable(
  [header = [], ...rows]: readonly Row[],
  into: Episode,
  narrate: Narrator,
  context: Context,
): void {
  const ordered = actionColumn(header, rows, context);
  const tests = (column: number): boolean =>
    cellsOf(rows, column).every(
      (cell) => isRange(cell) || YES_OR_NO.test(cell.text) || ANY.test(cell.text) || ELSE.test(cell.text),
    );
  const action =
    ordered < 0 && rows.length > 1 && header.length > 1 && tests(0) && cellsOf(rows, 0).some(({ text }) => text !== '')
      ? header.length - 1
      : ordered;
  const [number, who] = [NUMBERING, WHO].map((title) => header.findIndex(({ text }) => title.test(text)));
  const columns = header.flatMap(({ text }, column) =>
    column < action && column !== number && column !== who && !BESIDE.test(text) ? [column] : [],
  );
  const outcome = (row: Row): Body => {
    const [cell, title, doer, step] = [row[action], header[action], row[who ?? -1], row[number ?? -1]];
    if (!cell?.text || !title) return [];
    if (ordered < 0) return result(title, cell, context);
    if (step && /^\d/.test(step.text))
      context.open.labels.push(statement(context, step.span, { kind: 'label', label: stepLabel(step.text) }));
    return context.discourse.inRow(doer?.text, columns.length > 0, () =>
      narrate([{ kind: 'paragraph', sentences: sentencesIn(cell) }], cell.span, context),
    );
  };
  for (const row of rows) {
    const others = row.flatMap((cell, column) =>
      column === action || cell.text === ''
        ? []
        : [{ span: cell.span, use: columns.includes(column) ? ('step' as const) : ('commentary' as const) }],
    );
    context.sentences.push(...others);
  }
  if (action < 0) return;
  const bodies =
    columns.length > 0
      ? [decision(header, rows, columns, outcome, header[0]?.span ?? into.span, context)]
      : rows.map(outcome);
  into.flow.push(...bodies.filter((body) => body.length > 0));
}
