// A document as a partial program: its declarations, and its steps with a hole for each informal reference.
//
//     blocks ─► trees ─► frames ─► mentions ─► structure ─► partial program

import type { Document } from '../documents/document.js';
import { allFrames, isAtom } from '../english/frames/walk.js';
import { informationIn, type Section, type Sentence, sentencesIn } from '../english/layout/layout.js';
import { sectionsOf } from '../english/layout/sections.js';
import { type Model, mayNameSomeone } from '../english/syntax/model.js';
import { domainOf, isKindOf, verbName } from '../language/domain.js';
import { type Declaration, type Expression, type Hole, type Program, THING } from '../language/tree.js';
import { isRule, rewriteExpressions, statementsIn } from '../language/walk.js';
import type { Finding } from '../source/finding.js';
import { sentenceIndex } from '../source/sentences.js';
import { bySpan, type Span } from '../source/span.js';
import type { Thing } from './discourse/things.js';
import { withDoubts } from './doubts/doubts.js';
import { unstatedRules } from './doubts/unstated.js';
import { withComments } from './emit/comments.js';
import { defaultsOf } from './emit/defaults.js';
import { withDefinitions } from './emit/definitions.js';
import { findingsIn } from './emit/findings.js';
import { machineOf } from './emit/machines.js';
import { withIds, withNames, withoutEmptyCalls } from './emit/names.js';
import { holesNarrowedByRules, withNarrowedHoles } from './emit/narrowed-holes.js';
import { outcomesOfSentences, type SentenceOutcome, type SentenceResult } from './emit/sentences.js';
import { vocabularyOf } from './emit/vocabulary.js';
import { withoutRepeatedWaits } from './emit/waits.js';
import type { DecisionWeights } from './linear-model.js';
import { withTotals } from './logic/totals.js';
import { paraphrased } from './paraphrase/paraphrase.js';
import { withDoersChosen } from './people/choose-doers.js';
import { type TextContext, textContextOf } from './setting/text-context.js';
import { withSharing } from './sharing/interleave.js';
import { withSupplies } from './structure/fresh-items.js';
import { proceduresIn } from './structure/procedures.js';
import { withOutcomes } from './structure/wait-repairs.js';
import { WEIGHTS } from './weights.js';

export interface Plan {
  readonly program: Program;
  /** The commentary that comes after every statement, as lines of comment. */
  readonly trailing: readonly string[];
  readonly sentences: readonly SentenceResult[];
  readonly things: readonly Thing[];
  /** Every noun phrase and pronoun, as its term. */
  readonly mentions: readonly Expression[];
  readonly holes: readonly Hole[];
  /** The ids of statements that rest on an unlisted verb or a doubtful parse. */
  readonly doubtful: ReadonlySet<number>;
  /** The types and relations that the text lays down in so many words. */
  readonly stated: ReadonlySet<string>;
  readonly findings: readonly Finding[];
  /** What each stage gave, for `explain --stages` and for fitting the weights. */
  readonly stages: {
    readonly sentences: readonly Sentence[];
    readonly context: TextContext;
    readonly outcomes: readonly SentenceOutcome[];
  };
}

/** What the text says goes on for a time: "while the pump is running", "if it is still unpaid". */
function transientIn(sentences: readonly Sentence[]): Span[] {
  const frames = sentences.flatMap(({ frames }) => allFrames(frames));
  return frames.flatMap((one) =>
    one.kind === 'link' && one.marker === 'while'
      ? [one.subordinate.span]
      : isAtom(one) && one.marks.includes('still')
        ? [one.span]
        : [],
  );
}

function doubtfulIn(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  { domain, stepEvents }: TextContext,
): Set<number> {
  const passages = sentences.map(({ passage }) => passage);
  const known = new Set(
    declarations.flatMap((one) =>
      one.kind === 'procedure' ? [one.name] : isRule(one) && one.kind !== 'unknown-rule' ? [one.event.name] : [],
    ),
  );
  // "Prepares documentation" names an activity more than a product.
  const vague = new Set(
    stepEvents
      .filter(
        ({ verb, fillers: [, made] }) =>
          domain.verbs.get(verb)?.creates.length &&
          made?.kind === 'mention' &&
          made.determiner === 'bare' &&
          !made.plural &&
          (!made.pronoun || made.pronoun === 'anything'),
      )
      .map(({ event }) => event.at.start),
  );
  const doubtful = statementsIn({ declarations }).filter((one) => {
    const faults = sentences[sentenceIndex(passages, one.span)]?.frames.signals.faults ?? 0;
    return (
      faults >= 1 ||
      (one.kind === 'call' && ((!domain.verbs.has(one.name) && !known.has(one.name)) || vague.has(one.at.start)))
    );
  });
  return new Set(doubtful.map(({ id }) => id));
}

function noSteps(
  sections: readonly Section[],
  declarations: readonly Declaration[],
  [first]: readonly Sentence[],
): Finding[] {
  if (declarations.length > 0) return [];
  const span = first?.passage.span ?? sections[0]?.span ?? { start: 0, end: 0 };
  const hint = 'say who does what, as in "The clerk signs the form.", or give orders, as in "Sign the form."';
  return [
    {
      code: 'no-steps',
      severity: 'warning',
      message: 'nothing in this text was read as a step or a rule, so there is nothing to check',
      span,
      hint,
    },
  ];
}

/** Where an author's corrections, or an editor's memory of sentences, come in. */
export interface Amendments {
  readonly read?: typeof sectionsOf;
  /** Rewrites what the sentences gave, before anything is named, doubted or declared. */
  readonly amend?: (declarations: Declaration[]) => Declaration[];
}

export function plan(
  document: Document,
  model: Model,
  background: readonly Program[],
  weights: DecisionWeights = WEIGHTS,
  { read = sectionsOf, amend = (declarations) => declarations }: Amendments = {},
): Plan {
  const domain = domainOf(background);
  const sections = paraphrased(
    read(document, { model, isListed: (verb) => domain.verbs.has(verbName(verb)) }),
    (noun) => isKindOf(domain, domain.nouns.get(noun) ?? THING, 'Person') || mayNameSomeone(model, noun),
  );
  const sentences = sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .sort((a, b) => bySpan(a.passage, b.passage));
  const context = textContextOf(sections, domain, model, weights.step);
  const procedures = proceduresIn(sections, context).map((one) =>
    withSupplies(withOutcomes(withoutRepeatedWaits(one), context), context),
  );
  const drafted = withDoersChosen(withSharing(withTotals(procedures, context), context), context);
  const narrowedHoles = holesNarrowedByRules(drafted, context);
  const amended = withoutEmptyCalls(
    amend(drafted.map((one) => rewriteExpressions(one, (whole) => withNarrowedHoles(whole, narrowedHoles)))),
    new Set([
      ...context.procedures.names.values(),
      ...[...context.procedures.methods.values()].map(({ name }) => name),
    ]),
  );
  const machines = context.enumerations.all.filter(({ changing }) => changing).map((one) => machineOf(one, amended));
  const named = withNames(
    [
      ...machines.flatMap((one) => one.declarations),
      ...defaultsOf(amended),
      ...withDoubts(amended, sentences, context),
      ...unstatedRules(amended, sentences, context),
    ],
    sentences,
  );
  const vocabulary = vocabularyOf(named, transientIn(sentences), context);
  const outcomes = outcomesOfSentences(sentences, vocabulary.program, context, weights.sure);
  const captions = sentences.map(({ passage: { span, text } }, i) => ({
    span,
    text,
    isCommentary: outcomes[i]?.result.use === 'commentary',
  }));
  const defined = withDefinitions(vocabulary.declarations, vocabulary.program, sentences, context);
  const quoted = defined.flatMap(({ span, comments }) => (comments.length > 0 ? [span] : []));
  const { declarations, trailing } = withComments(withIds(vocabulary.program), captions, quoted);
  const information = sections
    .flatMap(({ elements }) => informationIn(elements))
    .map(({ span }): SentenceResult => ({ span, use: 'commentary', sure: true }));
  const { discourse, enumerations } = context;
  const kinds = [...discourse.kinds].flatMap(([name, { stated }]) => (stated ? [name] : []));
  return {
    program: {
      declarations: [...defined, ...declarations],
    },
    trailing,
    sentences: [...outcomes.map(({ result }) => result), ...information].sort(bySpan),
    things: discourse.things,
    mentions: discourse.terms.map((term) => withNarrowedHoles(term, narrowedHoles)),
    holes: discourse.holes.map((hole) => narrowedHoles.get(hole.id) ?? hole),
    doubtful: doubtfulIn(declarations, sentences, context),
    stated: new Set([
      ...kinds,
      ...enumerations.all.map(({ relation }) => relation),
      ...amended.flatMap((one) => (one.kind === 'relation' ? [one.name] : [])),
    ]),
    findings: [
      ...findingsIn(declarations, sentences),
      ...machines.flatMap((one) => one.findings),
      ...noSteps(sections, amended, sentences),
    ],
    stages: { sentences, context, outcomes },
  };
}
