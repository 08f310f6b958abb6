// Who answers: the author at a terminal, or a program of theirs.
import type { Meaning, Reading } from '../../compiler/answers/answer.js';
import type { Unsure } from '../../compiler/answers/unsure.js';
import type { Question } from '../../compiler/questions.js';

export type Reply<Given> = Given | 'skip' | 'stop';

/** `json` is the question as a program sees it. */
export interface Respondent {
  choose(question: Question, json: object): Promise<Reply<Pick<Meaning, 'means' | 'by'>>>;
  /** `draft` is the reading that was last offered for this sentence, and not kept. */
  correct(unsure: Unsure, json: object, draft?: Reading): Promise<Reply<Reading>>;
  /** Whether to keep a reading, now that it is known what it gives. */
  approve(outcome: { readonly sure: boolean; readonly use: string }): Promise<Reply<'keep' | 'again'>>;
}
