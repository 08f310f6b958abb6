// Each reader that the project wrote, with sound inputs to damage. A reader may only succeed or refuse.
import { readdirSync, readFileSync } from 'node:fs';
import { machineOfAslan } from '../../src/aslan/lower.js';
import { loadLibrary } from '../../src/assets/library.js';
import { readBox } from '../../src/blackbox/read.js';
import { readAnswers } from '../../src/compiler/answers/read.js';
import { check } from '../../src/language/check.js';
import { parseProgram } from '../../src/language/parse.js';
import { parseRule } from '../../src/refinement/mapping/parse.js';
import { InputError } from '../../src/source/finding.js';
import { parseFormula } from '../../src/temporal/parse.js';
import { parseTrace } from '../../src/temporal/trace.js';
import { compiled } from '../compiler/compiled.js';
import { DOCUMENTS } from './documents.js';
import { mutations } from './mutate.js';

const files = (folder, ending) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));

/** What the product wrote itself must not be refused. */
async function english(text) {
  const { specification, background } = await compiled(text);
  const errors = await Promise.resolve(specification)
    .then((written) => check(parseProgram(written), background))
    .catch((error) => [error]);
  if (errors.length > 0) throw new Error(`the specification is ill-formed: ${errors[0].message}`);
}

export const TARGETS = {
  pspec: [
    (text) => check(parseProgram(text), [loadLibrary()]),
    [...files('out', '.pspec'), ...files('examples/refinement/bridge', '.pspec')],
  ],
  aslan: [machineOfAslan, files('examples/aslan', '.asl')],
  box: [readBox, files('examples/boxes', '.box')],
  ltl: [parseFormula, ['G(a -> F b)', '!(p1 U (p2 & X p3)) W <>[]q', '(a R b) <-> GF c || ¬d']],
  trace: [parseTrace, ['--a(bc)-P1P2{b-}', '(req busy), -, {ack, -}']],
  mapping: [parseRule, ['n = a + b * 2', 'out(b) = if light = green then count borrowed(_, b) else queue.length']],
  answers: [readAnswers, files('test/promises/stored', '.yaml')],
  ...DOCUMENTS,
  english: [english, files('informal-specs', '').flatMap((text) => text.split(/\n\n(?=[A-Z#])/))],
};

/** The inputs on which a reader crashed. */
export async function crashes(name, count, seed) {
  const [read, seeds] = TARGETS[name];
  const next = mutations(seeds, seed);
  const found = [];
  for (let i = 0; i < count; i++) {
    const input = next();
    try {
      await read(input);
    } catch (error) {
      if (!(error instanceof InputError)) found.push({ input, error: error.stack.split('\n', 3).join('\n') });
    }
  }
  return found;
}
