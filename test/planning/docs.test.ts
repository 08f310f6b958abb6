// The examples of docs/english.md.
import { readFileSync } from 'node:fs';
import t from 'tap';
import { table } from './planned.js';

const rows = [...readFileSync('docs/english.md', 'utf8').matchAll(/^\| ([A-Z][^|]+\.) +\| `(.+)` +\|$/gm)];
t.ok(rows.length >= 20, 'the tables have their examples');
table(
  t,
  rows.map(([, text, expected]) => [text, text, expected]),
);
