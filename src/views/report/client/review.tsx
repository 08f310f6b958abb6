// Findings and questions in order of weight, and the reader's answers and corrections.
// No input is filled in again by the browser after Back, since it would then be ticked without being a draft.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Answer, appended, isCorrection } from '../../../compiler/answers/answer.js';
import type { Question } from '../../../compiler/questions.js';
import { capitalised } from '../../../compiler/wording.js';
import { counted } from '../../../source/counted.js';
import { sameSpan } from '../../../source/span.js';
import type { ReportData } from '../data.js';
import { Code } from './code.js';
import { CorrectionCard } from './correction.js';
import { useDrafts } from './drafts.js';
import { data, decided, decisions } from './model.js';
import { Place, Quote } from './place.js';

type Remark = ReportData['remarks'][number];

const MOST_STATEMENTS = 2;
const PAGE = 50;

function QuestionCard({ reference, span, options }: Question): JSX.Element {
  const { about, give } = useDrafts();
  const answer = about(reference);
  const decision = decided(decisions.findIndex((one) => sameSpan(one.span, span)));
  return (
    <article class="card">
      <header>
        <span class="chip warning">question</span> <Place span={span} to={decision} />
      </header>
      <fieldset>
        <legend>What does “{reference.phrase}” mean?</legend>
        <Quote span={span} />
        {options.map(({ means, current, statements }) => (
          <label key={means} class="option">
            <input
              type="radio"
              autocomplete="off"
              name={`q${span.start}`}
              checked={answer !== undefined && 'means' in answer && answer.means === means}
              onChange={() => give(reference, { ...reference, means })}
            />
            <span>
              {means} {current && <span class="faint">(as read now)</span>}
              {statements.slice(0, MOST_STATEMENTS).map((one, i) => (
                <Code key={i}>{one}</Code>
              ))}
              {statements.length > MOST_STATEMENTS && (
                <span class="faint">and {counted(statements.length - MOST_STATEMENTS, 'more statement')}</span>
              )}
            </span>
          </label>
        ))}
      </fieldset>
      {answer && (
        <button type="button" class="place" onClick={() => give(reference)}>
          Leave it open
        </button>
      )}
    </article>
  );
}

function RemarkCard({ severity, code, span, message, related = [], hint, acceptance }: Remark): JSX.Element {
  const { about, give } = useDrafts();
  const answer = about(acceptance);
  return (
    <article class="card">
      <header>
        <span class={`chip ${severity}`}>{severity}</span> <code class="faint">{code}</code> <Place span={span} />
      </header>
      <h3>{capitalised(message)}</h3>
      {related.map((one, i) => (
        <p key={i}>
          {capitalised(one.message)} <Place span={one.span} />
        </p>
      ))}
      {hint && <p class="faint">{capitalised(hint)}</p>}
      {severity !== 'note' && (
        <label class="faint">
          <input
            type="checkbox"
            autocomplete="off"
            checked={answer !== undefined}
            onChange={() => give(acceptance, answer ? undefined : acceptance)}
          />{' '}
          Accept as it is
        </label>
      )}
    </article>
  );
}

function download(answers: readonly Answer[]): void {
  const file = new Blob([appended(data.answers.text, answers)], { type: 'application/yaml' });
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: data.answers.name }).click();
}

const isError = ({ severity }: Remark): boolean => severity === 'error';

export const ITEMS = [
  ...data.remarks.filter(isError),
  ...data.questions,
  ...data.remarks.filter((one) => !isError(one)),
];

export function Review(): JSX.Element {
  const { answers } = useDrafts();
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <div class="scrolls cards">
        {answers.filter(isCorrection).map((answer, i) => (
          <CorrectionCard key={i} answer={answer} />
        ))}
        {ITEMS.length === 0 && <p class="card good">No findings, and no open questions.</p>}
        {ITEMS.slice(0, shown).map((item, i) =>
          'options' in item ? <QuestionCard key={i} {...item} /> : <RemarkCard key={i} {...item} />,
        )}
        {ITEMS.length > shown && (
          <button type="button" onClick={() => setShown(shown + PAGE)}>
            Show more ({ITEMS.length - shown} left)
          </button>
        )}
      </div>
      {answers.length > 0 && (
        <footer>
          <button type="button" class="primary" onClick={() => download(answers)}>
            Download {counted(answers.length, 'answer')}
          </button>
          Put {data.answers.name} beside the document, and compile again.
        </footer>
      )}
    </>
  );
}
