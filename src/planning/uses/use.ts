// What a claim is for.

import type { Atom } from '../../english/frames/frame.js';
import type { Domain } from '../../language/domain.js';
import type { Discourse } from '../discourse/discourse.js';
import type { Weights } from '../linear-model.js';
import type { Enumerations } from '../setting/enumerations.js';
import type { Crowd } from '../sharing/crowd.js';
import type { DeclarationForm } from './declaration-forms.js';
import type { RuleForm } from './rule-forms.js';

interface Reasoned {
  readonly reason: string;
  /** Where the model decided: what it saw, and how far it was from deciding the other way. */
  readonly signs?: readonly string[];
  readonly margin?: number;
}

export type Use = Reasoned &
  (
    | { readonly kind: 'step' | 'expectation' | 'commentary' }
    | { readonly kind: 'rule'; readonly form: RuleForm }
    | { readonly kind: 'declaration'; readonly form: DeclarationForm }
  );

export type Uses = ReadonlyMap<Atom, Use>;

export interface UseContext {
  readonly domain: Domain;
  readonly discourse: Discourse;
  readonly enumerations: Enumerations;
  readonly weights: Weights;
  readonly crowd: Crowd | undefined;
  /** The verbs that the text asserts. */
  readonly verbs: ReadonlySet<string>;
  /** Whether an event sends the reader to another section. */
  callsSection(atom: Atom): boolean;
}

export const stepUse = (reason: string): Use => ({ kind: 'step', reason });
export const commentaryUse = (reason: string): Use => ({ kind: 'commentary', reason });
