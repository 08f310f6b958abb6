// Changes of state: "The pump shall change from IDLE to RUNNING when the tank is low." Together they make a machine.

import { locate, type Passage } from '../documents/document.js';
import { splice } from '../english/clauses/pieces.js';
import { readSentence } from '../english/clauses/read.js';
import { safeName } from '../language/names.js';
import type { Declaration, Expression, Name } from '../language/tree.js';
import { conjuncts } from '../language/walk.js';
import { commentOf } from './comments.js';
import { conditionOf } from './conditions.js';
import { type Context, statement, type Transition } from './context.js';
import { applied, binary, joined, likeliest, named } from './expressions.js';
import { claim } from './outline.js';

const state = (name: string): string => `(?:the )?(?:state )?"?(?<${name}>[\\w-]+(?: [\\w-]+)??)"?(?: state| mode)?`;
const CHANGE = new RegExp(
  `^(?:(?:when|if|once|whenever) (?<first>.+), (?:then )?)?(?<subject>[^,]+?) (?:shall |must |will |should )?` +
    `(?<verb>change|transition|switch|move|go|pass)(?:e?s)? (?:its )?(?<noun>(?:state|mode|status)s? )?from ${state('from')} (?:in)?to ${state('to')}` +
    `(?:,? (?:when|if|once|whenever|as soon as|after) (?<last>.+?))?\\.?$`,
  'id',
);
/** An "and" or "or" with a verb on each side. */
const SEAM =
  /(?<=\b(?:is|are|has|have|\w+s)\b.*) (and|or) (?=(?:\S+ ){1,5}(?:is|are|has|have)\b|the (?:\S+ ){1,3}\w+s )/;

const part = (passage: Passage, [start, end]: readonly [number, number]): Passage =>
  splice(splice(passage, end, passage.text.length), 0, start);

function guardIn(passage: Passage, context: Context): Expression | undefined {
  const seam = SEAM.exec(passage.text.replace(/\([^()]*\)/g, (aside) => '_'.repeat(aside.length)));
  if (seam) {
    const left = guardIn(part(passage, [0, seam.index]), context);
    const right = guardIn(part(passage, [seam.index + seam[0].length, passage.text.length]), context);
    return left && right && binary(seam[1] === 'or' ? 'or' : 'and', left, right);
  }
  const clause = readSentence(splice(passage, passage.text.length, passage.text.length, '.'), context.grammar)[0]
    ?.clause;
  if (clause) context.discourse.read(clause);
  return clause && likeliest(conditionOf(clause, context));
}

/** Says whether the sentence is a change of state, and records it if so. A crate that moves from bay to dock is not. */
export function declareTransition(sentence: Passage, context: Context): boolean {
  const match = / from .+ (in)?to /.test(sentence.text) ? CHANGE.exec(sentence.text) : null;
  const { subject, verb, from, to, first, last } = match?.indices?.groups ?? {};
  if (!match?.groups || !subject || !verb || !from || !to) return false;
  const isState =
    match.groups.noun ||
    /^(change|transition)/.test(match.groups.verb ?? '') ||
    /\b(state|mode)\b/.test(sentence.text) ||
    /^[A-Z_]{3,}$/.test(match.groups.from ?? '');
  const bearer = isState ? readSentence(part(sentence, subject), context.grammar)[0]?.clause : undefined;
  if (!bearer?.predicate) return false;
  context.discourse.read(bearer);
  const term = likeliest(context.terms.of(bearer.predicate.phrase));
  if (term.kind !== 'name') return false;
  const value = (range: [number, number]): Name =>
    named(sentence.text.slice(...range).toLowerCase(), locate(sentence, { start: range[0], end: range[1] }));
  const when = first ?? last;
  context.transitions.push({
    subject: term,
    from: value(from),
    to: value(to),
    verb: value(verb).span,
    condition: when && guardIn(part(sentence, when), context),
    sentence,
  });
  return true;
}

function reportSources(transitions: readonly Transition[], context: Context): void {
  const entered = new Set([transitions[0]?.from.name, ...transitions.map(({ to }) => to.name)]);
  for (const { from, subject } of transitions) {
    if (entered.has(from.name)) continue;
    entered.add(from.name);
    context.findings.push({
      code: 'dangling-reference',
      severity: 'warning',
      message: `the ${subject.name.replaceAll('_', ' ')} leaves the state "${from.name}", but nothing takes it there, so this change never happens`,
      span: from.span,
      hint: 'add the change that leads to this state, or use the name that the state has elsewhere.',
    });
  }
}

function machineOf(subject: string, transitions: readonly Transition[], context: Context): Declaration[] {
  const states = new Set(transitions.flatMap(({ from, to }) => [from.name, to.name]));
  const { relation, values } = context.vocabulary.enumerate(`${subject} state`, [...states]);
  const value = ({ name, span }: Name): Name => named(values.get(name) ?? name, span);
  return transitions.flatMap(
    ({ subject: bearer, from, to, verb, condition, sentence: { span, text } }, i): Declaration[] => {
      const target = applied(relation, [bearer], verb);
      const start = binary('=', target, value(from));
      const action: Declaration = {
        kind: 'action',
        name: claim(safeName(`${subject} ${from.name} to ${to.name}`), context.names),
        parameters: [],
        guard: joined('and', start, ...(condition ? conjuncts(condition) : [])),
        body: [statement(context, span, { kind: 'set', target, value: value(to) })],
        comments: commentOf(text),
        span,
      };
      const initially: Declaration = {
        kind: 'initially',
        pattern: applied(relation, [bearer, value(from)], from.span),
        comments: ['Taken to be the first state that the text names.'],
        span,
      };
      return i === 0 ? [initially, action] : [action];
    },
  );
}

export function declareMachines(context: Context): void {
  for (const subject of new Set(context.transitions.map((one) => one.subject.name))) {
    const own = context.transitions.filter((one) => one.subject.name === subject);
    reportSources(own, context);
    context.declarations.push(...machineOf(subject, own, context));
  }
}
