// Which routine an event calls, and which of its phrases plays which role.

import type { Event, Role, RoleFiller } from '../english/frames/frame.js';
import { membersOf, roleOf } from '../english/frames/walk.js';
import { NOUNS } from '../english/lexicon/senses.js';
import type { Domain } from '../language/domain.js';
import { safeName } from '../language/names.js';
import { type Parameter, THING } from '../language/tree.js';
import { means } from './uses/claims.js';

export interface RoleAssignment {
  readonly verb: string;
  readonly parameters: readonly Parameter[];
  /** By parameter; undefined where the event does not say. */
  readonly fillers: readonly (RoleFiller | undefined)[];
  /** The roles that no parameter takes. */
  readonly rest: readonly Role[];
}

const parameter = (name: string, optional: boolean): Parameter => ({
  name,
  type: THING,
  optional,
  span: { start: 0, end: 0 },
});

/** Those of a verb that no domain lists. */
export const PLAIN_PARAMETERS: readonly Parameter[] = [
  parameter('actor', false),
  parameter('object', true),
  parameter('recipient', true),
];

export const isTime = (filler: RoleFiller, { nouns }: Domain): boolean =>
  membersOf(filler).some(
    ({ noun, senses }) => nouns.get(noun) === 'Time' || senses.includes('moment') || /^\d/.test(noun),
  );

/** A time, a means or a number: it says when or how, and names no participant. */
export function isManner({ name, senses, filler }: Role, domain: Domain): boolean {
  const [mention] = membersOf(filler);
  if (!mention || mention.adjectival || senses.includes('manner') || name === 'list') return true;
  return senses.length > 0 && isTime(filler, domain);
}

/** "Sent by email" has a means, where "sent by billing" has a doer. */
function isMeans({ filler }: Role, event: Event, { nouns }: Domain): boolean {
  const [mention] = membersOf(filler);
  if (!event.passive || !mention) return false;
  const isBare =
    mention.determiner === 'bare' &&
    !mention.proper &&
    !mention.pronoun &&
    !mention.plural &&
    (mention.modifiers.length === 0 ||
      [mention.noun, ...mention.modifiers.map(({ word }) => word)].some((word) => NOUNS.of(word).includes('channel')));
  const type = nouns.get(mention.noun);
  return (
    type === 'Time' || mention.senses.includes('occasion') || (isBare && type !== 'Person' && type !== 'Organisation')
  );
}

/** The verb, with the preposition or the "back" that belongs to it: "looks for", "takes out of". */
function verbOf(event: Event, domain: Domain): { verb: string; consumed?: Role } {
  const stem = safeName(event.verb);
  const base = event.marks.includes('back') && domain.verbs.has(`${stem}_back`) ? `${stem}_back` : stem;
  const next = event.roles.find(({ span, senses }) => span.start > event.at.start && senses.length > 0);
  // "Logs into the portal" is logging in.
  if (
    next?.senses.includes('inside') &&
    !roleOf(event, 'object') &&
    domain.verbs.get(`${base}_in`)?.parameters.length === 1
  )
    return { verb: `${base}_in` };
  const completed = next && `${base}_${safeName(next.name)}`;
  if (completed && !roleOf(event, 'object') && domain.verbs.has(completed)) return { verb: completed, consumed: next };
  const isOut =
    event.roles.some(({ senses }) => senses.includes('source')) &&
    domain.verbs.get(`${base}_out`)?.name === `${base}_out`;
  return { verb: isOut && domain.verbs.get(`${base}_out`)?.requires ? `${base}_out` : base };
}

const marks = ({ name }: Parameter, role: Role): boolean =>
  (role.senses as readonly string[]).includes(name) || name === safeName(role.name);

export function assignRoles(event: Event, domain: Domain): RoleAssignment {
  const { verb, consumed } = verbOf(event, domain);
  const parameters = domain.verbs.get(verb)?.parameters ?? PLAIN_PARAMETERS;
  const fillers: (RoleFiller | undefined)[] = parameters.map(() => undefined);
  const fill = (at: number, { filler }: Role): boolean => {
    if (at < 0 || at >= fillers.length || fillers[at] || filler.kind === 'measure') return false;
    fillers[at] = filler;
    return true;
  };
  const place = (name: string): number => parameters.findIndex((one, i) => i > 0 && one.name === name);
  const [actor, recipient] = [roleOf(event, 'actor'), roleOf(event, 'recipient')];
  const object = roleOf(event, 'object') ?? consumed;
  const isFlow = membersOf(actor?.filler).some(({ senses }) => senses.includes('process')) && !event.passive;
  const rest: Role[] = [];
  if (actor && !isFlow && (isMeans(actor, event, domain) || !fill(0, actor)))
    rest.push({ ...actor, name: 'by', senses: ['manner'] });
  if (recipient && !fill(place('recipient'), recipient) && (object || !fill(1, recipient)))
    rest.push({ ...recipient, name: 'to' });
  if (object && !fill(place('object'), object) && !fill(1, object) && !fill(2, object))
    rest.push({ ...object, name: object.filler.kind === 'measure' ? 'amount' : 'on' });
  // In "informs the clerk of the delay", the delay hangs on the clerk.
  const topics =
    place('topic') < 0
      ? []
      : membersOf(object?.filler).flatMap(({ attachments }) => attachments.filter(({ name }) => name === 'of'));
  const inner = event.passive
    ? membersOf(object?.filler).flatMap(({ attachments }) => attachments.filter(({ name }) => name === 'for'))
    : [];
  for (const role of [...event.roles.filter((one) => ![actor, recipient, object].includes(one)), ...topics]) {
    const follows = role.span.start > event.at.start && !isManner(role, domain);
    // The "out" of "takes it out of the safe" went to the verb.
    const isSource = role.name === 'of' && verb.endsWith('_out');
    const named = parameters.findIndex(
      (one, i) => i > 0 && !fillers[i] && (marks(one, role) || (isSource && one.name === 'source')),
    );
    const isPlaced =
      follows &&
      (fill(named, role) ||
        (!event.content &&
          role.senses.includes('object') &&
          !(role.name === 'with' && means(event, 'leaving', 'arriving', 'asking')) &&
          fill(place('object'), role)));
    if (!isPlaced && !topics.includes(role)) rest.push(role);
  }
  return {
    verb,
    parameters,
    fillers,
    rest: [...rest, ...inner.filter(({ filler }) => membersOf(filler).some(({ determiner }) => determiner === 'each'))],
  };
}
