// Fits the two linear models of `src/planning/weights.ts` on labelled sentences, and rewrites that file:
//   npx tsx models/fit-decisions.ts SCORER LABELS...
// SCORER is the folder of the scorer, whose reader of labels and whose judgement of a sentence are used.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadLibrary } from '../src/assets/library.js';
import { loadModel } from '../src/assets/model.js';
import { rulesOf } from '../src/compiler/rules.js';
import { stepsOf } from '../src/compiler/steps.js';
import { readDocument } from '../src/documents/read.js';
import { sectionsOf } from '../src/english/layout/sections.js';
import { domainOf } from '../src/language/domain.js';
import type { DecisionWeights, Weights } from '../src/planning/linear-model.js';
import { type Plan, plan } from '../src/planning/plan.js';
import type { Span } from '../src/source/span.js';
import { type Example, fitLogistic } from './logistic.js';

interface Label {
  readonly span: Span;
  readonly kind: string;
  readonly events: readonly {
    readonly verb: Span;
    readonly o: readonly Span[];
    readonly optional?: boolean;
    readonly force: string;
  }[];
}

interface Labelled {
  readonly path: string;
  readonly text: string;
  readonly sentences: readonly (readonly Label[])[];
}

/** A sentence is sure from these odds on. Even odds would vouch for too many that are wrong. */
const LOG_ODDS_TO_BE_SURE = 1.25;

/** They were fitted on more documents than are at hand now. Starting from them does better on documents not seen. */
const PRIOR: DecisionWeights = JSON.parse(readFileSync(new URL('prior-weights.json', import.meta.url), 'utf8'));

const FOLDS = 5;
/** A sign that names a word is met seldom, so it is held back less. */
const stepShrinkage = (sign: string): number => (sign.includes('“') ? 2 : 4);
const SURE_SHRINKAGE = 10;

const [scorer, ...files] = process.argv.slice(2);
if (!scorer || files.length === 0) {
  console.error('usage: npx tsx models/fit-decisions.ts SCORER LABELS...');
  process.exit(2);
}

const [{ readLabels }, { scoreSentences }] = await Promise.all(
  ['labels', 'sentences'].map((name) => import(pathToFileURL(resolve(scorer, `${name}.mjs`)).href)),
);
const labelled: Labelled[] = files.flatMap((file) =>
  readLabels(readFileSync(file, 'utf8'), (path: string) => readFileSync(resolve(dirname(file), path), 'utf8')),
);
const documents = await Promise.all(
  labelled.map(async (labels) => ({ labels, document: await readDocument(Buffer.from(labels.text), labels.path) })),
);
const [model, library] = [loadModel(), loadLibrary()];
const meets = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

function stepExamples(labels: Labelled, { stages }: Plan): Example[] {
  return [...stages.context.uses].flatMap(([{ at }, { signs }]) => {
    const own = labels.sentences.find(([first]) => first && meets(first.span, at)) ?? [];
    // "Performs a review" is read as reviewing, at the noun.
    const events = own
      .flatMap(({ events }) => events)
      .filter(({ verb, o }) => [verb, ...o].some((word) => meets(word, at)));
    const isOpen =
      own.some(({ kind }) => kind === 'unclear') || events.some(({ optional, force }) => optional || force === 'never');
    return signs && own.length > 0 && !isOpen ? [{ signs, answer: events.length > 0 }] : [];
  });
}

/** Labels are about words, so the steps are read off the plan without filling its holes. */
function sureExamples(labels: Labelled, { program, sentences, stages }: Plan): Example[] {
  const domain = domainOf([library, program]);
  const result = {
    sentences,
    steps: stepsOf(program, domain, sentences, labels.text),
    rules: rulesOf(program, domain, sentences),
  };
  return labels.sentences.flatMap((own) => {
    const account = stages.outcomes.find((one) => own[0] && meets(one.result.span, own[0].span));
    if (!account || account.result.use === 'commentary' || own.some(({ kind }) => kind === 'unclear')) return [];
    const { wrong } = scoreSentences([{ ...labels, sentences: [own] }], [result]);
    return [{ signs: account.signs, answer: wrong.length === 0 }];
  });
}

/** The frames do not depend on the weights, so each document is read once. */
const texts = documents.map(({ labels, document }) => {
  let sections: ReturnType<typeof sectionsOf> | undefined;
  const read: typeof sectionsOf = (...args) => (sections ??= sectionsOf(...args));
  return { labels, planWith: (step: Weights) => plan(document, model, [library], { ...PRIOR, step }, { read }) };
});
const fitSteps = (examples: readonly Example[]): Weights => fitLogistic(examples, stepShrinkage, PRIOR.step);

// Some signs tell how near a decision was, or how its neighbours fared. On a text that the weights were fitted on, those
// would look more telling than they are. So each text is planned with weights that were fitted on the other folds.
const first = texts.map(({ labels, planWith }) => stepExamples(labels, planWith(PRIOR.step)));
const folds = Array.from({ length: FOLDS }, (_, fold) => fitSteps(first.filter((_, i) => i % FOLDS !== fold).flat()));
const examples = texts.map(({ labels, planWith }, i) => {
  const planned = planWith(folds[i % FOLDS] ?? {});
  return { step: stepExamples(labels, planned), sure: sureExamples(labels, planned) };
});
const step = fitSteps(examples.flatMap((one) => one.step));
const fitted = fitLogistic(
  examples.flatMap((one) => one.sure),
  () => SURE_SHRINKAGE,
  PRIOR.sure,
);
const sure = { ...fitted, bias: Number(((fitted.bias ?? 0) - LOG_ODDS_TO_BE_SURE).toFixed(2)) };
writeFileSync(
  join(dirname(new URL(import.meta.url).pathname), '../src/planning/weights.ts'),
  `// To fit them again, run models/fit-decisions.ts. Each weight is what a sign adds to the log of the odds.
import type { DecisionWeights } from './linear.js';

export const WEIGHTS: DecisionWeights = ${JSON.stringify({ step, sure }, null, 2)};
`,
);
