// Ways in which the program may lack something that the text says and a rule needs: a sum, a lock, a state, a step that
// was taken for commentary.
import { isCharted } from '../../english/charts/frames.js';
import type { Atom } from '../../english/frames/frame.js';
import { assertedAtoms, mainAtoms, membersOf, mentionAs, mentionsOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Declaration, Expression } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { sentenceIndex } from '../../source/sentences.js';
import { contains, type Span } from '../../source/span.js';
import { keyOf, namesIn } from '../expressions.js';
import { leavesOpen } from '../paraphrase/possibilities.js';
import type { TextContext } from '../setting/text-context.js';
import { atomicityIn } from '../sharing/crowd.js';
import { isLockNoun } from '../sharing/locks.js';
import { stepsNamedBy } from '../sharing/races.js';
import { isActivity, isDenied, isOfSome, isOutcome, means } from '../uses/claims.js';
import { type Checked, isCounting, partsOf, stemsOf } from './checked.js';

/** Each node under the sentence that holds the whole of it. */
function bySentence<Node extends Pick<Atom, 'span'>>(
  nodes: readonly Node[],
  sentences: readonly Sentence[],
): Map<Sentence['passage'], Node[]> {
  const passages = sentences.map(({ passage }) => passage);
  return groupBy(nodes, ({ span }) => {
    const passage = passages[sentenceIndex(passages, span)];
    return passage && contains(passage.span, span) ? [passage] : [];
  });
}

/** It says that steps are done again, or by several at once. */
export const saysRepeatedOrParallel = (atom: Atom): boolean =>
  means(atom, 'repeating', 'redoing') ||
  atom.marks.includes('together') ||
  mentionsOf(atom).some(
    (one) =>
      (one.determiner === 'any' && one.senses.includes('quantity')) ||
      one.sequels
        .flatMap(mainAtoms)
        .some((inner) => means(inner, 'handling') && !inner.duration && inner.kind === 'event' && inner.passive),
  );

/** Commentary that tells of what the rule is about may be a step or a definition that was missed. */
export function missedWords(rule: Checked, commentary: readonly Atom[], options: ReadonlySet<Atom>): Atom[] {
  const names = [
    ...('event' in rule ? [participle(rule.event.name)] : []),
    ...partsOf(rule).flatMap((part) => (part.kind === 'apply' ? [part.name] : [])),
  ];
  const wordOf = (atom: Atom): string =>
    atom.kind === 'event' ? participle(safeName(atom.verb)) : atom.kind === 'state' ? safeName(atom.predicate) : '';
  const isOpen = (atom: Atom): boolean =>
    atom.modal === 'may' || atom.modal === 'can' || isOfSome(atom) || isDenied(atom) || options.has(atom);
  // "Samples of both types may be fragile"
  const isOfSorts = (atom: Atom): boolean => mentionsOf(atom).some(({ senses }) => senses.includes('kind'));
  const isAboutEach = (atom: Atom): boolean =>
    mentionsOf(atom).some(({ determiner, count }) => determiner === 'each' || count !== undefined);
  return commentary.filter(
    (atom) =>
      (names.includes(wordOf(atom)) &&
        !isOpen(atom) &&
        !isOfSorts(atom) &&
        !mentionAs(atom, 'object')?.count?.[0]?.stressed) ||
      (!atom.modal &&
        (subjectOf(atom)?.restrictions ?? [])
          .flatMap(mainAtoms)
          .some((one) => names.includes(wordOf(one)) && !isDenied(atom))) ||
      (isCounting(rule) &&
        isActivity(atom) &&
        !isOutcome(atom) &&
        isAboutEach(atom) &&
        !atom.marks.includes('ahead') &&
        atom.times?.bounds[0]?.value !== 1),
  );
}

/** A bound on a number that the steps change needs its first value, and every change. */
export function unknownSums(
  rule: Checked,
  declarations: readonly Declaration[],
  told: readonly Atom[],
): Pick<Atom, 'text'>[] {
  const bound = partsOf(rule).find(
    (part) => part.kind === 'binary' && part.left.kind === 'apply' && part.right.kind === 'literal',
  );
  if (bound?.kind !== 'binary' || bound.left.kind !== 'apply') return [];
  const { name } = bound.left;
  const sets = statementsIn({ declarations }).filter((one) => one.kind === 'set');
  const isAbout = (part: Expression): boolean => part.kind === 'apply' && part.name === name;
  const isGiven =
    declarations.some((one) => one.kind === 'initially' && subexpressions(one.pattern).some(isAbout)) ||
    sets.some(({ target, value }) => isAbout(target) && value.kind === 'literal');
  const hasAmount = (atom: Atom): boolean =>
    atom.roles.some(({ filler }) => filler.kind === 'measure' || membersOf(filler).some(({ size }) => size));
  const isSum = (atom: Atom): boolean => means(atom, 'adding', 'subtracting');
  const changes = told.filter((atom) =>
    rule.kind === 'constraint' ? hasAmount(atom) || isSum(atom) : isSum(atom) && /\d/.test(atom.text),
  );
  return isGiven || rule.kind !== 'constraint'
    ? changes.filter(({ at }) => !sets.some(({ span }) => contains(span, at)))
    : changes;
}

/** The steps that add to a counter whose first value is not known. */
export function stepsOnUnknownCounters(declarations: readonly Declaration[]): Span[] {
  const sets = statementsIn({ declarations }).filter((one) => one.kind === 'set');
  const initial = declarations.flatMap((one) => (one.kind === 'initially' ? subexpressions(one.pattern) : []));
  const given = [
    ...sets.flatMap(({ target, value }) => (value.kind === 'literal' ? [target] : [])),
    ...initial.flatMap((part) => (part.kind === 'apply' ? [{ ...part, args: part.args.slice(0, -1) }] : [])),
  ].map(keyOf);
  return sets
    .filter(({ target, value }) => value.kind === 'binary' && !given.includes(keyOf(target)))
    .map(({ span }) => span);
}

/** The names of states that stand in a sentence, and nowhere in what it gave. */
export function lostStateNames(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  { enumerations, uses }: TextContext,
): Pick<Atom, 'text'>[] {
  const values = enumerations.all
    .filter(({ changing }) => changing)
    .flatMap((one) => [...one.values])
    .map(([words, name]) => [words.replace(/\b\p{L}/gu, (letter) => letter.toUpperCase()), name] as const);
  const nodes = [...declarations.filter(({ kind }) => kind !== 'procedure'), ...statementsIn({ declarations })];
  const nodesIn = bySentence(nodes, sentences);
  return sentences.flatMap(({ passage, frames }) => {
    const used = (nodesIn.get(passage) ?? []).flatMap(expressionsOf).flatMap(namesIn);
    const isListing = assertedAtoms(frames).some((atom) => uses.get(atom)?.kind === 'declaration' || isCharted(atom));
    const isHeading = !frames.closed && !frames.parts.some(({ frame }) => frame.kind === 'link');
    return !isListing &&
      !isHeading &&
      values.some(([words, name]) => passage.text.includes(words) && !used.includes(name))
      ? [passage]
      : [];
  });
}

/** The waits and unread steps inside a parallel loop that were not read as taking turns at a lock. */
export const unreadTurnsIn = (declarations: readonly Declaration[], { sharing }: TextContext): Span[] =>
  statementsIn({ declarations })
    .flatMap((one) => (one.kind === 'for-all' && one.parallel ? statementsIn(one.body) : []))
    .filter((one) => (one.kind === 'await' && !sharing.crowd) || one.unread)
    .map(({ span }) => span);

/** Commentary that was badly parsed. */
export function garbledCommentary(sentences: readonly Sentence[], { uses }: TextContext): Pick<Atom, 'text'>[] {
  const isIdle = ({ frames }: Sentence): boolean =>
    assertedAtoms(frames).every((atom) => uses.get(atom)?.kind === 'commentary');
  const asks = ({ frames }: Sentence): boolean =>
    assertedAtoms(frames).some(({ content }) => content?.kind === 'whether');
  return sentences
    .filter(
      (one) => one.frames.closed && !leavesOpen(one) && (one.frames.signals.faults >= 1 || asks(one)) && isIdle(one),
    )
    .map(({ passage }) => passage);
}

/** Those of the passages that have a word of the rule's condition. */
export function passagesWithRuleWords(rule: Checked, passages: readonly Pick<Atom, 'text'>[]): Pick<Atom, 'text'>[] {
  const words = partsOf(rule).flatMap(stemsOf);
  return passages.filter(({ text }) => words.some((word) => text.toLowerCase().includes(word)));
}

/** A lock that a crowd's text speaks of, where no step takes one, and a wait for one that may be given up. */
export function lostLocks({ sharing, atoms, stepEvents }: TextContext): Pick<Atom, 'text'>[] {
  const isTaken = sharing.locks.length > 0 || stepEvents.some(({ event }) => event.verb === 'lock');
  const isCutShort = (atom: Atom): boolean => means(atom, 'waiting') && (atom.duration ?? atom.deadline) !== undefined;
  if (sharing.locks.some(({ blocks }) => blocks)) return atoms.filter(isCutShort);
  return sharing.crowd && !isTaken
    ? atoms.filter((atom) => !means(atom, 'releasing') && mentionsOf(atom).some(isLockNoun))
    : [];
}

/** "Steps 2 and 3 are one step", where it is not known which statements those are. */
export const lostAtomicSteps = (context: TextContext): Atom[] =>
  context.sharing.crowd
    ? context.atoms.filter(
        (atom) => context.uses.has(atom) && atomicityIn(atom) === 'one' && stepsNamedBy(atom, context).length === 0,
      )
    : [];

/**
 * A requirement with no trigger is done once, before any outside event. If the rule compares it with what a reaction does,
 * the text has not said which comes first.
 */
export function untriggeredSteps(rule: Checked, declarations: readonly Declaration[]): Span[] {
  if (rule.kind !== 'prohibition') return [];
  const facts = partsOf(rule).flatMap((part) => (part.kind === 'apply' ? [part.name] : []));
  const isReactedTo = (one: Declaration): boolean =>
    one.kind === 'whenever' &&
    one.reaction === true &&
    statementsIn(one.body).some((step) => step.kind === 'call' && facts.includes(participle(step.name)));
  const bodies = declarations.some(isReactedTo)
    ? declarations.flatMap((one) => (one.kind === 'procedure' && !one.onCall ? [statementsIn(one.body)] : []))
    : [];
  return bodies
    .filter((steps) => !steps.some(({ kind }) => kind === 'await'))
    .flatMap((steps) => steps.filter((step) => step.kind === 'call' && step.name === rule.event.name))
    .map(({ span }) => span);
}

/** Requirements with triggers can fire in any order and again. Read as steps, each has had its turn once. */
export function requirementsInTurn(
  declarations: readonly Declaration[],
  { stepEvents }: TextContext,
): Pick<Atom, 'text'>[] {
  const waits = declarations.flatMap((one) =>
    one.kind === 'procedure' ? one.body.filter(({ kind }) => kind === 'await') : [],
  );
  const required = new Set(
    stepEvents.flatMap(({ event, sentence }) => (event.modal === 'shall' ? [sentence.passage] : [])),
  );
  const inTurn = [...required].filter((passage) => waits.some(({ span }) => contains(passage.span, span)));
  return inTurn.length > 1 ? inTurn : [];
}

/** "Steps 1 and 2 may be done in either order" is read of the last steps before it, which are others if a step 3 came between. */
export function namesEarlierSteps(atom: Atom, sentences: readonly Sentence[]): boolean {
  const numbers = mentionsOf(atom).some(({ senses }) => senses.includes('step'))
    ? (atom.text.match(/\d+/g) ?? []).map(Number)
    : [];
  const before = sentences.filter(({ passage, position }) => position.numbered && passage.span.end <= atom.span.start);
  return numbers.length > 0 && Math.max(...numbers) < before.length;
}
