// How decisions are put into words, alike in the terminal and in the report.

import type { Decision } from '../meta/evaluation.js';
import { excerpt } from '../source/span.js';
import type { Result } from './result.js';
import { spoken } from './words.js';

export const STATUS: Record<Decision['status'], string> = {
  only: 'the only candidate',
  forced: 'forced: no other candidate works as well',
  preferred: 'preferred: another candidate would also work',
  any: 'any candidate would do',
  answered: 'answered',
};

/** The word that brings in each of the library's roles. Any other role is named by its own word. */
export const PREPOSITIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({ actor: 'by', object: '', recipient: 'to', source: 'from', place: 'in', topic: 'about' }),
);

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** From a name in the specification to words. */
export type Names = (id: string) => string;

/** A thing keeps capitals such as those of "HR" and "AddressBook", but not the one that starts a sentence. */
export function namesIn({ text, things }: Pick<Result, 'text' | 'things'>): Names {
  const names = new Map(
    things.map(({ id, name, mentions }) => {
      const written = mentions.flatMap((span) => excerpt(text, span).match(/\p{L}[\p{L}\d&]*\p{Lu}[\p{L}\d]*/gu) ?? []);
      return [id, name.replace(/\S+/g, (word) => written.find((one) => one.toLowerCase() === word) ?? word)];
    }),
  );
  return (id) => names.get(id) ?? spoken(id);
}

export const TONES = { chosen: 'good', rejected: 'error', possible: 'warning', implausible: 'dim' } as const;

export const chosenIn = ({ candidates }: Decision): string | undefined =>
  candidates.find(({ verdict }) => verdict === 'chosen')?.thing;

/** The question and its answer, such as `"it" means form`. */
export function headline({ text }: Pick<Result, 'text'>, decision: Decision, named: Names = String): string {
  const words = `"${excerpt(text, decision.span)}"`;
  const chosen = named(chosenIn(decision) ?? 'nothing that the text mentions');
  if (decision.kind === 'omitted') return `${words} leaves out ${chosen}`;
  return `${words} ${decision.kind === 'conversion' ? 'stands for' : 'means'} ${chosen}`;
}
