import { readFileSync } from 'node:fs';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { loadModel } from '../../src/assets/model.js';
import { parseProgram } from '../../src/language/parse.js';
import { printExpression } from '../../src/language/print-expression.js';
import { paraphrase } from '../../src/temporal/english/paraphrase.js';
import { englishProperty } from '../../src/temporal/english/planned.js';
import { readEnglish as readWith } from '../../src/temporal/english/read.js';
import { holds } from '../../src/temporal/evaluate.js';
import { parseFormula } from '../../src/temporal/parse.js';
import { differenceOf, examplesOf } from '../../src/temporal/witness.js';

const readEnglish = (text) => readWith(text, loadModel());

t.test('sentences mean what their formulas do, and come with a trace on each side', async (t) => {
  const lines = readFileSync('test/temporal/sentences.txt', 'utf8').match(/^[^#].*;.*$/gm);
  for (const [sentence, meant] of lines.map((line) => line.split(';'))) {
    const [formula, wanted] = [readEnglish(sentence), parseFormula(meant)];
    const { meets, breaks } = examplesOf(formula);
    t.same(
      [differenceOf(formula, wanted), holds(wanted, meets), holds(wanted, breaks)],
      [undefined, true, false],
      sentence,
    );
  }
});

t.test('what no rule accounts for is refused', async (t) => {
  for (const text of [
    '',
    'The weather is nice.',
    'The door opens within five seconds.',
    'p usually holds',
    'p might hold',
    'p holds because q holds',
    'p until',
    'x > 3',
  ])
    t.throws(() => readEnglish(text), { name: 'InputError' }, text);
  t.throws(() => readEnglish(`${'p holds and '.repeat(130)}because`), /could not be read/);
  t.throws(() => readEnglish('p and '.repeat(300)), /limit of 400 words/);
});

t.test('a paraphrase shows how far each part reaches', async (t) => {
  const said = (text) => paraphrase(parseFormula(text));
  t.equal(said('G(a -> X X !b)'), 'At every moment, if a holds, exactly 2 moments later, b does not hold.');
  t.equal(said('G a -> F b'), 'If (at every moment, a holds), at some moment, b holds.');
  t.equal(said('a & (b | c)'), 'At the start, a holds and (b holds or c holds).');
});

const shop = parseProgram(`
type Order
type Colour = red | green
object clerk: Person
relation light(Colour) single
relation closed_for_the_day()
whenever placed(customer: Person, order: Order) do accept(clerk, order); ship(clerk, order) end
`);
const read = (text) => englishProperty(text, { programs: [loadLibrary(), shop], names: new Set(['reset']) }, loadModel);

t.test("a sentence is read in a specification's own words", async (t) => {
  for (const [sentence, meant] of [
    [
      'Every accepted order is eventually shipped.',
      'always (accepted(order: Order) implies eventually shipped(order))',
    ],
    ['Every order is eventually shipped', 'always (placed(_, order) implies eventually shipped(order: Order))'],
    ['An order is never shipped before it is paid.', 'not shipped(order: Order) unless paid(order)'],
    ['Whenever reset occurs, the light is red in the next step.', 'always (reset implies next light = red)'],
    [
      'Once an order is cancelled, it is never shipped.',
      'always (cancelled(order: Order) and not shipped(order) implies always not shipped(order))',
    ],
  ])
    t.equal(printExpression(read(sentence)), meant);
});
