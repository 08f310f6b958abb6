// How many sentences `ltl from-english` reads as a formula equivalent to the given one.
//   npx tsx bench/ltl-english.ts FILE... [--list]     where each line of a file is `English;LTL`
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadModel } from '../src/assets/model.js';
import { InputError } from '../src/source/finding.js';
import { readEnglish } from '../src/temporal/english/read.js';
import { parseFormula } from '../src/temporal/parse.js';
import { printFormula } from '../src/temporal/print.js';
import { differenceOf } from '../src/temporal/witness.js';

function judge(line: string): { outcome: 'equivalent' | 'different' | 'refused'; got?: string } {
  const cut = line.lastIndexOf(';');
  const wanted = parseFormula(line.slice(cut + 1));
  try {
    const got = readEnglish(line.slice(0, cut), loadModel());
    return { outcome: differenceOf(got, wanted) ? 'different' : 'equivalent', got: printFormula(got) };
  } catch (error) {
    if (error instanceof InputError) return { outcome: 'refused' };
    throw error;
  }
}

const { values, positionals } = parseArgs({ options: { list: { type: 'boolean' } }, allowPositionals: true });
for (const file of positionals) {
  const lines = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .filter((line) => /^[^#].*;/.test(line));
  const tally = { equivalent: 0, different: 0, refused: 0 };
  for (const line of lines) {
    const { outcome, got = 'refused' } = judge(line);
    tally[outcome]++;
    if (values.list && outcome !== 'equivalent') console.log(`${line}\n    ${got}`);
  }
  console.log(`${file}: of ${lines.length},`, tally);
}
