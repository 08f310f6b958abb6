// Why the selected words were read as they were.
import type { JSX } from 'preact';
import { capitalised, headline, STATUS, TONES } from '../../../compiler/wording.js';
import type { Decision } from '../../../meta/evaluation.js';
import type { SentenceResult } from '../../../planning/emit/sentences.js';
import type { SentenceUse } from '../../../planning/emit/signs.js';
import { contains, excerpt, sameSpan } from '../../../source/span.js';
import { Code } from './code.js';
import { CorrectionForm } from './correction.js';
import {
  correctionOf,
  data,
  decisions,
  findings,
  isUnread,
  nameOf,
  type Selection,
  sentences,
  text,
  thingIndex,
  things,
  useSelect,
} from './model.js';
import { Place, Quote } from './place.js';

const USES: Readonly<Record<SentenceUse, string>> = {
  step: 'This sentence is a step',
  declaration: 'This sentence declares something',
  expectation: 'This sentence states a purpose',
  commentary: 'This sentence is commentary, and was left alone',
  'not-understood': 'This sentence was not understood',
};

const RUNNERS_UP: Readonly<Record<SentenceUse, string>> = {
  step: 'a step',
  declaration: 'a declaration',
  expectation: 'a purpose',
  commentary: 'commentary',
  'not-understood': 'unreadable',
};

function Candidate({ thing, verdict, reason, rule, at }: Decision['candidates'][number]): JSX.Element {
  return (
    <li>
      <b data-thing={thingIndex.get(thing)}>{nameOf(thing)}</b> <span class={`chip ${TONES[verdict]}`}>{verdict}</span>{' '}
      {rule && <code class="faint">{rule}</code>}
      <p>
        {reason} {at && <Place span={at} />}
      </p>
      {at && <Quote span={at} />}
    </li>
  );
}

function Reasons(decision: Decision): JSX.Element {
  return (
    <>
      <h3>{headline({ text }, decision, nameOf)}</h3>
      <p class="faint">{STATUS[decision.status]}</p>
      <ol class="candidates">{decision.candidates.map(Candidate)}</ol>
    </>
  );
}

function Reading({ sentence, index }: { sentence: SentenceResult; index: number | undefined }): JSX.Element {
  const { span, use, sure, reason, runnerUp, requirement } = sentence;
  const own = data.lines.filter((line) => line.sentence === index && !line.isComment);
  const unread = findings.filter((one) => isUnread(one) && contains(span, one.span));
  return (
    <>
      <h3>
        {requirement && `${requirement}: `}
        {USES[use]}
      </h3>
      <p class="reason">
        <span class={`chip ${sure ? 'good' : 'warning'}`}>{sure ? 'sure' : 'not sure'}</span>{' '}
        {correctionOf(span) && (
          <>
            <span class="chip note">corrected</span>{' '}
          </>
        )}
        {reason && `${capitalised(reason)}. `}
        {runnerUp && `It could also be ${RUNNERS_UP[runnerUp]}.`}
      </p>
      {unread.map((one) => (
        <p key={one.span.start}>
          Not read: <span class="unread">{excerpt(text, one.span)}</span>
        </p>
      ))}
      {own.map((line, i) => (
        <p key={i}>
          <Code>{line.text.trim()}</Code>
        </p>
      ))}
    </>
  );
}

function about(selection: Selection): JSX.Element | undefined {
  const [decision, thing, sentence] = [
    decisions[selection.decision ?? -1],
    things[selection.thing ?? -1],
    sentences[selection.sentence ?? -1],
  ];
  if (decision) return <>{decisions.filter(({ span }) => sameSpan(span, decision.span)).map(Reasons)}</>;
  if (thing) {
    return (
      <>
        <h3>{thing.name}</h3>
        <p>
          <Code>{`${thing.id}: ${thing.type}`}</Code>
        </p>
        <p>
          {thing.mentions.map((span) => (
            <>
              <Place span={span} to={{ span, thing: selection.thing }} />{' '}
            </>
          ))}
        </p>
      </>
    );
  }
  return sentence && <Reading sentence={sentence} index={selection.sentence} />;
}

export function Inspector({ selection }: { selection: Selection }): JSX.Element {
  const [select, content] = [useSelect(), about(selection)];
  const sentence = sentences[selection.sentence ?? -1];
  return (
    <aside class={`scrolls inspector ${content ? '' : 'idle'}`} aria-label="Selection" aria-live="polite">
      {content && (
        <button type="button" class="close" aria-label="Clear the selection" onClick={() => select({})}>
          ×
        </button>
      )}
      {content ?? (
        <p class="faint">
          Click a sentence to see what it became or to correct it, or a reference to see what else it could have meant.
          The arrow keys work too.
        </p>
      )}
      {sentence && <CorrectionForm key={selection.sentence} span={sentence.span} />}
    </aside>
  );
}
