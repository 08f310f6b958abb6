// What planning knows while it goes through a document.
import type { Passage } from '../documents/document.js';
import type { Clause } from '../english/clauses/clause.js';
import type { Grammar } from '../english/clauses/read.js';
import type { Declaration, Expression, Name, Parameter, Statement, StatementBase } from '../language/tree.js';
import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';
import type { Discourse, Terms } from './references/discourse.js';
import type { Vocabulary } from './vocabulary.js';

/** A procedure that the text defines, and that its steps can call. */
export interface Callable {
  readonly name: string;
  readonly roles: readonly Parameter['name'][];
}

/** A step of the current section, which a later sentence may look back to. */
export interface Deed {
  readonly id: number;
  readonly verb: string;
  /** The likeliest names of its stated actor and its object, and that object's noun. */
  readonly actor?: string;
  readonly object?: string;
  readonly noun?: string;
}

export type Use = 'step' | 'declaration' | 'expectation' | 'commentary' | 'not-understood';

export interface Sentence {
  readonly span: Span;
  readonly use: Use;
  /** The identifier of the requirement that it belongs to. */
  readonly requirement?: string;
}

/** How a passage speaks: it tells what happens, gives orders, or only gives background. */
export type Voice = 'narrating' | 'instructing' | 'explaining';

/** Where the reading stands. */
export interface Open {
  sentence?: Passage;
  /** What the sentence before left to be answered. */
  question?: Expression | undefined;
  /** The step numbers that no statement has taken yet. */
  readonly labels: Statement[];
  /** The sentence is in a list, and in a numbered one. */
  listed?: boolean;
  numbered?: boolean;
}

/** "The pump changes from IDLE to RUNNING when…" */
export interface Transition {
  readonly subject: Name;
  readonly from: Name;
  readonly to: Name;
  readonly verb: Span;
  readonly condition: Expression | undefined;
  readonly sentence: Passage;
}

export interface Context {
  readonly text: string;
  readonly vocabulary: Vocabulary;
  readonly discourse: Discourse;
  readonly terms: Terms;
  readonly grammar: Grammar;
  /** By the words of a title, or by the verb of a "To X, …". */
  readonly callables: ReadonlyMap<string, Callable>;
  /** The names that no further procedure may have. */
  readonly names: Set<string>;
  /** The procedure that is being read. */
  readonly procedure: string;

  readonly open: Open;
  readonly voice: Voice;
  readonly transitions: Transition[];
  readonly sentences: Sentence[];
  readonly nextId: () => number;
  readonly deeds: Deed[];
  /** The label that each statement needs, because a step goes back to it. */
  readonly targets: Map<number, string>;
  readonly doubtful: Set<number>;
  readonly declarations: Declaration[];
  readonly findings: Finding[];
}

type Particulars<S> = S extends Statement ? Omit<S, keyof StatementBase> & Partial<Pick<S, 'annotations'>> : never;

export const statement = <P extends Particulars<Statement>>(
  context: Context,
  span: Span,
  particulars: P,
): P & StatementBase => ({
  id: context.nextId(),
  span,
  comments: [],
  annotations: [],
  ...particulars,
});

/** Whether a phrase of a clause names the flow of work itself: "the process", "this use case". */
export function isProcess(phrase: Clause['subject'], { vocabulary }: Context): boolean {
  if (!phrase || phrase.pronoun) return false;
  const words = [...phrase.modifiers, phrase.head].map(({ lemma }) => lemma);
  const [last = '', before = ''] = words.toReversed();
  const isFlow = (noun: string): boolean =>
    vocabulary.domain.nouns.get(noun) === 'Process' &&
    /^(process|procedure|workflow|flow|routine|scenario|subprocess)$/.test(noun);
  return (
    isFlow(last) || (before === 'use' && last === 'case') || (isFlow(before) && /^(instance|path|flow)$/.test(last))
  );
}

/** Words of the current sentence as a reader sees them, without their markup. */
export function quote({ start, end }: Span, { open: { sentence } }: Context): string {
  const starts = Array.from(sentence?.starts ?? []);
  return (
    sentence?.text.slice(
      starts.findIndex((at) => at >= start),
      starts.findLastIndex((at) => at < end) + 1,
    ) ?? ''
  );
}
