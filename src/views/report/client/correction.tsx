// A reader's corrections of how a sentence was read: the form that takes one, and how one is shown.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, Correction, SentenceReference } from '../../../compiler/answers/answer.js';
import type { Span } from '../../../source/span.js';
import { reveal } from '../../page/client/reveal.js';
import { Code } from './code.js';
import { useDrafts } from './drafts.js';
import { entryFor, sentenceNamed } from './model.js';
import { Place, Quote } from './place.js';

const KINDS = {
  none: 'Leave it as it is read',
  reads: 'Read other words in its place',
  spec: 'Give its statements',
  use: 'It asks for nothing',
} as const;

type Kind = keyof typeof KINDS;
type Texts = Readonly<Record<'reads' | 'spec', string>>;

const kindOf = (draft: Answer): Kind => ('reads' in draft ? 'reads' : 'spec' in draft ? 'spec' : 'use');

const unwrapped = ({ sentence }: SentenceReference): string => sentence.replace(/\s+/g, ' ');

/** A box that is empty, or a rewording that changes nothing, is no correction. */
function answerOf(subject: SentenceReference, kind: Kind, { reads, spec }: Texts): Correction | undefined {
  if (kind === 'use') return { ...subject, use: 'commentary' };
  if (kind === 'spec' && spec.trim()) return { ...subject, spec: spec.trim() };
  const isReworded = kind === 'reads' && reads.trim() && reads.trim() !== unwrapped(subject);
  return isReworded ? { ...subject, reads: reads.trim() } : undefined;
}

/** Each keystroke is kept, so nothing is lost when the selection moves on. */
export function CorrectionForm({ span }: { span: Span }): JSX.Element {
  const [{ about, give }, subject] = [useDrafts(), entryFor(span)];
  const draft = about(subject);
  const [picked, pick] = useState<Kind>('none');
  // The statements start empty: a sentence's present lines may be only part of a block, which would not parse.
  const [typed, setTyped] = useState<Texts>({ reads: unwrapped(subject), spec: '', ...draft });
  // With no draft, only a box that waits for its words stays open.
  const kind = draft ? kindOf(draft) : answerOf(subject, picked, typed) ? 'none' : picked;
  const change = (to: Kind, texts: Texts): void => {
    pick(to);
    setTyped(texts);
    give(subject, answerOf(subject, to, texts));
  };
  return (
    <div class="correction">
      <label>
        Misread?{' '}
        <select
          aria-label="Correction"
          autocomplete="off"
          value={kind}
          onChange={({ currentTarget }) => change(currentTarget.value as Kind, typed)}
        >
          {Object.entries(KINDS).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </label>
      {(kind === 'reads' || kind === 'spec') && (
        <textarea
          key={kind}
          ref={reveal}
          class={kind}
          aria-label={KINDS[kind]}
          autocomplete="off"
          spellcheck={kind === 'reads'}
          placeholder={kind === 'spec' ? 'Whole statements or declarations, as in a .pspec file' : undefined}
          rows={3}
          value={typed[kind]}
          onInput={({ currentTarget }) => change(kind, { ...typed, [kind]: currentTarget.value })}
        />
      )}
      {draft && <p class="faint">Kept for the download in Review.</p>}
    </div>
  );
}

export function CorrectionCard({ answer }: { answer: Correction }): JSX.Element | null {
  const [{ give }, span] = [useDrafts(), sentenceNamed(answer)];
  if (!span) return null;
  return (
    <article class="card">
      <header>
        <span class="chip note">correction</span> <Place span={span} />
      </header>
      <Quote span={span} />
      <p class="wording">
        {'reads' in answer && `Read as “${answer.reads}”`}
        {'spec' in answer && <Code>{answer.spec}</Code>}
        {'use' in answer && 'It asks for nothing.'}
      </p>
      <button type="button" class="place" onClick={() => give(answer)}>
        Take it back
      </button>
    </article>
  );
}
