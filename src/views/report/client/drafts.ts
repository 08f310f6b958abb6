// The answers that the reader has given in the page. The browser keeps them until the document is compiled with them.
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Answer, Reading, SentenceReference } from '../../../compiler/answers/answer.js';
import { correctionOf, data, sentenceNamed } from './model.js';

/** What an entry is about. There is one draft at most for each subject. */
interface Subject extends SentenceReference {
  readonly phrase?: string;
  readonly accept?: string;
}

export interface Drafts {
  readonly answers: readonly Answer[];
  about(subject: Subject): Answer | undefined;
  /** Without an answer, it takes the draft back. */
  give(subject: Subject, answer?: Answer): void;
}

const keyOf = ({ sentence, occurrence, phrase, accept }: Subject): string =>
  JSON.stringify([sentence, occurrence, phrase, accept]);

/** A correction's words, whichever kind it is. */
const wordingOf = (reading: Reading | undefined): string => JSON.stringify(reading ?? {}, ['reads', 'spec', 'use']);

/** After a new compile, a question may be settled, a sentence gone, or a correction in force. */
function isStillOpen(answer: Answer): boolean {
  const isAbout = (subject: Subject): boolean => keyOf(subject) === keyOf(answer);
  if ('accept' in answer) return data.remarks.some((one) => one.severity !== 'note' && isAbout(one.acceptance));
  if ('means' in answer)
    return data.questions.some((one) => isAbout(one.reference) && one.options.some((it) => it.means === answer.means));
  const sentence = sentenceNamed(answer);
  return sentence !== undefined && wordingOf(correctionOf(sentence)) !== wordingOf(answer);
}

const STORAGE_KEY = `plainspec answers ${location.pathname}`;

/** A browser may refuse a page its storage. The reader is then warned before the answers are lost. */
function store(answers: readonly Answer[]): void {
  try {
    if (answers.length > 0) localStorage.setItem(STORAGE_KEY, JSON.stringify(answers));
    else localStorage.removeItem(STORAGE_KEY);
    window.onbeforeunload = null;
  } catch {
    window.onbeforeunload = answers.length > 0 ? (event) => event.preventDefault() : null;
  }
}

function stored(): Answer[] {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]').filter(isStillOpen);
  } catch {
    return [];
  }
}

export function useStoredDrafts(): Drafts {
  const [answers, setAnswers] = useState<readonly Answer[]>(stored);
  useEffect(() => {
    // Drafts that the document has been compiled with are deleted, or they would come back when their entry leaves the
    // answers file.
    store(stored());
    // The same report may be open in another tab.
    window.onstorage = ({ key }) => (key === STORAGE_KEY ? setAnswers(stored()) : undefined);
  }, []);
  return {
    answers,
    about: (subject) => answers.find((one) => keyOf(one) === keyOf(subject)),
    give(subject, answer) {
      const next = [...answers.filter((one) => keyOf(one) !== keyOf(subject)), ...(answer ? [answer] : [])];
      setAnswers(next);
      store(next);
    },
  };
}

export const Drafting = createContext<Drafts | undefined>(undefined);

export const useDrafts = (): Drafts => useContext(Drafting) as Drafts;
