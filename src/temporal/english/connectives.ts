// The constructions that join clauses, from the one that binds loosest. In a form, each `$` is a part to be read in turn.
import { always, and, eventually, iff, implies, isPropositional, next, not, or, unless, until } from '../formula.js';
import { ADVERBS, across, COUNT, later, STEP } from './adverbs.js';
import type { Meaning } from './claim.js';
import { hasVerb } from './clause.js';

export interface Connective {
  /** Regular expressions around each `$`. */
  readonly form: string;
  /** `count` is the number that the form's own words name. */
  readonly join: (a: Meaning, b: Meaning, c: Meaning, count: number) => Meaning;
  readonly when?: (left: string, right: string) => boolean;
}

const rule = (form: string, join: Connective['join'], when?: Connective['when']): Connective => ({
  form,
  join,
  ...(when && { when }),
});

const MODAL = '(?:(?:is|are|(?:will|must|shall|should|may|can) (?:always )?be) )';
const SO = '(?:the case|true|so)';
const THAT = `(?:(?:is|(?:will|must|shall) be) ${SO}|(?:(?:will|must|shall) )?(?:holds?|happens?)) that`;
const WHENEVER = `whenever|(?:every|each|any) time(?! ${STEP})(?: that| when)?|(?:in|at) (?:every|each|any) ${STEP} (?:where|when|in which|at which|that)|always when|while|(?:as|so) long as`;
const IF = 'if|when|in case|provided(?: that)?|given that';
const ONCE = 'once|as soon as|after';
const OPENING = `(?:${WHENEVER}|${IF}|${ONCE}|every|each|it)`;
const BEFOREHAND = `(?:(?:somewhere|sometime|at some ${STEP}) )?(?:beforehand|before(?: that| it)?|previously|earlier|in the past)`;
const JOINT = /(?:^| )(?:,|until|unless|before|after|if|when|whenever|while|and|or|then|by|to)(?: |$)/;

/** "a holds and b holds" has two clauses, but "until a and b hold" has one. */
const areClauses = (left: string, right: string): boolean =>
  (hasVerb((left.split(JOINT).at(-1) ?? '').split(' ')) &&
    (hasVerb(right.split(' ')) || /^\p{L}\d*( |$)/u.test(right))) ||
  /^(?:always|eventually|never|globally|finally|not|next|then|infinitely|at|in|from|if|whenever) /.test(right);

/** The last comma of a list does not end a clause. */
const isNoList = (left: string): boolean => !/ , \S+$/.test(left);

/** Under "until" or "before", "always" and "never" reach only as far as that bound. */
const bounded = (f: Meaning): Meaning => (f.kind === 'always' && isPropositional(f.operand) ? f.operand : f);
const once = (f: Meaning): Meaning => (f.kind === 'eventually' ? f.operand : f);
const isProhibition = (f: Meaning): boolean => bounded(f).kind === 'not';

/** A bare "b holds" after "a leads to" is owed in time; one with its own date keeps it. */
const inTime = (f: Meaning): Meaning => (isPropositional(f) ? eventually(f) : f);
const whenever = (a: Meaning, b: Meaning): Meaning => always(implies(a, b));

function after(a: Meaning, b: Meaning): Meaning {
  if (isPropositional(b)) return whenever(once(a), isProhibition(b) ? always(b) : eventually(b));
  return whenever(once(a), b);
}

const upTo = (a: Meaning, b: Meaning): Meaning =>
  (a.kind === 'always' && isProhibition(a) ? unless : until)(bounded(a), b);

function before(a: Meaning, b: Meaning): Meaning {
  if (isProhibition(a)) return unless(bounded(a), b);
  return unless(not(b), and(once(bounded(a)), not(b)));
}

function between(opens: Meaning, closes: Meaning, f: Meaning): Meaning {
  const demand =
    f.kind === 'always' || isProhibition(f) ? until(bounded(f), closes) : until(not(closes), and(once(f), not(closes)));
  return whenever(and(opens, not(closes), eventually(closes)), demand);
}

/** An adverb that is set off from the clause governs all of it: "Eventually, …", "It is never the case that …". */
const fronted = (form: (words: string) => string): Connective[] =>
  ADVERBS.map(({ words, operator }) => rule(form(`(?:${words})`), (a, _b, _c, count) => operator(a, count)));

export const CONNECTIVES: readonly Connective[] = [
  rule(`(?:${IF}) $ (?:, then|then|,) $ (?:[,;] )?(?:and )?(?:otherwise|else)(?: ,)? $`, (a, b, c) =>
    and(implies(a, b), implies(not(a), c)),
  ),
  rule('$ ;(?: and| but| also)? $', (a, b) => and(a, b)),
  rule(
    `$ (?:, )?(?:and|but)(?= ${OPENING} ) $`,
    (a, b) => and(a, b),
    (_, right) => / (?:,|then) |^(?:every|each) /.test(right),
  ),
  rule('$ , or(?= (?:if|whenever) ) $', (a, b) => or(a, b)),
  ...fronted((words) => `it (?:(?:is|will|must|shall|can|does) )?${words} (?:(?:be )?${SO} that|${THAT}) $`),
  ...fronted((words) => `${words} (?:, )?it ${THAT} $`),
  rule('it is (?:impossible|forbidden) that $', (a) => always(not(a))),
  rule('it is false that $', (a) => not(a)),
  rule(`it ${THAT} $`, (a) => a),
  rule(`there (?:is|will be|exists|comes) (?:a|some) ${STEP} (?:after|from) which(?: on)? $`, (a) =>
    eventually(always(a)),
  ),
  rule(`there (?:is|will be|exists|comes) (?:a|some) ${STEP} (?:where|when|(?:at|in) which) $`, (a) => eventually(a)),
  rule(`there (?:is|will) always (?:be )?(?:a|some) (?:later |future )?${STEP} (?:where|when|(?:at|in) which) $`, (a) =>
    always(eventually(a)),
  ),
  rule(`there is (?:no|never a) ${STEP} (?:where|when|(?:at|in) which) $`, (a) => always(not(a))),
  ...fronted((words) => `${words}(?: ,)?(?= (?:${WHENEVER}|${IF}) ) $`),
  rule(`(?:${WHENEVER}|${IF}) $ (?:, then|then|,) $ ${BEFOREHAND}`, (a, b) => before(b, once(a))),
  ...['(?:, )?then(?: ,)?', ','].flatMap((pause) => [
    rule(`(?:${WHENEVER}) $ (?:${pause}) $`, whenever),
    rule(`(?:${IF}) $ (?:${pause}) $`, (a, b) => implies(a, b)),
    rule(`(?:once|as soon as) $ (?:${pause}) $`, (a, b) => whenever(once(a), b)),
  ]),
  rule('after $ (?:and )?until $ , $', (a, b, c) => whenever(and(a, not(b)), unless(bounded(c), b))),
  rule(`(?:immediately|directly|right|(?:exactly )?${COUNT} ${STEP}) after $ , $`, (a, b, _, n) =>
    whenever(a, later(n, b)),
  ),
  rule('after $ , $', after),
  rule('between $ and $ , $', between),
  rule('before $ , $', (a, b) => before(b, a)),
  rule('until $ , $', (a, b) => upTo(b, a)),
  rule('unless $ , $', (a, b) => unless(bounded(b), a)),
  rule('$ , (?:and|but) (?:then|afterwards|after that|later)(?: ,)? $', andThen, isNoList),
  rule('$ , (?:and|but|while|whereas) $', (a, b) => and(a, b), isNoList),
  rule('(?:either )?$ , or(?: else)? $', (a, b) => or(a, b), isNoList),
  ...fronted((words) => `${words} , $`),
  rule('$ (?:, )?(?:if and only if|iff|exactly (?:when|if)|is equivalent to) $', (a, b) => iff(a, b)),
  rule(`$ (?:, )?only (?:if|when) $ ${BEFOREHAND}`, (a, b) => unless(not(a), b)),
  rule('$ (?:, )?(?:only (?:if|when|while)|implies(?: that)?) $', (a, b) => implies(a, b)),
  rule(`$ (?:, )?(?:${WHENEVER}) $`, (a, b) => whenever(b, bounded(a))),
  rule(`$ (?:, )?(?:${IF}) $`, (a, b) => implies(b, bounded(a))),
  rule('$ (?:and|but) then $', andThen),
  rule('(?:either )?$ or(?: else)? $', (a, b) => or(a, b), areClauses),
  rule('$ (?:and|but) $', (a, b) => and(a, b), areClauses),
  rule('$ (?:, )?only (?:after|once) $', (a, b) => unless(not(a), b)),
  rule('$ (?:, )?(?:until|till|up to the point (?:where|when)) $ (?:, )?(?:or forever|if ever|if at all)', (a, b) =>
    unless(bounded(a), b),
  ),
  rule('$ (?:, )?(?:until|till|up to the point (?:where|when)) $', upTo),
  rule('$ (?:, )?unless $', (a, b) => unless(bounded(a), b)),
  rule('$ between $ and $', (a, b, c) => between(b, c, a)),
  rule(`$ (?:immediately|directly|right|in the ${STEP}|(?:exactly )?${COUNT} ${STEP}) after $`, (a, b, _, n) =>
    whenever(b, later(n, bounded(a))),
  ),
  rule(`$ within ${COUNT} ${STEP} (?:of|after) $`, (a, b, _, n) => whenever(b, across(or, n, a))),
  rule('$ (?:, )?(?:once|as soon as) $', (a, b) => whenever(b, a)),
  rule('$ (?:, )?after $', (a, b) => after(b, a)),
  rule('$ (?:, )?(?:before|prior to) $', before),
  rule(`$ ${MODAL}(?:never|not) (?:immediately|directly) followed by $`, (a, b) => whenever(a, next(not(b)))),
  rule(`$ ${MODAL}(?:never|not) followed by $`, (a, b) => whenever(a, always(not(b)))),
  rule(`$ ${MODAL}(?:always )?(?:(?:immediately|directly) followed|followed (?:immediately|directly)) by $`, (a, b) =>
    whenever(a, next(b)),
  ),
  rule(
    `$ ${MODAL}(?:always )?(?:eventually |later |finally )?(?:be )?(?:followed|answered) (?:eventually )?by $`,
    (a, b) => whenever(a, inTime(b)),
  ),
  rule('$ (?:will|must|shall) eventually be followed by $', (a, b) => whenever(a, inTime(b))),
  rule(`$ ${MODAL}(?:always )?preceded by $`, (a, b) => unless(not(a), b)),
  rule(`$ ${MODAL}(?:always )?accompanied by $`, whenever),
  rule('$ (?:(?:will|must) )?(?:always )?(?:eventually )?(?:leads? to|results? in|causes|triggers) $', (a, b) =>
    whenever(a, inTime(b)),
  ),
  rule('$ (?:always )?(?:immediately|directly) follows $', (a, b) => whenever(b, next(a))),
  rule('$ (?:(?:will|must|shall) )?(?:always )?(?:eventually )?(?:follows?|responds? to) $', (a, b) =>
    whenever(b, inTime(a)),
  ),
  rule('$ (?:must )?(?:always )?precedes? $', (a, b) => unless(not(b), a)),
  rule(`$ (?:${MODAL}(?:the same as|equal to)|equals|(?:has|must) the same value as) $`, (a, b) => iff(a, b)),
  rule(`$ (?:${MODAL}(?:different from|the opposite of)|differs from) $`, (a, b) => iff(a, not(b))),
  rule('$ releases $', (left, right) => ({ kind: 'release', left, right })),
  rule('$ and $ (?:are mutually exclusive|exclude each other)', (a, b) => always(not(and(a, b)))),
];

/** Tried when the words are no single clause either. */
export const LAST_RESORTS: readonly Connective[] = [
  ...fronted((words) => `${words} $`),
  rule('(?:either )?$ or $', (a, b) => or(a, b)),
  rule('(?:both )?$ (?:and|but) $', (a, b) => and(a, b)),
  rule(`(?:${WHENEVER}) $ $`, whenever, (left, right) => [left, right].every((part) => hasVerb(part.split(' ')))),
  rule(
    `(?:${IF}) $ $`,
    (a, b) => implies(a, b),
    (left, right) => [left, right].every((part) => hasVerb(part.split(' '))),
  ),
];

/** "Eventually a holds and then b holds": the second part is dated from the first. */
function andThen(a: Meaning, b: Meaning): Meaning {
  if (a.kind === 'eventually') return eventually(andThen(a.operand, b));
  return and(a, isPropositional(b) ? next(b) : b);
}
