import type { Change, Differences, DiffVerdict, Excerpt } from '../../analyses/specification.js';
import { inert } from '../../source/inert.js';
import { Lines } from '../../source/position.js';
import type { QuotedText } from '../../source/quotation.js';
import { placeOf } from '../terminal/findings.js';
import type { Paint } from '../terminal/style.js';
import { storyOf } from '../trace/story.js';
import { showStoryStep, showSummary, showTrace } from '../trace/terminal.js';

export type Versions = Readonly<Record<'old' | 'new', QuotedText>>;

function showChange(change: Change, versions: Versions, paint: Paint): string[] {
  const side = (which: 'old' | 'new', excerpt: Excerpt | undefined): string[] => {
    if (!excerpt) return [];
    const { file, text } = versions[which];
    const sign = which === 'old' ? paint('error', '-') : paint('good', '+');
    const place = paint('dim', placeOf(file, new Lines(text), excerpt.span));
    const reading = excerpt.sentence.includes(excerpt.spec) ? [] : [`      ${paint('dim', inert(excerpt.spec))}`];
    return [`  ${sign} ${place} ${inert(excerpt.sentence)}`, ...reading];
  };
  const noun = change.kind === 'unread' ? 'words that were not understood' : change.kind;
  return [paint('bold', `${change.change} ${noun}`), ...side('old', change.old), ...side('new', change.new), ''];
}

/** The run of a section has no state but the answers that it takes for granted. */
function showSectionRun(verdict: DiffVerdict, telling: QuotedText, paint: Paint): string[] {
  const story = storyOf(verdict, telling);
  return story.flatMap((entry, i) => {
    const given = Object.entries(entry.state)
      .filter(([question, answer]) => story[i - 1]?.state[question] !== answer)
      .map(([question, answer]) =>
        typeof answer === 'boolean' ? `${answer ? '' : 'not '}${question}` : `${question} = ${answer}`,
      );
    const lines = showStoryStep({ ...entry, changes: [] }, i + 1, story[i - 1], paint);
    return given.length > 0
      ? lines.with(-1, `${lines.at(-1)}${paint('dim', `  given ${inert(given.join(', '))}`)}`)
      : lines;
  });
}

function showRun(verdict: DiffVerdict, versions: Versions, paint: Paint): string[] {
  if (!verdict.only) return [];
  const telling = versions[verdict.only];
  const heading = paint('bold', `Only ${inert(telling.file)} allows this run:`);
  return [heading, ...(verdict.initial ? showTrace : showSectionRun)(verdict, telling, paint), ''];
}

export const showDifferences = ({ changes, verdicts }: Differences, versions: Versions, paint: Paint): string =>
  [
    ...changes.flatMap((change) => showChange(change, versions, paint)),
    ...verdicts.flatMap((verdict) => showRun(verdict, versions, paint)),
    ...showSummary(verdicts, paint),
    '',
  ].join('\n');
