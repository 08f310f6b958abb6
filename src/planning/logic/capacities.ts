// Rules on what stands between things at any one time: how many a thing holds, and what two things share.

import type { Atom, Mention } from '../../english/frames/frame.js';
import { membersOf, mentionAs, ownerOf, subjectOf } from '../../english/frames/walk.js';
import { safeName } from '../../language/names.js';
import { type Declaration, type Expression, THING } from '../../language/tree.js';
import { conjuncts, subexpressions } from '../../language/walk.js';
import { isGeneric } from '../discourse/kinds.js';
import {
  applied,
  binary,
  bindFirstMentions,
  junction,
  likeliest,
  literal,
  named,
  placemarker,
} from '../expressions.js';
import { assignRoles } from '../roles.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { TextContext } from '../setting/text-context.js';
import { type Claim, isDenied, means, participantsOf } from '../uses/claims.js';
import { declarationAt } from './rule-parts.js';
import { termOf } from './terms.js';

/** What a verb leaves standing between two of its phrases, which a later step can undo: being assigned to, being inside. */
function lastingRelation(atom: Atom, holder: Mention, counted: Mention, context: TextContext): Expression | undefined {
  const [whole, part] = [holder, counted].map((one) => likeliest(termOf(one, context))) as [Expression, Expression];
  const thing = context.discourse.thingOf(holder);
  // In "a berth holds two yachts" the subject is a container. It is a holder only if it is a person, or does some step.
  const isSomeone =
    thing &&
    (context.discourse.ancestry(thing.type).includes('Person') ||
      context.stepEvents.some(({ things: [actors] }) => actors?.some(({ noun }) => noun === thing.noun)));
  if (atom.kind !== 'event' || (means(atom, 'holding') && !atom.passive))
    return (isSomeone || holder.pronoun) && atom.kind === 'event'
      ? applied('holds', [whole, part], atom.at)
      : applied('inside', [part, whole], atom.at);
  const { verb, parameters, fillers } = assignRoles(atom, context.domain);
  const termAs = (role: Expression): Expression | undefined => {
    const player = fillers[parameters.findIndex(({ name }) => role.kind === 'name' && name === role.name)];
    return player && likeliest(termOf(player, context));
  };
  const ensured = context.domain.verbs.get(verb)?.ensures;
  const link = (ensured ? conjuncts(ensured) : []).find(
    (one) => one.kind === 'apply' && one.args.length === 2 && one.args.every(termAs),
  );
  return link?.kind === 'apply'
    ? applied(
        link.name,
        link.args.flatMap((role) => termAs(role) ?? []),
        atom.at,
      )
    : undefined;
}

/** "A bay can hold only one trailer", "Every account has exactly one owner", "No one is assigned more than one order". */
export function capacity({ atom, links }: Claim, context: TextContext): Declaration[] | undefined {
  const mentions = [...participantsOf(atom), ...(atom.kind === 'state' ? membersOf(atom.value) : [])];
  const counted = mentions.find(({ count, partitive }) => count && !partitive);
  const holder = mentions.find((one) => one !== counted);
  const [bound] = counted?.count ?? [];
  const [whole, part] = [holder, counted].map((one) => context.discourse.thingOf(one));
  // "Takes more than one deposit" counts a step, where "takes two cars" says what fits.
  const isDone =
    (means(atom, 'obtaining') || (means(atom, 'staging') && !atom.marks.includes('at-once'))) &&
    matchingSteps({ ...atom, roles: atom.roles.filter(({ name }) => name === 'object') }, context.stepEvents, context)
      .length > 0;
  const isStanding =
    atom.kind !== 'event' || (means(atom, 'holding', 'associating') && !isDone) || atom.marks.includes('at-once');
  if (!counted || !holder || !bound || !whole || !part || links.length > 0 || !isStanding || atom.times)
    return undefined;
  const most = bound.value - Number(isDenied(atom) ? bound.operator !== '>' : bound.operator === '<');
  if (
    most === 1 &&
    !atom.modal &&
    isGeneric(holder) &&
    means(atom, 'having', 'associating') &&
    !means(atom, 'containing')
  )
    return [
      {
        kind: 'relation',
        ...declarationAt(atom.span),
        name: safeName(part.noun),
        types: [whole.type, part.type],
        single: true,
      },
    ];
  const link = lastingRelation(atom, holder, counted, context);
  if (!link) return undefined;
  const [name] = subexpressions(likeliest(termOf(counted, context))).flatMap((one) =>
    one.kind === 'name' ? [one.name] : [],
  );
  const count: Expression = {
    kind: 'count',
    pattern: bindFirstMentions(link, new Map([[name ?? '', part.type]])),
    span: atom.span,
  };
  const limit = binary('<=', count, literal({ value: most }, atom.span));
  const type = holder.pronoun ? THING : whole.type;
  return [
    {
      kind: 'constraint',
      ...declarationAt(atom.span),
      formula: isGeneric(holder) ? binary('implies', placemarker(whole.name, type, holder.span), limit) : limit,
    },
  ];
}

/** "The boss of a person must work for the same company": two things in one relation share a third. */
export function sharedValueConstraint({ atom }: Claim, context: TextContext): Declaration[] | undefined {
  const subject = subjectOf(atom);
  const owner = subject && ownerOf(subject);
  const role = atom.roles.find(({ filler }) =>
    membersOf(filler).some(({ modifiers }) => modifiers.some(({ senses }) => senses.includes('same'))),
  );
  const [one, other, third] = [owner, subject, mentionAs({ roles: role ? [role] : [] }, role?.name ?? '')].map(
    (mention) => context.discourse.thingOf(mention),
  );
  if (!one || !other || !third || !role || !owner || !isGeneric(owner) || atom.kind !== 'event') return undefined;
  const { at } = atom;
  const joins = safeName(`${atom.verb}s ${role.senses.length > 0 ? role.name : ''}`);
  const premise = [
    applied(safeName(other.noun), [placemarker(one.name, THING, at), placemarker(other.noun, other.type, at)], at),
    applied(joins, [named(one.name, at), placemarker(third.name, third.type, at)], at),
    applied(joins, [named(other.noun, at), placemarker(`other_${third.name}`, third.type, at)], at),
  ];
  const formula = binary(
    'implies',
    junction('and', premise) as Expression,
    binary('=', named(third.name, at), named(`other_${third.name}`, at)),
  );
  return [
    { kind: 'relation', ...declarationAt(atom.span), name: safeName(other.noun), types: [THING, THING], single: true },
    { kind: 'constraint', ...declarationAt(atom.span), formula },
  ];
}
