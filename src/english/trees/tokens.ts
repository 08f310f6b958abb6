// The tokens that the parser is given: without quotation marks and asides, and with each name as one token.

import type { Passage } from '../../documents/document.js';
import { MARKERS } from '../lexicon/connectives.js';
import { DETERMINERS, GRAMMAR, MODALS, POSSESSIVES, PREPOSITIONS } from '../lexicon/function-words.js';
import { COMPARATORS, CURRENCIES, NUMBERS, REPEATS, TIMES } from '../lexicon/quantities.js';
import { LABELLING, VERBS } from '../lexicon/senses.js';
import { type Token, tokenise } from '../syntax/tokenise.js';

const MOST_WORDS_IN_A_NAME = 4;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };
/** An emoji only decorates. An arrow may mean "then", and is none. */
const PICTURE = /^(?:(?![←-⇿])\p{Extended_Pictographic}|\uFE0F|\u200D)+$/u;
const QUOTE = /^(["'“”‘’`]|``|'')$/;

const spelled = (tokens: readonly Token[]) =>
  tokens.map(({ text }) => ({ lower: text.toLowerCase(), lemma: text.toLowerCase() }));

const isCapitalised = (token: Token | undefined): boolean => /^\p{Lu}/u.test(token?.text ?? '');

function asName(tokens: readonly Token[], text: string): Token[] {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return [];
  return [{ start: first.start, end: last.end, text: text.slice(first.start, last.end), literal: true }];
}

/** `heater=on` is three words. */
function splitEquations(token: Token): Token[] {
  const [, left, right] = token.literal ? [] : (/^(\w+)=(\w+)$/.exec(token.text) ?? []);
  if (!left || !right) return [token];
  const at = token.start + left.length;
  return [
    { ...token, text: left, end: at },
    { ...token, text: '=', start: at, end: at + 1 },
    { ...token, text: right, start: at + 1 },
  ];
}

/** A few words between quotation marks are a name. The marks themselves mean nothing more. */
function withoutQuotes(tokens: readonly Token[], text: string): Token[] {
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const isApostrophe =
      token.text === "'" && tokens[at - 1]?.end === token.start && /s$/.test(tokens[at - 1]?.text ?? '');
    if (token.literal || isApostrophe || !QUOTE.test(token.text)) kept.push(token);
    else {
      const inner = tokens.slice(at + 1, at + MOST_WORDS_IN_A_NAME + 3);
      const close = inner.findIndex((one) => QUOTE.test(one.text));
      const words = inner.slice(0, Math.max(close, 0));
      const stop = /^[.,]$/.test(words.at(-1)?.text ?? '') ? words.splice(-1) : [];
      const opens = tokens[at - 1]?.end !== token.start || /^[([]$/.test(tokens[at - 1]?.text ?? '');
      if (!opens || words.length === 0 || words.length > MOST_WORDS_IN_A_NAME) continue;
      kept.push(...asName(words, text), ...stop);
      at += close + 1;
    }
  }
  return kept;
}

/** A longer stretch in bold is stressed, and is no name. */
const MOST_WORDS_IN_A_LABEL = 10;

/** The index after the tokens that stand in bold or italics from this one on. The marks show as gaps in the source. */
function emphasisEnd(tokens: readonly Token[], from: number, { starts, ends }: Passage): number | undefined {
  const hasMarkBefore = (at: number): boolean => [1, 2].includes((starts[at] ?? 0) - (ends[at - 1] ?? 0));
  const first = tokens[from];
  if (!first || first.literal || !hasMarkBefore(first.start)) return undefined;
  const last = tokens.slice(from, from + MOST_WORDS_IN_A_LABEL).findIndex(({ end }) => hasMarkBefore(end));
  return last < 0 ? undefined : from + last + 1;
}

/** The label of a button or a menu: "Click Save Draft", "Click **Set as default**". */
function withLabels(tokens: readonly Token[], passage: Passage): Token[] {
  const words = spelled(tokens);
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const found = LABELLING.at(words, at, 'label', 'key');
    let end = found?.end ?? at;
    const start = found?.name === 'key' ? end - 1 : end;
    // "Shared *with* Me" has a small word inside it, where "Save *in* the folder" has not.
    const isInside = (i: number): boolean =>
      i > start &&
      (tokens[i]?.text === '>' || (LABELLING.at(words, i, 'joint') !== undefined && isCapitalised(tokens[i + 1])));
    while (start > at && (isCapitalised(tokens[end]) || isInside(end))) end++;
    if (start > at) end = emphasisEnd(tokens, start, passage) ?? end;
    const next = Math.max(start, at + 1);
    kept.push(...tokens.slice(at, next), ...asName(tokens.slice(start, end), passage.text));
    at = Math.max(end, next);
  }
  return kept;
}

/** After a determiner, capitalised words are one name even if some are words of grammar: "the Do Not Disturb sign". */
function withTitles(tokens: readonly Token[], text: string): Token[] {
  const words = spelled(tokens);
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    let end = at;
    const isNamed = DETERMINERS.at(words, at - 1, 'definite', 'indefinite') ?? POSSESSIVES.at(words, at - 1);
    while (isNamed && /^\p{Lu}\p{L}+$/u.test(tokens[end]?.text ?? '')) end++;
    const isTitle =
      end > at + 1 &&
      end <= at + MOST_WORDS_IN_A_NAME &&
      words.slice(at, end).some((_, i) => GRAMMAR.at(words, at + i, 'not', 'do')) &&
      !words.slice(at, end).some((_, i) => MODALS.at(words, at + i));
    kept.push(...(isTitle ? asName(tokens.slice(at, end), text) : tokens.slice(at, at + 1)));
    at = isTitle ? end : at + 1;
  }
  return kept;
}

/** What stands tight between angle brackets is one name: "<type, address>". */
function withTuples(tokens: readonly Token[], text: string): Token[] {
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const opens =
      /^<(\p{L}|$)/u.test(tokens[at]?.text ?? '') &&
      /^\s?<\p{L}/u.test(text.slice(Math.max(0, (tokens[at]?.start ?? 0) - 1)));
    const close = opens
      ? tokens.findIndex((one, i) => i >= at && /\p{L}>$/u.test(text.slice(one.end - 2, one.end)))
      : -1;
    kept.push(...(close < 0 ? tokens.slice(at, at + 1) : asName(tokens.slice(at, close + 1), text)));
    at = Math.max(at, close);
  }
  return kept;
}

function closerOf(tokens: readonly Token[], open: number): number {
  const opener = tokens[open]?.text ?? '';
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    depth += Number(tokens[at]?.text === opener) - Number(tokens[at]?.text === CLOSERS[opener]);
    if (depth === 0) return at;
  }
  return -1;
}

/** Brackets that restrict go on with the sentence: "(unless it is torn)", "(over $500)", "(or her deputy)", a last "(if fitted)". */
function goesOn(inner: readonly Token[], isLast: boolean): boolean {
  const words = spelled(inner);
  const isShort = inner.length <= MOST_WORDS_IN_A_NAME;
  if (isLast && isShort && MARKERS.at(words, 0, 'if', 'where')) return true;
  const bound = COMPARATORS.at(words, 0, '<', '>', '<=', '>=') ?? TIMES.at(words, 0, 'within');
  const figure = bound && (CURRENCIES.at(words, bound.end)?.end ?? bound.end);
  const isFigure =
    figure && (/^\d/.test(words[figure]?.lower ?? '') || NUMBERS.at(words, figure) || REPEATS.at(words, figure));
  if (isFigure && inner.length <= figure + 3) return true;
  const isOther = isShort && GRAMMAR.at(words, 0, 'or') && (DETERMINERS.at(words, 1) ?? POSSESSIVES.at(words, 1));
  return Boolean(isOther || GRAMMAR.at(words, 0, 'and', 'but') || MARKERS.at(words, 0, 'unless', 'only-if', 'except'));
}

/** "…is edited *[S6, E1]*" only cites. In "defined in [RFC2119]" and "[your name]", the sentence needs the words. */
function isCitation(inner: readonly Token[], before: readonly Token[]): boolean {
  const last = spelled(before.slice(-1));
  const isNeeded =
    PREPOSITIONS.at(last, 0) ?? GRAMMAR.at(last, 0) ?? DETERMINERS.at(last, 0) ?? VERBS.at(last, 0, 'pointing');
  return !isNeeded && /\d/.test(inner[0]?.text ?? '') && inner.every(({ text }) => !/\p{Ll}{4}/u.test(text));
}

export interface Tokens {
  readonly tokens: readonly Token[];
  /** What stood in brackets. */
  readonly asides: readonly (readonly Token[])[];
}

function withoutAsides(all: readonly Token[]): Tokens {
  const tokens: Token[] = [];
  const asides: Token[][] = [];
  for (let at = 0; at < all.length; at++) {
    const token = all[at] as Token;
    const close = !token.literal && Object.hasOwn(CLOSERS, token.text) ? closerOf(all, at) : -1;
    const inner = all.slice(at + 1, Math.max(close, 0));
    const isWhole = at === 0 && close >= all.length - 2;
    if (close < 0) tokens.push(...(/^[()[\]]$/.test(token.text) ? [] : [token]));
    else if (!isWhole && (token.text === '(' ? !goesOn(inner, close >= all.length - 2) : isCitation(inner, tokens))) {
      asides.push(inner);
      at = close;
    }
  }
  return { tokens, asides: asides.filter((aside) => aside.length > 0) };
}

/** A sentence in capitals reads like any other. */
const inLowerCase = (token: Token): Token => (token.literal ? token : { ...token, text: token.text.toLowerCase() });

/** A requirement may have its keywords in capitals: "WHEN it is full THEN the pump SHALL stop". They are no names. */
function withKeywords(tokens: readonly Token[]): readonly Token[] {
  const words = spelled(tokens);
  const isShouted = (at: number): boolean => /^\p{Lu}{2,}$/u.test(tokens[at]?.text ?? '');
  const isModal = (at: number): boolean => MODALS.at(words, at, 'must', 'shall', 'should', 'may') !== undefined;
  if (!tokens.some((_, at) => isShouted(at) && isModal(at))) return tokens;
  const isKeyword = (at: number): unknown =>
    isModal(at) ||
    (MARKERS.at(words, at) ??
      GRAMMAR.at(words, at, 'and', 'or', 'not', 'sequence') ??
      DETERMINERS.at(words, at, 'definite'));
  return tokens.map((token, at) => (isShouted(at) && isKeyword(at) ? inLowerCase(token) : token));
}

export function tokensOf(passage: Passage): Tokens {
  const { text, literals } = passage;
  const all = tokenise(text, literals)
    .filter((token) => token.literal || !PICTURE.test(token.text))
    .flatMap(splitEquations);
  const shouts = all.length > 2 && !/\p{Ll}/u.test(text);
  return withoutAsides(
    withTitles(
      withLabels(withoutQuotes(withTuples(shouts ? all.map(inLowerCase) : withKeywords(all), text), text), passage),
      text,
    ),
  );
}
