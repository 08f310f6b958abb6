// One verb that serves for two steps: "puts the key in the safe and the slip in the drawer".

import { type Idiom, withoutRoles } from './liftings.js';
import { roleFor, roleOf } from './walk.js';

/** "Puts the key in the safe and the slip in the drawer" is two steps with one verb. */
export const gapping: Idiom = (atom) => {
  const [object, first, second] = atom.roles.slice(atom.roles.findIndex(({ name }) => name === 'object'));
  if (atom.kind !== 'event' || object?.name !== 'object' || first?.filler.kind !== 'coordination' || !second)
    return undefined;
  const [place, thing, ...more] = first.filler.members;
  const isParallel =
    first.name === second.name || (first.senses.includes('inside') && second.senses.includes('inside'));
  if (!place || !thing || more.length > 0 || !isParallel || first.filler.conjunction !== 'and') return undefined;
  const rest = withoutRoles(atom.roles, object, first, second);
  const operands = [
    { ...atom, roles: [...rest, object, { ...first, filler: place }] },
    { ...atom, roles: [...rest, roleFor('object', thing), second] },
  ];
  return { kind: 'and', operands, span: atom.span, text: atom.text, logical: atom.logical };
};

/** "Gives the ranger a map and the guide a compass" is two steps with one verb. */
export const gappedGiving: Idiom = (atom) => {
  const [recipient, object, last] = [roleOf(atom, 'recipient'), roleOf(atom, 'object'), roleOf(atom, 'amount')];
  const [thing, other, ...more] = object?.filler.kind === 'coordination' ? object.filler.members : [];
  if (!recipient || !thing || !other || more.length > 0 || last?.filler.kind !== 'mention') return undefined;
  const rest = withoutRoles(atom.roles, recipient, object, last);
  const operands = [
    { ...atom, roles: [...rest, recipient, roleFor('object', thing)] },
    { ...atom, roles: [...rest, roleFor('recipient', other), roleFor('object', last.filler)] },
  ];
  return { kind: 'and', operands, span: atom.span, text: atom.text, logical: atom.logical };
};
