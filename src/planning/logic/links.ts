// A main clause under a subordinate one, by the word that joins them.

import type { Atom, Frame, Link, Mention } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import { isFlowWord } from '../../english/lexicon/flow.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import type { Body } from '../../language/tree.js';
import { isGeneric } from '../discourse/kinds.js';
import { binary, not, withSpan } from '../expressions.js';
import { isTime } from '../roles.js';
import { isAlongside, isDoneFirst } from '../setting/step-events.js';
import { isWaitingClause } from '../sharing/crowd.js';
import { conditional, statement } from '../statements.js';
import { isAboutProcess, isActivity, isStative, means } from '../uses/claims.js';
import { nominalFact, restrictionOf, subordinateCondition } from './conditions.js';
import { begins, controlStatements } from './control.js';
import { earlierMatchingSteps } from './earlier-steps.js';
import { expectationOf } from './expectations.js';
import { guardedSteps } from './guards.js';
import { attachNotes, notesOf, withQuoted } from './notes.js';
import { beforeSteps, momentSteps, untilSteps, whileSteps } from './orderings.js';
import { leadSteps } from './periods.js';
import type { StepReader } from './scope.js';
import { caseOf, isDistributed, loopOver, type StepScope } from './scope.js';
import { isMoment } from './triggers.js';

/** "For rented vans, …" and "for a repair, …" name a case. "For user name, enter…" names a field. */
function namesCase(mention: Mention, main: Frame): boolean {
  const { determiner, plural, modifiers, attachments, restrictions, senses, verb } = mention;
  const isField =
    determiner === 'bare' &&
    !plural &&
    mainAtoms(main).every(
      (atom) => atom.tense === 'order' && atom.kind === 'event' && isFlowWord(atom.verb, 'filling'),
    );
  const isOccasion =
    determiner === (plural ? 'bare' : 'indefinite') &&
    verb !== undefined &&
    mainAtoms(main).every(({ tense }) => tense !== 'order');
  return (
    isGeneric(mention) &&
    !senses.includes('information') &&
    !isField &&
    (determiner !== 'each' || restrictions.length > 0) &&
    (isOccasion || modifiers.length + attachments.length + restrictions.length > 0)
  );
}

/** "Sends a reminder after a week without a reply" waits a week for one. */
function silenceSteps({ subordinate }: Link, [wait, ...steps]: Body, context: StepScope): Body | undefined {
  const within = wait?.kind === 'wait' ? wait.duration.most : undefined;
  if (!within || subordinate.kind !== 'nominal') return undefined;
  const pattern = withSpan(nominalFact(subordinate.filler, context), subordinate.span);
  return [statement(subordinate.span, { kind: 'await', pattern, within }), ...conditional(not(pattern), steps)];
}

/** The "finishes" of "finishes by locking up". */
const isBareEnd = (atom: Atom): boolean => means(atom, 'completing') && !roleOf(atom, 'object');

export function linkSteps(link: Link, context: StepScope, stepsOf: StepReader): Body {
  const { marker, subordinate, main } = link;
  const [looped] =
    marker === 'for' && subordinate.kind === 'nominal'
      ? membersOf(subordinate.filler).filter((one) => isDistributed(one, context) || one.determiner === 'all')
      : [];
  const body = stepsOf(main, looped ? { ...context, scoped: new Set([...(context.scoped ?? []), looped]) } : context);
  const inner = (): Body => stepsOf(subordinate, { ...context, subordinate: true, list: undefined });
  const quoted = (word: string): Body => withQuoted(body, word, subordinate);
  const atoms = mainAtoms(subordinate);
  if (marker === 'until') return untilSteps(link, body, context);
  if (isWaitingClause(link) && (context.sharing.crowd ?? context.sharing.locks[0])) return body;
  // "Lets her in only after checking her pass" checks it.
  if (
    marker === 'only-if' &&
    atoms.length > 0 &&
    atoms.every((atom) => isActivity(atom) && atom.tense === 'gerund' && !atom.passive) &&
    !atoms.some((atom) => earlierMatchingSteps(atom, context).length > 0)
  )
    return momentSteps({ ...link, marker: 'after' }, body, context, stepsOf);
  // "Pays only after it has arrived" waits for it, and "it begins when she has a load" starts then.
  const isAwaited =
    (marker === 'only-if' &&
      !context.hasRules &&
      atoms.length > 0 &&
      atoms.every(({ tense, negated }) => tense === 'perfect' && !negated)) ||
    (marker === 'when' && mainAtoms(main).some(begins));
  if (isAwaited || isMoment(link)) return momentSteps(link, body, context, stepsOf);
  switch (marker) {
    case 'where':
      return link.fronted || atoms.some((atom) => !subjectOf(atom))
        ? guardedSteps(link, false, body, context)
        : quoted('where');
    case 'if':
    case 'only-if':
    case 'when':
    case 'unless':
      return guardedSteps(link, marker === 'unless', body, context);
    case 'while':
      return whileSteps(link, body, context, stepsOf);
    case 'before':
      return leadSteps(link, body, context) ?? beforeSteps(link, body, context, stepsOf);
    case 'for':
      if (looped)
        return loopOver(
          looped,
          mainAtoms(main)[0] ?? ({ roles: [] } as never),
          context,
        )(conditional(restrictionOf(looped, context), body));
      return subordinate.kind === 'nominal' &&
        !isTime(subordinate.filler, context.domain) &&
        membersOf(subordinate.filler).some((one) => namesCase(one, main))
        ? conditional({ ...caseOf(subordinate.filler, context), span: subordinate.span }, body)
        : quoted('for');
    case 'except':
      return guardedSteps(link, true, body, context);
    case 'goal': {
      const expected = expectationOf(subordinate, context);
      return expected.length > 0 &&
        (body.length > 0 || mainAtoms(main).some((atom) => context.uses.get(atom)?.kind === 'expectation'))
        ? [...body, ...expected]
        : quoted('so that');
    }
    case 'besides':
      return body.length > 0 && atoms.length > 0 ? [...inner(), ...body] : quoted('besides');
    case 'by':
      // The means to what one may do is no step that one must take.
      if (mainAtoms(main).some(({ modal }) => modal === 'may' || modal === 'can')) return quoted('by');
      return mainAtoms(main).some(
        (atom) => isAboutProcess(atom) || means(atom, 'beginning', 'answering') || isBareEnd(atom),
      )
        ? [...body, ...inner()]
        : quoted('by');
    case 'with': {
      if (isDoneFirst(subordinate) && body.length > 0) return [...inner(), ...body];
      const isTold =
        subordinate.kind === 'or' ||
        atoms.some(
          (atom) =>
            context.enumerations.changeIn(atom) ||
            (atom.tense === 'present' && !isStative(atom) && controlStatements(atom, context)),
        );
      // ", saying whether it is approved" is what the step says, and no condition on it.
      const isSaid = subordinate.kind === 'event' && INTERACTION_VERBS.of(subordinate.verb).includes('stating');
      if (isAlongside(subordinate, context.domain) && body.length > 0) return [...body, ...inner()];
      if (!isTold && !isSaid && context.hasRules && subordinate.logical)
        return attachNotes(body, notesOf([], [subordinate]));
      return isTold && body.length > 0
        ? [...body, ...inner()]
        : attachNotes(
            body,
            notesOf(
              subordinate.kind === 'link' ? [] : [subordinate],
              subordinate.kind === 'link' ? [{ ...subordinate.subordinate, logical: true }] : [],
            ),
          );
    }
    case 'without': {
      const timed = silenceSteps(link, body, context);
      if (timed) return timed;
      // "No drug is issued without a signature" allows those that have one.
      const [aim] = body;
      if (aim?.kind !== 'expect' || aim.pattern.kind !== 'unary') return quoted('without');
      return [{ ...aim, pattern: binary('implies', aim.pattern.operand, subordinateCondition(link, context)) }];
    }
    default:
      return quoted(marker === 'purpose' ? 'to' : '');
  }
}
