// The text said back: each pronoun and omitted argument spelled out, in brackets as an editor's words are.
import { withoutArticle, wordsOf } from '../compiler/answers/places.js';
import type { Compilation } from '../compiler/compile.js';
import type { Step } from '../compiler/result.js';
import { capitalised, chosenIn, type Names, namesIn, PREPOSITIONS } from '../compiler/wording.js';
import { listed, spoken } from '../compiler/words.js';
import { SOMEONE } from '../language/tree.js';
import type { Decision } from '../meta/evaluation.js';
import { bySpan, contains, excerpt, type Span } from '../source/span.js';

interface Edit {
  readonly span: Span;
  readonly text: string;
}

/** `form`, `[form, receipt]` and `owner(account)`, in words. */
function thingWords(thing: string, names: Names): string {
  if (thing === SOMEONE) return thing;
  const named = thing.replace(/"(?:[^"\\]|\\.)*"|\p{L}[\p{L}\p{M}\p{N}_]*/gu, (name) =>
    name.startsWith('"') ? name : `the ${names(name)}`,
  );
  return listed(
    named
      .replace(/[[\])]/g, '')
      .replaceAll('(', ' of ')
      .split(', '),
  );
}

/** These join a clause to its noun, so they cannot be taken out. */
const RELATIVE = /^(who|whom|whose|which|that)$/i;

/** "Her" is possessive when the phrase that it starts goes on. */
function isPossessive({ text, things }: Compilation['result'], span: Span): boolean {
  const word = excerpt(text, span).toLowerCase();
  if (word !== 'her') return /^(his|its|their|hers|theirs)$/.test(word);
  return things.some(({ mentions }) => mentions.some(({ start, end }) => start <= span.start && end > span.end));
}

/** The words that can stand in the place of a pronoun, if any can: "the clerk's" for "her". */
export function spelledOut(result: Compilation['result'], span: Span, thing: string, names: Names): string | undefined {
  const [own, words] = [excerpt(result.text, span), thingWords(thing, names)];
  if (RELATIVE.test(own)) return undefined;
  const owner = isPossessive(result, span) ? (words.endsWith('s') ? "'" : "'s") : '';
  return `${/^\p{Lu}/u.test(own) ? capitalised(words) : words}${owner}`;
}

export function plainText({ result, questions }: Compilation, within: Span): string {
  const { text } = result;
  const names = namesIn(result);
  const open = new Map(questions.map(({ span, options }) => [span.start, options]));
  const dangling = new Set(
    result.findings.flatMap(({ code, span }) => (code === 'dangling-reference' ? span.start : [])),
  );

  function reference(decision: Decision): Edit[] {
    const { kind, span } = decision;
    const [own, chosen] = [text.slice(span.start, span.end), chosenIn(decision)];
    if (kind === 'omitted' || !chosen) return [];
    if (dangling.has(span.start)) return [{ span, text: `${own} [not said who or what]` }];
    const rival = open.get(span.start)?.find(({ current }) => !current);
    const doubt = rival ? ` (or the ${spoken(rival.means)}?)` : '';
    const words = thingWords(chosen, names);
    const spelled = kind === 'pronoun' && spelledOut(result, span, chosen, names);
    if (spelled) return [{ span, text: `[${spelled}${doubt}]` }];
    // "The report" needs no gloss where there is only the audit report.
    const [written, meant] = [withoutArticle(wordsOf(own)).split(' '), withoutArticle(wordsOf(words)).split(' ')];
    const isShort = kind !== 'conversion' && decision.status === 'only' && written.some((word) => meant.includes(word));
    return doubt || !(isShort || meant.every((word) => written.includes(word)))
      ? [{ span: { start: span.end, end: span.end }, text: ` [${words}${doubt}]` }]
      : [];
  }

  /** An omitted object follows its verb. The other roles follow the object, if that stands after the verb. */
  function omissions({ verb, args }: Step): Edit[] {
    const end = Math.max(verb.end, ...args.map(({ role, span }) => (role === 'object' && span?.end) || 0));
    const isImperative = (role: string, thing: string): boolean => role === 'actor' && thing === 'reader';
    const omitted = args.filter(({ role, thing, span }) => !span && thing !== SOMEONE && !isImperative(role, thing));
    const roles = [...new Set(omitted.map(({ role }) => role))].sort(
      (a, b) => Number(b === 'object') - Number(a === 'object'),
    );
    const phrases = roles.map((role) => {
      const things = listed(omitted.filter((arg) => arg.role === role).map(({ thing }) => thingWords(thing, names)));
      return `${PREPOSITIONS.get(role) ?? role} ${things}`.trim();
    });
    return phrases.length > 0 ? [{ span: { start: end, end }, text: ` [${phrases.join(' ')}]` }] : [];
  }

  const corrections = (result.corrections ?? []).flatMap((one) =>
    'reads' in one ? { span: one.span, text: `[${one.reads}]` } : [],
  );
  // What was found in a rewording has no place among the author's words.
  const glosses = [...result.decisions.flatMap(reference), ...result.steps.flatMap(omissions)].filter(
    (edit) => !corrections.some(({ span }) => contains(span, edit.span)),
  );
  let [said, at] = ['', within.start];
  for (const edit of [...corrections, ...glosses].sort(bySpan)) {
    if (edit.span.start < at || edit.span.end > within.end) continue;
    said += text.slice(at, edit.span.start) + edit.text;
    at = edit.span.end;
  }
  return said + text.slice(at, within.end);
}
