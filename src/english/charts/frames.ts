// The frames that every way of speaking of states comes down to.
import type { Span } from '../../source/span.js';
import type { Atom, Event, Frame, Marker, Mention, Role, RoleFiller, State, Wording } from '../frames/frame.js';
import { PLAINLY } from '../frames/stand-ins.js';
import { membersOf, roleFor } from '../frames/walk.js';
import type { StateName } from './slots.js';

/** The words that a frame stands for. */
export type SourceWords = Pick<Wording, 'span' | 'text'>;

const stateMention = ({ words, span }: StateName): Mention => ({
  kind: 'mention',
  span,
  text: words,
  logical: false,
  at: span,
  word: 'state',
  noun: 'state',
  senses: ['state'],
  determiner: 'bare',
  modifiers: [],
  suffix: [words],
  plural: false,
  proper: false,
  adjectival: true,
  attachments: [],
  restrictions: [],
  sequels: [],
  remarks: [],
});

function fillerOf(names: readonly StateName[]): RoleFiller | undefined {
  const members = names.map(stateMention);
  const [first, second] = members;
  return second && first
    ? { span: first.span, text: first.text, logical: false, kind: 'coordination', conjunction: 'or', members }
    : first;
}

export function statesAs(name: string, names: readonly StateName[]): Role[] {
  const filler = fillerOf(names);
  return filler ? [roleFor(name, filler)] : [];
}

const isChartedName = ({ adjectival, senses, suffix }: Mention): boolean =>
  adjectival === true && senses.includes('state') && suffix.length > 0;

const hasChartedName = (filler: RoleFiller | undefined): boolean => membersOf(filler).some(isChartedName);

/** The names in a filler that the reader of charts made. */
export const chartedNames = (filler: RoleFiller | undefined): string[] =>
  membersOf(filler)
    .filter(isChartedName)
    .flatMap(({ suffix }) => suffix);

export const isCharted = (atom: Atom): boolean =>
  atom.roles.some(({ filler }) => hasChartedName(filler)) || (atom.kind === 'state' && hasChartedName(atom.value));

/** "It is in one of these states" */
export function stateIn(names: readonly StateName[], { span, text }: SourceWords): State {
  const value = fillerOf(names);
  return {
    kind: 'state',
    span,
    text,
    logical: false,
    ...PLAINLY,
    at: span,
    roles: [],
    predicate: 'in',
    senses: [],
    ...(value && { value }),
  };
}

export const changeEvent = (roles: readonly Role[], at: Span, { span, text }: SourceWords): Event => ({
  kind: 'event',
  span,
  text,
  logical: false,
  ...PLAINLY,
  at,
  verb: 'change',
  senses: ['changing'],
  passive: false,
  roles,
});

export const underLink = (marker: Marker, subordinate: Frame, main: Frame): Frame => ({
  kind: 'link',
  span: main.span,
  text: main.text,
  logical: true,
  marker,
  fronted: true,
  main,
  subordinate,
});
