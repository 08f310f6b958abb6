import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { loadModel } from '../../src/assets/model.js';
import { readText } from '../../src/documents/text.js';
import { check } from '../../src/language/check.js';
import { printExpression } from '../../src/language/print-expression.js';
import { plan } from '../../src/planning/plan.js';

function propertiesIn(text) {
  const { program } = plan(readText(text), loadModel(), [loadLibrary()]);
  const properties = program.declarations.filter(({ kind }) => kind === 'property');
  const faults =
    properties.length > 0 ? check(program, [loadLibrary()]).filter(({ code }) => code === 'duplicate-name') : [];
  return [...properties.map(({ formula }) => printExpression(formula)), ...faults];
}

t.test("a document's rules about every run are its properties", async (t) => {
  for (const [sentence, ...meant] of [
    [
      'Every accepted order is eventually shipped.',
      'always (accepted(order: Order) implies eventually shipped(order))',
    ],
    [
      'If a claim is approved, it will eventually be paid.',
      'always (approved(claim: Claim) implies eventually paid(claim))',
    ],
    ['Every order is eventually shipped or cancelled.', 'eventually (shipped(order: Order) or cancelled(order))'],
    ['Every customer eventually receives a reply.', 'eventually received(customer: Customer, _)'],
    ['Every bill is eventually paid. Every bill is eventually paid.', ...Array(2).fill('eventually paid(bill: Bill)')],
    ['Properties\n==========\n\nThe clerk eventually files the form.', 'eventually filed(clerk, form)'],
    [
      'When a customer places an order, the clerk ships it. Every order is eventually shipped.',
      'always (placed(_, order: Order) implies eventually shipped(order))',
    ],
    ['The clerk eventually files the form.'],
  ])
    t.same(propertiesIn(sentence), meant, sentence);
});
