// An English sentence as LTL, by rules alone: it is split at its loosest connective, and each part is read in turn.
import { InputError } from '../../source/finding.js';
import { LIMITS } from '../../source/limits.js';
import { always, and, type Formula, subformulas, TRUE } from '../formula.js';
import { AT_THE_START, numberIn } from './adverbs.js';
import { type Meaning, withNames, withoutPronouns } from './claim.js';
import { readClause } from './clause.js';
import { CONNECTIVES, type Connective, LAST_RESORTS } from './connectives.js';

const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/[.!]\s*$|["“”`]/g, ''],
  [/[.!]\s/g, ' ; '],
  [/\bthe following(?: \w+s)?(.*): (.*)/g, '$2$1'],
  [/[,;]/g, ' $& '],
  [/\bcan(?:not|['’]t)\b/g, 'can not'],
  [/\bwon['’]t\b/g, 'will not'],
  [/n['’]t\b/g, ' not'],
  [/\b(?:has|have|needs?|ought|(?:is|are) (?:required|going|guaranteed|bound)) to\b/g, 'must'],
  [/\b(?:has|have)(?= (?:not |never |already )?(?:been|held|\w+ed)\b)/g, 'is'],
  [/\b(?:continues?|continued) to\b/g, 'will'],
  [/\b(?:an? |every |each |the )?(?:occurrence|instance)s? of(?! time)\b|\balready\b/g, ''],
  [/\b(?:stops?|ceases?) (?:to (?=\w)|(?=\w+ing\b))/g, 'no longer '],
  [/\b(?:has|have) the same value(?! as)/g, 'are the same'],
  [
    /\b(every|each|any|an?|no|all) ((?:\w+ ){1,2})(?:that|which) (?:is|are|was|were|gets?) (?:been )?(\w+)/g,
    '$1 $3 $2',
  ],
  [/\btakes? place\b/g, 'occurs'],
  [/\bas well as\b/g, 'and'],
  [/\bnot ever\b/g, 'never'],
  [/\b(?:never|not) ((?:\w+ ){1,2})again\b/g, 'never again $1'],
  [/\bonly ((?:\w+ ){1,2})(?=(?:if|when|while|after|once) )/g, '$1only '],
  [/(\b\w+ and \w+\b)(.* (?:one|none|all) of) them\b/g, '$1$2 $1'],
  [/\b(no(?: \w+)+?) ever\b/g, 'always $1'],
  [/\s+/g, ' '],
];

/** Lower case, but for propositions such as `P1`. A capital that opens the sentence counts only beside others. */
function normalised(sentence: string): string {
  const keepsFirst = /\s\p{Lu}\d*(?![\p{L}\d])/u.test(sentence);
  const cased = sentence
    .trim()
    .replace(/[\p{L}\d_]+/gu, (word, at) =>
      /^\p{Lu}\d*$/u.test(word) && (at > 0 || keepsFirst) ? word : word.toLowerCase(),
    );
  return REWRITES.reduce((text, [from, to]) => text.replace(from, to), cased).trim();
}

interface Rule extends Connective {
  readonly opening: RegExp;
  readonly joints: readonly RegExp[];
  readonly closing: RegExp;
}

function compiled(connective: Connective): Rule {
  const [opening = '', ...joints] = connective.form.split('$');
  const closing = joints.pop();
  return {
    ...connective,
    opening: new RegExp(`^${opening}`),
    joints: joints.map((joint) => new RegExp(`(?=(${joint}))`, 'g')),
    closing: new RegExp(`${closing}$`),
  };
}

/** Each way to cut a text at these joints, the leftmost first, as its parts and the words between them. */
function* cuts(text: string, [joint, ...joints]: readonly RegExp[]): Iterable<{ parts: string[]; words: string }> {
  if (!joint) return yield { parts: [text], words: '' };
  for (const { 1: own = '', index } of text.matchAll(joint))
    for (const { parts, words } of cuts(text.slice(index + own.length), joints))
      yield { parts: [text.slice(0, index), ...parts], words: own + words };
}

/** A sentence that cannot be read can be cut in very many ways. */
const MOST_CUTS = 20_000;

function meaningOf(sentence: string): Meaning | undefined {
  const [first, last] = [CONNECTIVES.map(compiled), LAST_RESORTS.map(compiled)];
  const known = new Map<string, Meaning | undefined>();
  let tried = 0;

  function by(rules: readonly Rule[], text: string): Meaning | undefined {
    for (const { opening, joints, closing, join, when } of rules) {
      const head = opening.exec(text)?.[0];
      const tail = head === undefined ? undefined : closing.exec(text)?.[0];
      if (head === undefined || tail === undefined) continue;
      for (const { parts, words } of cuts(text.slice(head.length, text.length - tail.length), joints)) {
        if (++tried > MOST_CUTS) return undefined;
        if (when?.(parts[0] ?? '', parts[1] ?? '') === false || !parts.every(read)) continue;
        const [a = TRUE, b = TRUE, c = TRUE] = parts.map(read);
        return join(a, b, c, numberIn(head + words + tail));
      }
    }
    return undefined;
  }

  function read(text: string): Meaning | undefined {
    if (text && !known.has(text)) known.set(text, by(first, text) ?? readClause(text) ?? by(last, text));
    return known.get(text);
  }

  const meaning = read(sentence);
  return tried > MOST_CUTS ? undefined : meaning;
}

const isMomentary = (meaning: Meaning): boolean =>
  subformulas(meaning).every(({ kind }) => !/^(always|eventually|until|unless|release)$/.test(kind));

/** A requirement speaks of every moment: "if a holds, b holds next" is not about the first one alone. */
function generalised(meaning: Meaning, isDuty: boolean): Meaning {
  if (meaning.kind === 'implies' || meaning.kind === 'iff')
    return isMomentary(meaning.left) ? always(meaning) : meaning;
  if (isDuty && isMomentary(meaning) && !subformulas(meaning).some(({ kind }) => kind === 'next'))
    return always(meaning);
  return meaning.kind === 'and' ? and(...meaning.operands.map((part) => generalised(part, false))) : meaning;
}

const HINT = 'say when each thing must hold, as in "Whenever the door opens, the alarm eventually rings."';

export const unreadable = (text: string, why: string, hint = HINT): InputError =>
  new InputError(why, { text, span: { start: 0, end: text.length } }, hint);

/** Throws an `InputError` rather than guess at words that no rule accounts for. */
export function readClaims(text: string): Meaning {
  const sentence = normalised(text);
  if (sentence.split(' ').length > LIMITS.sentenceWords)
    throw unreadable(text, `it is past the limit of ${LIMITS.sentenceWords} words`);
  const meaning = /[^\p{L}\p{M}\p{N}\s,;'’_-]/u.test(sentence) ? undefined : meaningOf(sentence);
  if (!meaning) throw unreadable(text, 'this could not be read as a temporal property');
  if (new RegExp(`\\b(?:${AT_THE_START})\\b`).test(sentence)) return withoutPronouns(meaning, sentence);
  const whole = generalised(meaning, /^no |\b(?:must|shall|should|(?:may|can|will) not)\b/.test(sentence));
  if (whole.kind === 'atom' && !/ holds$/.test(sentence))
    throw unreadable(text, 'this does not say when anything holds');
  return withoutPronouns(whole, sentence);
}

/** With a name for each claim. */
export const readEnglish = (text: string): Formula => withNames(readClaims(text));
