// Finds the row that names a table's columns. Files seldom mark it, and Markdown marks one even when there is none.
import { isClosed } from '../lines.js';
import type { Row } from './grid.js';

const COLUMN_NAME = new RegExp(
  `^(?:${[
    '#|id|ref|nr|no|number|order|item|step|step ?(?:no|number|#)',
    'who|actor|role|owner|responsible|responsibility|responsible (?:person|party|role)|(?:done|performed) by',
    'what|action|activity|task|instruction|procedure|description|response|remedy|then',
    'if|when|condition|trigger|event|symptom|cause|result|expected result|outcome|note|comment|remark|detail',
  ].join('|')})s?[.:?]?$`,
  'i',
);
/** How far down a table its header may be. */
const MOST_TITLES = 4;

export const isColumnName = (text: string): boolean => COLUMN_NAME.test(text);

export const isStepNumber = (text: string): boolean => /^(step )?\(?\d{1,3}(\.\d{1,3})*[a-z]?[.):]?$/i.test(text);

const textsOf = (row: Row): string[] => row.cells.map(({ text }) => text);

const namesIn = (row: Row): number => textsOf(row).filter(isColumnName).length;

const isSentence = (text: string): boolean => /\p{L}{3} .*\p{L}{3}[.!]$/u.test(text.slice(-200)) && isClosed(text);

const holdsData = (row: Row): boolean => isStepNumber(row.cells[0]?.text ?? '') || textsOf(row).some(isSentence);

/** A header's words do not come again in their column, and are seldom an order such as "Open the parcel". */
function looksLikeData(row: Row, below: readonly Row[]): boolean {
  const texts = textsOf(row);
  return (
    texts.some((text) =>
      /^(?!What|Who|Wh[ey]|How|Is|Was|Has)\S+( \S+)?(?<! of| for| in| to| by) (the|an?) /.test(text),
    ) || below.some((other) => texts.some((text, x) => text && other.cells[x]?.text === text))
  );
}

export const isAlone = (row: Row): boolean => textsOf(row).filter(Boolean).length === 1;

/** Where the rows of titles end, and whether the row there is a header. */
export function findHeader(rows: readonly Row[]): { readonly at: number; readonly found: boolean } {
  const top = rows.slice(0, MOST_TITLES + 1);
  const data = top.findIndex((row) => !isAlone(row) && holdsData(row));
  const candidates = data < 0 ? top : top.slice(0, data);
  // Under a title, or under a header of groups, the row with the most names that columns usually have.
  const most = Math.max(0, ...candidates.map(namesIn));
  const named = candidates.findIndex((row) => namesIn(row) === most);
  if (most >= 2 && named < rows.length - 1) return { at: named, found: true };
  const isTitle = (row: Row): boolean => row.across || (isAlone(row) && !!row.cells[0]?.text && namesIn(row) === 0);
  const at = Math.max(
    0,
    top.findIndex((row) => !isTitle(row)),
  );
  const row = rows[at];
  if (!row || isStepNumber(row.cells[0]?.text ?? '')) return { at, found: false };
  if (holdsData(row) || at === rows.length - 1) return { at, found: namesIn(row) >= 2 };
  return { at, found: namesIn(row) > 0 || !looksLikeData(row, row.heads ? [] : rows.slice(at + 1)) };
}
