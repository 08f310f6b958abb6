// Verdicts and their traces, for a terminal.

import type { Violation } from '../../machine/system.js';
import type { Verdict } from '../../machine/verdict.js';
import { inert } from '../../source/inert.js';
import { Lines } from '../../source/position.js';
import type { QuotedText } from '../../source/quotation.js';
import { placeOf } from '../terminal/findings.js';
import { snippet } from '../terminal/snippet.js';
import type { Paint, Tone } from '../terminal/style.js';
import { VERDICT_TONES } from '../tones.js';
import { factsOf, loopWords, type StoryStep, storyOf } from './story.js';

const MOST_FACTS = 40;

export function listed(facts: readonly string[]): string {
  const more = facts.length > MOST_FACTS ? `, and ${facts.length - MOST_FACTS} more` : '';
  return inert(facts.slice(0, MOST_FACTS).join(', ') + more);
}

/** A sentence is quoted once for the steps that it gives in a row. */
export function showStoryStep(
  { action, parties: [actor] = [], quotation, changes }: StoryStep,
  number: number,
  previous: StoryStep | undefined,
  paint: Paint,
): string[] {
  // Several of a role take the same steps, and not every step names its actor.
  const who = actor && !action.includes(actor) ? `${actor}: ` : '';
  const isNew =
    quotation && (quotation.line !== previous?.quotation?.line || quotation.words !== previous.quotation.words);
  return [
    ...(isNew ? [`  ${paint('dim', `line ${quotation.line}:`)} ${inert(quotation.words)}`] : []),
    `${String(number).padStart(6)}. ${paint('bold', inert(who + action))}${changes.length > 0 ? paint('dim', `  → ${listed(changes)}`) : ''}`,
  ];
}

export function showTrace(verdict: Verdict, telling: QuotedText, paint: Paint): string[] {
  if (!verdict.trace) return [];
  const facts = factsOf(verdict.initial ?? {}, verdict.units);
  const story = storyOf(verdict, telling);
  const loop = loopWords(verdict);
  return [
    ...(facts.length > 0 || story.length === 0
      ? [`  ${paint('dim', 'at the start:')} ${listed(facts) || 'nothing holds'}`]
      : []),
    ...story.flatMap((entry, i) => showStoryStep(entry, i + 1, story[i - 1], paint)),
    ...(loop ? [`  ${loop}`] : []),
  ];
}

export function showReasons(
  reasons: readonly Violation[],
  { file, text }: QuotedText,
  paint: Paint,
  tone: Tone = 'error',
): string[] {
  const lines = new Lines(text);
  return reasons.flatMap(({ name, message, span }) => [
    `${paint('bold', span ? placeOf(file, lines, span) : `${inert(file)}:`)} ${name && !name.includes(' ') ? `${inert(name)}: ` : ''}${inert(message)}`,
    ...(span ? snippet(lines, [{ span, tone }], paint) : []),
  ]);
}

const WIDEST_NAME = 40;

/** A rule is said back under its name. A name too long for its column has its basis on a line of its own. */
export function showSummary(verdicts: readonly Verdict[], paint: Paint): string[] {
  const width = verdicts.reduce(
    (most, { name }) => (name.length > WIDEST_NAME ? most : Math.max(most, name.length)),
    0,
  );
  return verdicts.flatMap(({ name, verdict, basis, sentence, reading }) => {
    const head = `${paint(VERDICT_TONES[verdict], verdict.padEnd(7))}  ${inert(name).padEnd(width)}`;
    const tail = `  ${paint('dim', inert(basis))}`;
    const said = [
      ...(sentence && sentence !== name ? [`"${inert(sentence)}"`] : []),
      ...(reading ? [`${paint('dim', 'read as:')} ${inert(reading)}`] : []),
    ].map((line) => ' '.repeat(9) + line);
    return name.length > width ? [head, ...said, ' '.repeat(7) + tail] : [head + tail, ...said];
  });
}

/** The verdicts that have something to tell. Of those that tell the same, the first. */
export const verdictsToShow = (verdicts: readonly Verdict[]): Verdict[] =>
  verdicts.filter(({ trace, reasons }, i) => {
    const isSame = (other: Verdict): boolean =>
      reasons !== undefined && other.reasons?.[0] === reasons[0] && other.trace?.length === trace?.length;
    return (trace || reasons?.length) && !verdicts.slice(0, i).some(isSame);
  });

/** The stories first, so that the summary is what stays on the screen. */
export function showVerdicts(verdicts: readonly Verdict[], telling: QuotedText, paint: Paint): string {
  const stories = verdictsToShow(verdicts).flatMap((one) => [
    `${paint('bold', inert(one.name))} ${paint(VERDICT_TONES[one.verdict], one.verdict === 'fails' || one.verdict === 'holds' ? one.verdict : `is ${one.verdict}`)}`,
    ...showTrace(one, telling, paint),
    ...showReasons(one.reasons ?? [], telling, paint, VERDICT_TONES[one.verdict]),
    '',
  ]);
  return [...stories, ...showSummary(verdicts, paint), ''].join('\n');
}
