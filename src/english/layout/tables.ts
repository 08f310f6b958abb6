// A table is a list of steps, a decision, or only information.

import type { Block, Passage } from '../../documents/document.js';
import { sentencesIn as split } from '../../documents/sentences.js';
import type { Atom, Frame, Measure, Mention } from '../frames/frame.js';
import { readerOf } from '../frames/grammar.js';
import { measureAt } from '../frames/measures.js';
import { bareMention } from '../frames/mentions.js';
import { mainAtoms, roleFor } from '../frames/walk.js';
import { TABLES } from '../lexicon/connectives.js';
import { FLOW } from '../lexicon/flow.js';
import { MODALS } from '../lexicon/function-words.js';
import type { ClassOf } from '../lexicon/word-classes.js';
import type { Element, Sentence, SentencePosition } from './layout.js';
import { type Grammar, givenSentence, isTooLong, readSentence, wordsOf } from './sentences.js';

type Row = readonly Passage[];
type Kind = ClassOf<typeof TABLES>;

/** A cell with more words than this is a sentence, and no value or name. */
const MOST_WORDS_IN_A_VALUE = 4;

/** A cell may number its own step: "3. Displays the account." */
const STEP_NUMBER = /^(\d+)\. /;

function says({ text }: Passage, ...kinds: Kind[]): boolean {
  const words = wordsOf(text.replace(/[?:]$/, ''));
  return words.length > 0 && TABLES.at(words, 0, ...kinds)?.end === words.length;
}

const mentions = ({ text }: Passage, kind: Kind): boolean =>
  wordsOf(text).some((_, at, words) => TABLES.at(words, at, kind));

const statesNoCondition = (cell: Passage): boolean =>
  cell.text === '' || says(cell, 'any', 'otherwise') || isTooLong(cell);

const lineIn = (cell: Passage, grammar: Grammar) =>
  readerOf(grammar.treeOf(cell).words, { ...grammar, expectsOrder: false });

function measureIn(cell: Passage, grammar: Grammar): Measure | undefined {
  const line = lineIn(cell, grammar);
  const [, low, high] = /^([\d,.]+)[-–]([\d,.]+)$/.exec(cell.text)?.map((one) => Number(one.replaceAll(',', ''))) ?? [];
  const measure = measureAt(line, 0);
  if (low === undefined || high === undefined) return measure?.end === line.words.length ? measure.value : undefined;
  return {
    kind: 'measure',
    span: cell.span,
    text: cell.text,
    logical: true,
    bounds: [
      { operator: '>=', value: low },
      { operator: '<=', value: high },
    ],
  };
}

/**
 * A column's title or a cell's value as a mention. Its span is that of `cell`, so that each row gets a mention of its
 * own.
 */
function mentionIn(passage: Passage, cell: Passage, grammar: Grammar): Mention | undefined {
  const line = lineIn(passage, grammar);
  const words = line.words.filter(({ pos }) => pos !== 'PUNCT');
  const head = words.at(-1);
  if (!head) return undefined;
  const modifiers = words
    .slice(0, -1)
    .map(({ lower, span }) => ({ word: lower, kind: 'noun' as const, senses: [], span }));
  const at = passage === cell ? cell.span : { start: cell.span.start - 1, end: cell.span.start - 1 };
  return {
    ...bareMention(line, 0, head.index, head.index + 1),
    at,
    span: passage.span,
    modifiers,
    determiner: 'definite',
    proper: false,
  };
}

/** What a cell says under its title: "Weight" and "under 5", "Fragile?" and "no". */
function testIn(title: Passage, cell: Passage, grammar: Grammar): Frame {
  const { span, text } = cell;
  const plain = {
    span,
    text,
    logical: false,
    at: span,
    tense: 'present',
    negated: says(cell, 'no'),
    marks: [],
    remarks: [],
  } as const;
  const subject = mentionIn(title, cell, grammar);
  const roles = subject ? [roleFor('subject', subject)] : [];
  const limit = measureIn(cell, grammar);
  if (limit) return { ...plain, kind: 'comparison', roles, limit };
  const isAnswer = says(cell, 'yes', 'no');
  const predicate = (isAnswer ? title : cell).text
    .toLowerCase()
    .replace(/\(.*\)|\?/g, '')
    .trim();
  return {
    ...plain,
    kind: 'state',
    roles: isAnswer ? [] : roles,
    predicate,
    senses: [],
    ...(!isAnswer && { marks: ['listed'] }),
  };
}

/** A plain result under its title: "Discount" and "10%". */
function resultIn(title: Passage, cell: Passage, grammar: Grammar): Atom {
  const { span, text } = cell;
  const object = mentionIn(title, cell, grammar);
  const value = measureIn(cell, grammar) ?? mentionIn(cell, cell, grammar);
  const roles = [...(object ? [roleFor('object', object)] : []), ...(value ? [roleFor('to', value)] : [])];
  return {
    kind: 'event',
    span,
    text,
    logical: false,
    at: span,
    verb: 'set',
    senses: ['setting'],
    passive: false,
    roles,
    tense: 'order',
    negated: false,
    marks: [],
    remarks: [],
  };
}

interface Columns {
  readonly action: number;
  /** The action's column holds results, and no sentences. */
  readonly results: boolean;
  /** The column before the action's has the steps of a user, which the system answers. */
  readonly isDialogue: boolean;
  readonly number: number;
  readonly actor: number;
  readonly tests: readonly number[];
}

function columnsOf(header: Row, rows: readonly Row[], position: SentencePosition, grammar: Grammar): Columns {
  const cells = (column: number): Passage[] =>
    rows.flatMap((row) => row[column] ?? []).filter((cell) => !statesNoCondition(cell));
  const mostly = (column: number, test: (cell: Passage) => boolean): boolean =>
    cells(column).filter(test).length * 2 > rows.length;
  const isUntitled = header.every(({ text }) => text === '');
  const acts = (cell: Passage): boolean =>
    cell.text.includes(' ') &&
    readSentence(cell, { ...position, listed: true }, grammar).frames.parts.some(({ frame }) =>
      mainAtoms(frame).some(
        (atom) => atom.kind === 'event' && (atom.tense === 'order' || isUntitled) && grammar.isListed(atom.verb),
      ),
    );
  const names = ({ text }: Passage, party: 'user' | 'system'): boolean =>
    FLOW.at(wordsOf(text), 0, party) !== undefined;
  const [user, system] = [
    header.findIndex((one) => names(one, 'user')),
    header.findIndex((one) => names(one, 'system')),
  ];
  const isDialogue = user >= 0 && system === user + 1 && cells(user).some(({ text }) => text.split(' ').length > 2);
  const titled = isDialogue
    ? system
    : header.findLastIndex((title) => mentions(title, 'action') && !says(title, 'actor'));
  const isNumbered = header.some((title) => says(title, 'number')) && header.some((title) => says(title, 'actor'));
  // Beside a number and a doer, a column of sentences holds the steps, whatever its title.
  const tells = (cell: Passage): boolean => isNumbered && cell.text.split(' ').length > MOST_WORDS_IN_A_VALUE;
  const ordered =
    titled >= 0
      ? titled
      : header.findLastIndex(
          (title, column) =>
            (!mentions(title, 'beside') && mostly(column, acts)) || (header.length === 3 && mostly(column, tells)),
        );
  const isTest = (cell: Passage): boolean =>
    says(cell, 'yes', 'no') || measureIn(cell, grammar)?.bounds.some(({ operator }) => operator !== '=') === true;
  const results = ordered < 0 && header.length > 1 && rows.length > 1 && mostly(0, isTest);
  const action = results ? header.length - 1 : ordered;
  const number = header.findIndex(
    (title, column) =>
      column !== action &&
      (says(title, 'number') || isUntitled) &&
      mostly(column, ({ text }) => /^\d+\w?\.?$/.test(text)),
  );
  const isName = ({ text }: Passage): boolean => text.split(' ').length <= MOST_WORDS_IN_A_VALUE;
  const actor = header.findIndex((title, column) =>
    isUntitled ? column !== action && column !== number && mostly(column, isName) : says(title, 'actor') && !isDialogue,
  );
  const isOther = (title: Passage, column: number): boolean =>
    column < action - Number(isDialogue) &&
    column !== number &&
    column !== actor &&
    title.text !== '' &&
    !says(title, 'number') &&
    !mentions(title, 'beside');
  return {
    action,
    isDialogue,
    results,
    number,
    actor,
    tests: header.flatMap((title, column) => (isOther(title, column) ? [column] : [])),
  };
}

/** "R1 | The unit shall…": each row is a requirement, and the first other cell with a digit is its identifier. */
export function requirementsIn([header = [], ...rows]: readonly Row[]):
  | { blocks: Block[]; passages: Passage[] }
  | undefined {
  const binds = (cell: Passage | undefined): boolean =>
    wordsOf(cell?.text ?? '').some((_, at, words) => at > 0 && MODALS.at(words, at, 'must', 'shall', 'should'));
  const column = header.findIndex((_, at) => rows.filter((row) => binds(row[at])).length * 2 > rows.length);
  if (column < 0 || header.some((title) => mentions(title, 'action'))) return undefined;
  const blocks = rows.flatMap((row): Block[] => {
    const cell = row[column];
    const tag = row.find((one) => one !== cell && /^\S*\d\S*$/.test(one.text))?.text;
    return cell?.text ? [{ kind: 'paragraph', sentences: split(cell), ...(tag !== undefined && { tag }) }] : [];
  });
  return { blocks, passages: rows.flatMap((row) => row.filter((cell, at) => at !== column && cell.text !== '')) };
}

export function tableOf(
  [header = [], ...rows]: readonly Row[],
  around: SentencePosition,
  grammar: Grammar,
  read: (blocks: readonly Block[], position: SentencePosition) => Element[],
): Element[] {
  const { action, isDialogue, results, number, actor, tests } = columnsOf(header, rows, around, grammar);
  const acting = isDialogue ? [action - 1, action] : [action];
  const stepsIn = (row: Row): Element[] => acting.flatMap((column) => stepsAt(row, column));
  const stepsAt = (row: Row, column: number): Element[] => {
    const [cell, title] = [row[column], header[column]];
    const position = {
      ...around,
      instructing: !isDialogue,
      listed: true,
      numbered: true,
      addressee: row[actor]?.text || (isDialogue ? title?.text.split(' ')[0] : undefined),
    };
    if (!cell?.text || !title) return [];
    if (cell.blocks && !results) return read(cell.blocks, position);
    const sentences = results
      ? [givenSentence(cell, resultIn(title, cell, grammar), position)]
      : split(cell).map((one) => readSentence(one, position, grammar));
    return [{ kind: 'paragraph', sentences }];
  };
  const conditionsIn = (row: Row): Sentence[] =>
    tests.flatMap((column) => {
      const [cell, title] = [row[column], header[column]];
      if (!cell || !title || statesNoCondition(cell)) return [];
      const isClause = cell.text.split(' ').length > MOST_WORDS_IN_A_VALUE && !measureIn(cell, grammar);
      return [
        isClause ? readSentence(cell, around, grammar) : givenSentence(cell, testIn(title, cell, grammar), around),
      ];
    });
  const passages = rows.flatMap((row) =>
    row.filter(
      (cell, column) =>
        cell.text !== '' && !acting.includes(column) && (!tests.includes(column) || statesNoCondition(cell)),
    ),
  );
  const information: Element = { kind: 'information', passages };
  if (action < 0) return [information];
  if (tests.length > 0)
    return [
      information,
      ...rows.map(
        (row): Element => ({ kind: 'branch', conditions: conditionsIn(row), triggers: [], elements: stepsIn(row) }),
      ),
    ];
  return [
    information,
    {
      kind: 'list',
      items: rows.flatMap((row) =>
        acting.map((column, i) => ({
          number:
            STEP_NUMBER.exec(row[column]?.text ?? '')?.[1] ??
            (i === 0 ? row[number]?.text.replace(/\.$/, '') : undefined),
          elements: stepsAt(row, column),
        })),
      ),
    },
  ];
}
