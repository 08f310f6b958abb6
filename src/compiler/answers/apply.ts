// What answers do to a compilation: they settle references, and turn accepted findings into notes.
import { safeName } from '../../language/names.js';
import type { Hole } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import type { Decision } from '../../meta/evaluation.js';
import type { Plan } from '../../planning/plan.js';
import { groupBy } from '../../source/collections.js';
import type { Finding } from '../../source/finding.js';
import { sameSpan } from '../../source/span.js';
import type { Acceptance, Answer, Meaning } from './answer.js';
import { type Places, withoutArticle, wordsOf } from './places.js';

export interface Settled {
  readonly hole: Hole;
  readonly thing: string;
  readonly answer: Meaning;
}

function lackOf(answer: Answer): string {
  if ('accept' in answer) return `there is no finding ${answer.accept} in`;
  return 'means' in answer ? `there is no such reference "${answer.phrase}" in` : 'there is no such occurrence of';
}

export function stale(answer: Answer, places: Places): Finding {
  return {
    code: 'answer-stale',
    severity: 'note',
    message: places.hasSentence(answer.sentence)
      ? `an answer is not used, as ${lackOf(answer)} "${answer.sentence}"`
      : `an answer is not used, as the text no longer has "${answer.sentence}"`,
    span: { start: 0, end: 0 },
    hint: 'delete the entry from the answers file, or bring its words up to date.',
  };
}

const unknown = ({ span }: Hole, { phrase, means }: Meaning): Finding => ({
  code: 'answer-unknown',
  severity: 'warning',
  message: `an answer says that "${phrase}" means "${means}", but the text has no such thing, so it is not used`,
  span,
  hint: 'answer with one of the candidates that `plainspec explain` lists, or name the thing in the text.',
});

/** The names that a hole's candidates may stand for, those of earlier holes included. */
function namesFor(hole: Hole): Set<string> {
  const [holes, names] = [new Set([hole]), new Set<string>()];
  for (const { candidates } of holes) {
    for (const part of candidates.flatMap(({ term }) => subexpressions(term))) {
      if (part.kind === 'hole') holes.add(part);
      if (part.kind === 'name' || part.kind === 'placemarker') names.add(part.name);
    }
  }
  return names;
}

/** A candidate comes before any other thing, and its noun alone will do: "the form" for "order form". */
function thingMeant(
  hole: Hole,
  means: string,
  { things }: Pick<Plan, 'things'>,
  declared: (name: string) => boolean,
): string | undefined {
  const [name, names] = [safeName(withoutArticle(means)), namesFor(hole)];
  const near = things.filter((thing) => names.has(thing.name));
  const namesakes = near.filter(({ words, noun }) => safeName(words) === name || safeName(noun) === name);
  if (!names.has(name) && namesakes.length === 1) return namesakes[0]?.name;
  return [means, name].find((one) => declared(one) || things.some((thing) => thing.name === one));
}

/** Of two answers about one reference, the later holds. */
export function settle(
  answers: readonly Answer[],
  planned: Omit<Plan, 'stages'>,
  places: Places,
  declared: (name: string) => boolean,
): { readonly settled: readonly Settled[]; readonly findings: readonly Finding[] } {
  const settled = new Map<Hole, Settled>();
  const findings: Finding[] = [];
  for (const answer of answers.filter((one) => 'means' in one)) {
    const holes = places.holesAt(answer);
    if (holes.length === 0) findings.push(stale(answer, places));
    for (const hole of holes) {
      const thing = thingMeant(hole, answer.means, planned, declared);
      if (thing) settled.set(hole, { hole, thing, answer });
      else findings.push(unknown(hole, answer));
    }
  }
  return { settled: [...settled.values()], findings };
}

/** A reader must be able to tell a program's answer from the author's. */
export function credited(decision: Decision, settled: readonly Settled[]): Decision {
  const by =
    decision.status === 'answered' && settled.find(({ hole }) => sameSpan(hole.span, decision.span))?.answer.by;
  if (!by) return decision;
  const candidates = decision.candidates.map((one) => ({
    ...one,
    reason: one.reason.replace(/^the author\b/, () => `an answer by ${by}`),
  }));
  return { ...decision, candidates };
}

export function withAcceptances(findings: readonly Finding[], answers: readonly Answer[], places: Places): Finding[] {
  const keyOf = ({ sentence, accept, occurrence }: Acceptance): string =>
    `${accept} ${occurrence} ${wordsOf(sentence)}`;
  const found = groupBy(findings, ({ code: accept, span }) => {
    const { sentence, occurrence = 1 } = places.sentenceAt(span);
    return [keyOf({ sentence, accept }), keyOf({ sentence, accept, occurrence })];
  });
  const acceptances = answers.filter((one) => 'accept' in one);
  const accepted = new Set(acceptances.flatMap((one) => found.get(keyOf(one)) ?? []));
  const all = findings.map((one): Finding => {
    const { hint: _, ...rest } = one;
    return accepted.has(one) ? { ...rest, severity: 'note', message: `${one.message} (accepted)` } : one;
  });
  // `unintelligible` only sums up the other errors, so it goes when they have all been accepted.
  const stands = all.some(({ code, severity }) => severity === 'error' && code !== 'unintelligible');
  return [
    ...all.filter(({ code }) => stands || code !== 'unintelligible'),
    ...acceptances.filter((one) => !found.has(keyOf(one))).map((one) => stale(one, places)),
  ];
}
