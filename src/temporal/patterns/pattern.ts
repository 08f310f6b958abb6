// The specification patterns of Dwyer, Avrunin and Corbett, with their scopes and their wording.
import { type Composite, isPlain, printComposite } from './composite.js';

export type Slot = 'P' | 'Q' | 'S' | 'Z' | 'L' | 'R';

interface Entry {
  /** In the order in which they happen when all goes well. */
  readonly slots: readonly Slot[];
  readonly wording: string;
  readonly takesComposites?: true;
}

const KINDS = {
  absence: { slots: ['P'], wording: 'P never occurs', takesComposites: true },
  existence: { slots: ['P'], wording: 'P occurs', takesComposites: true },
  'bounded-existence': { slots: ['P'], wording: 'P holds in at most N unbroken stretches' },
  universality: { slots: ['P'], wording: 'P holds at every moment', takesComposites: true },
  precedence: { slots: ['Q', 'P'], wording: 'P does not occur before Q has', takesComposites: true },
  response: { slots: ['P', 'Q'], wording: 'each P is followed by Q', takesComposites: true },
  'precedence-chain-2-1': { slots: ['Q', 'S', 'P'], wording: 'P does not occur before Q and then S have' },
  'precedence-chain-1-2': { slots: ['Q', 'P', 'S'], wording: 'P and then S do not occur before Q has' },
  'response-chain-2-1': { slots: ['P', 'S', 'Q'], wording: 'each P and then S is followed by Q' },
  'response-chain-1-2': { slots: ['P', 'Q', 'S'], wording: 'each P is followed by Q and then S' },
  'constrained-chain': {
    slots: ['P', 'Q', 'S', 'Z'],
    wording: 'each P is followed by Q and then S, with no Z between',
  },
} satisfies Record<string, Entry>;

const EXTENTS = {
  global: { slots: [], wording: 'Over the whole trace' },
  before: { slots: ['R'], wording: 'Before the first R, if there is one' },
  after: { slots: ['L'], wording: 'From the first L on' },
  between: { slots: ['L', 'R'], wording: 'From each L to the next R, if there is one' },
  'after-until': { slots: ['L', 'R'], wording: 'From each L to the next R, or for ever if there is none' },
} satisfies Record<string, Entry>;

export type Kind = keyof typeof KINDS;
export type Scope = keyof typeof EXTENTS;

export const PATTERNS: Readonly<Record<Kind, Entry>> = KINDS;
export const SCOPES: Readonly<Record<Scope, Entry>> = EXTENTS;

export interface Pattern extends Readonly<Record<Slot, Composite>> {
  readonly kind: Kind;
  readonly scope: Scope;
  /** The N of bounded existence. */
  readonly bound: number;
}

export const slotsOf = ({ kind, scope }: Pick<Pattern, 'kind' | 'scope'>): Slot[] => [
  ...PATTERNS[kind].slots,
  ...SCOPES[scope].slots,
];

/** A plain proposition counts as preceding one in the same state. A composite must have ended before. */
export const precedesStrictly = ({ P, Q }: Pattern): boolean => !isPlain(P) || !isPlain(Q);

export const wordingOf = (pattern: Pattern): string =>
  `${SCOPES[pattern.scope].wording}, ${PATTERNS[pattern.kind].wording}.`.replace(/\b[PQSZLRN]\b/g, (slot) =>
    slot === 'N' ? String(pattern.bound) : printComposite(pattern[slot as Slot]),
  );
