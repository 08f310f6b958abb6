// A stated aim as an `expect` statement: "so that the gate is bolted".
import type { Atom, Frame, Mention, Role } from '../../english/frames/frame.js';
import { mainAtoms, mapMainAtoms, subjectOf } from '../../english/frames/walk.js';
import type { Body } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { isTime } from '../roles.js';
import type { TextContext } from '../setting/text-context.js';
import { statement } from '../statements.js';
import { aimAttachedTo, aimStatedBy } from '../uses/aims.js';
import { isStative, means } from '../uses/claims.js';
import { conditionOf } from './conditions.js';

/** Only a state can be expected: "so that the clerk can sign it" is a remark. */
const isState = (atom: Atom): boolean =>
  subjectOf(atom) !== undefined &&
  subjectOf(atom)?.pronoun !== 'anyone' &&
  !atom.modal &&
  (isStative(atom) || (atom.kind === 'event' && atom.passive) || means(atom, 'obtaining', 'operating'));

/** When it is to hold ("before the audit", "by Friday") does not change what is to hold. */
function timeless(frame: Frame, context: TextContext): Frame {
  if (frame.kind === 'link') return timeless(frame.main, context);
  const isSomeone = (mention: Mention): boolean => {
    const thing = context.discourse.thingOf(mention);
    return !thing || !['thing', 'process'].includes(context.discourse.animacy(thing));
  };
  const saysWhen = ({ name, filler }: Role, atom: Atom): boolean =>
    ['by', 'at', 'for'].includes(name) ||
    (name === 'actor' && atom.kind === 'event' && atom.passive && filler.kind === 'mention' && !isSomeone(filler));
  return mapMainAtoms(frame, (atom) => ({
    ...atom,
    modal: atom.modal === 'will' || atom.modal === 'should' ? undefined : atom.modal,
    roles: atom.roles.filter((role) => !saysWhen(role, atom) && !isTime(role.filler, context.domain)),
  }));
}

export function expectationOf(goal: Frame, context: TextContext): Body {
  const state = timeless(goal, context);
  const atoms = mainAtoms(state);
  const pattern =
    atoms.length > 0 && atoms.every(isState) ? conditionOf(state, { ...context, literal: true }) : undefined;
  return pattern && pattern.kind !== 'opaque' ? [statement(goal.span, { kind: 'expect', pattern })] : [];
}

/** Of a clause that states an aim, or a postcondition. "This is done so that…" expects nothing by itself. */
export const statedExpectation = (atom: Atom, context: TextContext): Body =>
  means(atom, 'light') ? [] : expectationOf(aimStatedBy(atom) ?? atom.content?.frame ?? atom, context);

/** The library's routines for looking at something. */
export const LOOKING = ['inspect', 'check', 'compare', 'search'];

/** The steps of a frame, and then the aim that hangs on it. */
export function withAim(steps: Body, frame: Frame, context: TextContext): Body {
  // "Check the door to make sure that it is locked" asks for a look, and promises no change.
  const onlyLooks = statementsIn(steps).every(
    (one) => one.kind !== 'call' || LOOKING.includes(context.domain.verbs.get(one.name)?.name ?? ''),
  );
  const aim = !onlyLooks ? aimAttachedTo(frame) : undefined;
  return aim ? [...steps, ...expectationOf(aim, context)] : steps;
}
