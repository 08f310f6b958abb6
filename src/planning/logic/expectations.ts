// Stated purposes: "so that the guest has the key", "these steps ensure that the ledger is locked".
import type { Atom, Frame } from '../../english/frames/frame.js';
import { mainAtoms, mapMainAtoms, subjectOf } from '../../english/frames/walk.js';
import type { Body } from '../../language/tree.js';
import type { Scene } from '../setting/scene.js';
import { statement } from '../statements.js';
import { isStative, means } from '../uses/claims.js';
import { conditionOf } from './conditions.js';

/** Only a state can be expected: "so that the clerk can sign it" is a remark. */
const isState = (atom: Atom): boolean =>
  subjectOf(atom) !== undefined &&
  (!atom.modal || atom.modal === 'will') &&
  (isStative(atom) || (atom.kind === 'event' && atom.passive) || means(atom, 'obtaining'));

/** When it is to hold ("before the audit", "by Friday") does not change what is to hold. */
function timeless(frame: Frame): Frame {
  if (frame.kind === 'link') return timeless(frame.main);
  const isTime = ({ name, filler }: Atom['roles'][number]): boolean =>
    ['by', 'at', 'for'].includes(name) ||
    (name === 'actor' && filler.kind === 'mention' && filler.senses.includes('occasion'));
  return mapMainAtoms(frame, (atom) => ({ ...atom, roles: atom.roles.filter((role) => !isTime(role)) }));
}

export function expectationOf(goal: Frame, scene: Scene): Body {
  const atoms = mainAtoms(goal);
  const pattern =
    atoms.length > 0 && atoms.every(isState) ? conditionOf(timeless(goal), { ...scene, literal: true }) : undefined;
  return pattern && pattern.kind !== 'opaque' ? [statement(goal.span, { kind: 'expect', pattern })] : [];
}
