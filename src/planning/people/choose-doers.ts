// Gives each doer a `find`, which picks one of those who fit, just before the first step that needs them.

import type { Mention } from '../../english/frames/frame.js';
import { membersOf, subjectOf } from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import { type Body, type Declaration, type Expression, THING } from '../../language/tree.js';
import { bodiesOf, conjuncts, expressionsOf, mapBodies } from '../../language/walk.js';
import { uniqueBy } from '../../source/collections.js';
import type { Span } from '../../source/span.js';
import {
  anything,
  applied,
  binary,
  joined,
  junction,
  keyOf,
  likeliest,
  named,
  namesIn,
  not,
  placemarker,
} from '../expressions.js';
import { termOf } from '../logic/terms.js';
import type { TextContext } from '../setting/text-context.js';
import { conditional, speaksOf, statement } from '../statements.js';
import { isDenied } from '../uses/claims.js';
import { type Doer, isAnybody } from './doers.js';
import { stepEventsOf } from './people.js';
import { identifyingStep, type SeparatedStep } from './separation-wording.js';

/** That someone has done a duty, if any step is that duty. */
export function hasDone(
  who: Expression,
  duty: SeparatedStep,
  span: Span,
  context: TextContext,
): Expression | undefined {
  const verbs = new Set(stepEventsOf(duty, context.stepEvents).map(({ verb }) => verb));
  return junction(
    'or',
    [...verbs].map((verb) => applied(participle(verb), [who, anything(span)], span)),
  );
}

/** The doers with a title of their own: "the principal". */
const titledIn = ({ people }: TextContext): Mention[] =>
  people.compared.flatMap(({ fillers }) => membersOf(fillers[0])).filter((one) => !people.doerOf(one) && !one.pronoun);

/** Whether the text says that those of one noun are among those of a phrase: "any teacher, including the head". */
function includes({ mention }: Doer, noun: string, { atoms }: TextContext): boolean {
  const isSaid = atoms.some(
    (atom) =>
      atom.kind === 'state' &&
      !atom.predicate &&
      !isDenied(atom) &&
      [subjectOf(atom), ...membersOf(atom.value)].some((one) => one?.noun === noun) &&
      [subjectOf(atom), ...membersOf(atom.value)].some((one) => one?.noun === mention.noun),
  );
  return isSaid || mention.remarks.some(({ text }) => text.toLowerCase().includes(noun));
}

/** Who else can play it, besides those of its pool. */
function otherCandidates(doer: Doer, who: Expression, context: TextContext): Expression[] {
  const isAmong = (noun: string): boolean =>
    noun !== doer.pool && (isAnybody(doer.mention) || !doer.pool || includes(doer, noun, context));
  const titles = titledIn(context)
    .filter(({ noun }) => isAmong(noun))
    .map((one) => likeliest(termOf(one, context)));
  return [
    ...[...context.people.pools]
      .filter(([noun]) => isAmong(noun))
      .map(([, { type }]): Expression => ({ kind: 'is', subject: who, type, span: who.span })),
    ...uniqueBy(titles, keyOf).map((one) => binary('=', who, one)),
  ];
}

function differsFrom(who: Expression, other: Doer['apart'][number], context: TextContext): Expression | undefined {
  if ('apart' in other) return binary('!=', who, named(other.name, who.span));
  const duty = 'kind' in other ? identifyingStep(other, context.people.verbs) : other;
  const done = duty && hasDone(who, duty, who.span, context);
  if (done || !('kind' in other)) return done && not(done);
  const doer = context.people.doers.find(({ mention }) => mention.noun === other.noun);
  return binary('!=', who, doer ? named(doer.name, who.span) : likeliest(termOf(other, context)));
}

function patternOf(doer: Doer, context: TextContext): Expression {
  const { span } = doer.mention;
  const who = named(doer.name, span);
  const type = context.people.pools.get(doer.pool ?? '')?.type;
  const done = doer.did && hasDone(who, doer.did, span, context);
  const others = done ? [] : otherCandidates(doer, who, context);
  // "An employee" may be the team lead, and may as well be anyone else.
  const ownType = type ?? (isAnybody(doer.mention) && context.people.pools.size === 0 ? 'Person' : undefined);
  const own: Expression[] = ownType && others.length > 0 ? [{ kind: 'is', subject: who, type: ownType, span }] : [];
  const limits = [
    done,
    junction('or', [...own, ...others]),
    ...doer.apart.map((other) => differsFrom(who, other, context)),
  ];
  return joined(
    'and',
    placemarker(doer.name, others.length > 0 ? THING : (type ?? THING), span),
    ...limits.filter((one) => one !== undefined),
  );
}

/** There may be no "reviewer", where a step before can be skipped. */
const mayBeNobody = (pattern: Expression, earlier: Body): boolean =>
  conjuncts(pattern).some(({ kind }) => kind === 'apply') && earlier.some(({ kind, force }) => force ?? kind === 'if');

/** In the innermost body that holds every use of the name. */
function withFind(body: Body, name: string, pattern: Expression): Body {
  const users = body.filter((one) => speaksOf([one], name));
  const [first] = users;
  if (!first) return body;
  const isInside =
    users.length === 1 &&
    !expressionsOf(first).flatMap(namesIn).includes(name) &&
    bodiesOf(first).filter((inner) => speaksOf(inner, name)).length === 1;
  const at = body.indexOf(first);
  return isInside
    ? body.with(
        at,
        mapBodies(first, (inner) => withFind(inner, name, pattern)),
      )
    : mayBeNobody(pattern, body.slice(0, at))
      ? [...body.slice(0, at), ...conditional(pattern, body.slice(at))]
      : body.toSpliced(at, 0, statement(pattern.span, { kind: 'find', pattern }));
}

/** The later parts come first, since their patterns speak of the earlier ones. */
export function withDoersChosen(declarations: readonly Declaration[], context: TextContext): Declaration[] {
  const parts = context.people.doers.map((doer) => ({ name: doer.name, pattern: patternOf(doer, context) }));
  return declarations.map((one) =>
    mapBodies(one, (body) => parts.reduceRight((all, { name, pattern }) => withFind(all, name, pattern), body)),
  );
}
