// What the search has to tell the author: the winner's violations, its doubts, and its own limits.
import type { Finding } from '../source/finding.js';
import { excerpt, type Span } from '../source/span.js';
import { uniqueBy } from './collections.js';
import type { Choice } from './decisions.js';
import type { Penalty } from './search/trial.js';
import { SEVERITIES } from './weights.js';
import { listed, termWords } from './words.js';

/** A step gets one finding, the gravest. */
export function violationsAmong(penalties: readonly Penalty[]): Finding[] {
  const reported = penalties.flatMap((penalty) => {
    const severity = SEVERITIES[penalty.gravity];
    return severity ? [{ code: penalty.code, severity, ...penalty.tell() }] : [];
  });
  return uniqueBy(reported, ({ span }) => `${span.start} ${span.end}`);
}

export function doubtsAbout({ question: { hole, kind }, status, meaning, losers }: Choice, text: string): Finding[] {
  const { span } = hole;
  const words = `"${excerpt(text, span)}"`;
  if (kind === 'pronoun' && status === 'only' && hole.candidates.length === 0) {
    const message = `${words} refers to nothing that has been mentioned, so a reader has to guess`;
    return [
      {
        code: 'dangling-reference',
        severity: 'warning',
        message,
        span,
        hint: `name the person or thing in place of ${words}.`,
      },
    ];
  }
  const rivals = losers.filter(({ close }) => close).map(({ term }) => term);
  if (status !== 'preferred' || kind === 'omitted' || rivals.length === 0) return [];
  return [
    {
      code: 'ambiguous-reference',
      severity: 'warning',
      message: `${words} could mean ${listed([meaning, ...rivals].map(termWords), 'or')}, and the steps make sense either way`,
      span,
      label: `taken to mean ${termWords(meaning)}`,
      related: rivals.map((rival) => ({ span: rival.span, message: `it could also mean ${termWords(rival)}` })),
      hint: `write "${termWords(meaning)}" if that is what is meant.`,
    },
  ];
}

/** It matters most when a fault is reported, since a reading that was not tried might be free of it. */
export const searchLimit = (span: Span, isFaulty: boolean): Finding => ({
  code: 'search-limit',
  severity: isFaulty ? 'warning' : 'note',
  message: 'too many references depend on each other to try every reading, so this one is only the best that was found',
  span,
  hint: 'name the thing in place of some of the pronouns from here on.',
});

/** The paper's verdict on a text that has no well-formed reading. */
export const unintelligible = ({ span }: Finding): Finding => ({
  code: 'unintelligible',
  severity: 'error',
  message: 'no reading of this text is free of faults',
  span,
  hint: 'mend the other errors, beginning with the one here.',
});
