// A word that changes what a sentence asks must change its specification, or be reported as not read.
import fc from 'fast-check';
import t from 'tap';
import { compiled } from '../compiler/compiled.js';
import { planned } from './planned.js';

/** Each gives two sentences that differ in one logical word. */
const CONTRASTS = [
  ({ actor, verb, object, other, state }) =>
    ['is', 'is not'].map((is) => `If the ${other} ${is} ${state}, the ${actor} ${verb}s the ${object}.`),
  ({ actor, verb, object, other, state }) =>
    ['if', 'unless'].map((word) => `The ${actor} ${verb}s the ${object} ${word} the ${other} is ${state}.`),
  ({ actor, verb, object }) => ['must', 'may'].map((modal) => `The ${actor} ${modal} ${verb} the ${object}.`),
  ({ actor, verb, object }) => ['must', 'must not'].map((modal) => `The ${actor} ${modal} ${verb} the ${object}.`),
  ({ actor, verb, object }) => ['A', 'Only a'].map((word) => `${word} ${actor} may ${verb} the ${object}.`),
  ({ actor, verb, object, other, state }) =>
    ['if', 'only if'].map((word) => `The ${actor} may ${verb} the ${object} ${word} the ${other} is ${state}.`),
  ({ actor, verb, object }) =>
    [20, 30].map((limit) => `If the ${object} weighs more than ${limit} kg, the ${actor} ${verb}s it.`),
  ({ actor, verb, object }) =>
    ['more than', 'at least'].map((bound) => `If the ${object} weighs ${bound} 20 kg, the ${actor} ${verb}s it.`),
  ({ actor, verb, object }) => [2, 3].map((days) => `The ${actor} ${verb}s the ${object} within ${days} days.`),
  ({ actor, verb, object, other, state }) =>
    ['and', 'or'].map(
      (word) => `If the ${other} is ${state} ${word} the ${object} is heavy, the ${actor} ${verb}s it.`,
    ),
  ({ actor, verb, object, state }) =>
    [state, `${state}, dusty`].map((states) => `If the ${object} is ${states} or heavy, the ${actor} ${verb}s it.`),
  ({ actor, verb, object }) => ['', 'rejected '].map((state) => `The ${actor} must never ${verb} a ${state}${object}.`),
];

const words = fc.record({
  actor: fc.constantFrom('clerk', 'porter', 'fitter', 'warden'),
  verb: fc.constantFrom('seal', 'inspect', 'stamp', 'ship', 'repaint'),
  object: fc.constantFrom('crate', 'parcel', 'drum', 'cabinet'),
  other: fc.constantFrom('label', 'ramp', 'gate'),
  state: fc.constantFrom('damp', 'broken', 'ready', 'loose'),
});

const isReported = async (text) =>
  (await compiled(text)).result.findings.some(({ code }) => code.endsWith('-understood'));

for (const [seed, contrast] of CONTRASTS.entries())
  for (const [one, other] of fc.sample(words, { seed, numRuns: 6 }).map(contrast))
    t.ok((await planned(one)) !== (await planned(other)) || (await isReported(other)), `${one} / ${other}`);
