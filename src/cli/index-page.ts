// Keeps the index of a batch true when one of its documents is compiled again on its own.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderIndex, rowsIn } from '../views/batch/page.js';
import type { Row } from '../views/summary.js';
import { marked, markOf } from './batch/marks.js';
import { cannot } from './failure.js';
import { writeWhole } from './files.js';

const INDEX = /^_index(-\d+-of-\d+)?\.html$/;

/** A failure leaves the report as it was, so it says nothing of another document that has the same name. */
const replaces = (fresh: Row, old: Row): boolean =>
  fresh.name === old.name && (typeof fresh.outcome !== 'string' || fresh.path === old.path);

function refresh(path: string, old: Buffer, fresh: Row): void {
  const mark = markOf(old);
  if (!mark || mark.isEdited) return;
  const rows = rowsIn(String(old));
  if (!rows.some((row) => replaces(fresh, row))) return;
  const index = renderIndex(rows.map((row) => (replaces(fresh, row) ? fresh : row)));
  writeWhole([[path, marked('html', Buffer.from(index), mark.from)]]);
}

function read(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw cannot('read', path, error);
  }
}

/** An index that does not list the document, or that somebody has edited, is left alone. */
export function refreshIndexes(out: string, fresh: Row): void {
  const indexes = readdirSync(out, { withFileTypes: true }).filter((one) => one.isFile() && INDEX.test(one.name));
  for (const path of indexes.map(({ name }) => join(out, name))) refresh(path, read(path), fresh);
}
