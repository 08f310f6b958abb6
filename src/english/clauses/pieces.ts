// Stock phrases and asides mislead a parser and need none, so they are taken out before it runs.
import type { Passage } from '../../documents/document.js';

/** The phrases that tie a sentence to the one before it. */
const CUES = {
  otherwise:
    /otherwise|(?:or )?else|failing (?:that|this)|if not(?=,|:| then)|if no(?=,|:)|if (?:this|that) is not the case|if (?:it|this|that|he|she|they|you) (?:is|are|was|do|does|did|has|have|can) ?n[o']t(?=,)|no(?= ?:| ?-| ?→)|in (?:all|any) other cases?|in the (?:other|opposite|negative) case/,
  'in-that-case':
    /in (?:this|that|which|such a) (?:case|event|situation)|if (?:so|yes)(?=,|:| then)|yes(?= ?:| ?-| ?→)|if (?:it|he|she|they|you) (?:is|are|do|does|has|have)(?=,)|if (?:this|that) (?:is the case|happens|occurs)/,
  former: /in the (?:former|first) case/,
  latter: /in the (?:latter|second) case/,
  alternatively: /alternatively|as an alternative|or(?=,? )/,
  meanwhile:
    /meanwhile|meantime|in the mean ?time|at the same time(?! as)|concurrently(?! (?:to|with))|simultaneously(?! with)|in parallel(?! (?:to|with))|(?:in parallel|concurrently|parallel) (?:to|with) (?:this|that)(?=,)|during (?:this|that) time/,
  sometimes: /sometimes|occasionally|in some cases|it (?:can|may) (?:also )?happen that/,
  optionally: /optionally|if (?:desired|you (?:wish|like|want|prefer))(?=,)/,
  regardless:
    /in (?:any|either|every|each) (?:case|event)(?! of| that)|in (?:both|all) cases|either way|regardless(?=,)/,
  aside:
    /for (?:example|instance)|e\.g\.|i\.e\.|(?:please )?(?:note|notice|remember) that|(?:note|notice|tip|hint|example|nb|n\.b\.|description|purpose|scope|background|summary|goal|actors?|pre-?conditions?|prerequisites?|see also|author|version|date|owner) ?:|that is(?=,)/,
  followed: /followed by/,
  next: /then|next(?=,| the| an? )|first(?:ly)?(?: of all)?(?=,| the| an? )|second(?:ly)?(?=,)|third(?:ly)?(?=,)|finally|lastly|afterwards?|after (?:that|this|which)(?=,| the| an? )|subsequently|thereafter|later(?=,)|now|following (?:this|that)(?=,)|at (?:this|that) (?:point|stage)|(?:at|in) the (?:end|beginning|start)(?=,| the| an? )|initially|eventually/,
  filler:
    /please|however|but|and|also|so(?! that| long)|therefore|thus|hence|besides(?=,)|moreover|furthermore|additionally|in addition(?! to)|of course|usually|normally|typically|generally|in general|(?:warning|caution|important) ?:/,
} as const;

export type Cue = keyof typeof CUES;

const OPENERS = Object.entries(CUES).map(
  ([cue, { source }]) => [cue as Cue, new RegExp(`^(?:${source})(?![\\w-])[\\s,:→-]*`, 'i')] as const,
);

/** Each stands for a word that the parser knows well, or for nothing. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/\s*(?<![\w$])\((?:[^()]|\([^()]*\))*\)|\s*(?<=\s)\[[^[\]]*\]/g, ''],
  [/``\s?|\s?''|"|(?<=^| )'(?=[^']+'(?!\w))|(?<=(?:^| )'[^']+)'(?!\w)|^[?[]\s*|\]$|(?<=\w) <[^<>]+,[^<>]+>/g, ''],
  [/^(?=\S+ :=)/g, 'Set '],
  [/:=/g, 'to'],
  [/^(?:the |this )?use case\b(?= \w+s\b)/gi, 'The process'],
  [
    /\b(?:in the (?:event|case) (?:that|where)|for the case that|in cases? (?:where|that)|in case(?! of)|provided that|providing that|on condition that|(?:as|so) long as|assuming that)\b/gi,
    'if',
  ],
  [/\bas soon as\b/gi, 'once'],

  [/\bone or more\b/gi, 'some'],
  [/\blets(?= (?:\S+ ){1,4}know\b)/gi, 'informs'],
  [/\blet(?= (?:\S+ ){1,4}know\b)/gi, 'inform'],
  [/(?<=\binforms? (?:\S+ ){0,3}\S+) know\b/gi, ''],
  [/\bmakes sure\b/gi, 'ensures'],
  [/\b(?:make sure|make certain|be sure)\b(?! to)/gi, 'ensure'],
  [/\b(?:every|each|any) time(?: that| when)?(?= (?:an?|the|we|you|I|someone|it|they|\w+s) )/gi, 'whenever'],
  [/\bin order (?:to)\b|\bso as to\b/gi, 'to'],
  [/\band ?\/ ?or\b/gi, 'or'],
  [/\b(?:he or she|she or he|he ?\/ ?she|s\/he)\b/gi, 'she'],
  [/\b(?:his or her|his ?\/ ?her|him or her|him ?\/ ?her)\b/gi, 'her'],
  [/(?<=\w)\b(?:\(s\))/g, ''],
];

/** Where one sentence holds two: at a semicolon, and before a cue that turns the flow. */
const BREAK =
  /\s*;\s+|,?\s+(?:and |but )?(?=otherwise\b(?![.,]?$)|in which case\b)|,\s+(?=(?:or )?else\b|after which\b|if (?:it is )?not,|followed by\b)|:\s+(?=(?:if|when) )|,?\s+whereas\s+|,\s+(?=or,? if\b)|,\s+(?:but|and)\s+(?=if\b)/gi;

export interface Piece {
  readonly cues: readonly Cue[];
  readonly passage: Passage;
}

export function splice(passage: Passage, start: number, end: number, insert = ''): Passage {
  const shift = insert.length - (end - start);
  const respace = (offsets: ArrayLike<number>, filler: number | undefined): number[] =>
    Array.from(offsets).toSpliced(start, end - start, ...Array.from(insert, () => filler ?? passage.span.start));
  return {
    span: passage.span,
    text: passage.text.slice(0, start) + insert + passage.text.slice(end),
    starts: respace(passage.starts, passage.starts[start]),
    ends: respace(passage.ends, passage.ends[end - 1]),
    literals: passage.literals.flatMap((literal) => {
      if (literal.end <= start) return [literal];
      return literal.start >= end ? [{ start: literal.start + shift, end: literal.end + shift }] : [];
    }),
  };
}

/** The matches that do not begin inside a literal, the last first, so that edits leave the others in place. */
const matchesIn = (passage: Passage, pattern: RegExp): { start: number; end: number }[] =>
  [...passage.text.matchAll(pattern)]
    .map((match) => ({ start: match.index, end: match.index + match[0].length }))
    .filter(({ start }) => !passage.literals.some((literal) => literal.start <= start && start < literal.end))
    .reverse();

const rewrite = (passage: Passage, [pattern, insert]: readonly [RegExp, string]): Passage =>
  matchesIn(passage, pattern).reduce((edited, { start, end }) => splice(edited, start, end, insert), passage);

function split(passage: Passage): Passage[] {
  const pieces: Passage[] = [];
  let rest = passage;
  for (const { start, end } of matchesIn(passage, BREAK)) {
    pieces.unshift(splice(rest, 0, end));
    rest = splice(rest, start, rest.text.length);
  }
  return [rest, ...pieces];
}

/** A few words that only head what follows: "Bad deployment: roll it back." */
const CAPTION =
  /^(?!(?:if|when|whenever|once|after|before|for|to|in|on|while|unless|there|the|an?|each|every)\b)(?:(?!\b(?:is|are|has|have|be|following|these)\b)[^\s:,]+ ){0,4}[^\s:,]+: +(?=\p{Lu}\p{Ll}* \S|(?:the|an?|do|if|when|this|you) )/iu;

function peel(passage: Passage): Piece {
  const cues: Cue[] = [];
  let rest = passage;
  for (;;) {
    const { text } = rest;
    const [cue, opener] = OPENERS.find(([, pattern]) => pattern.test(text)) ?? [];
    if (!cue || !opener) {
      const caption = CAPTION.exec(text)?.[0] ?? '';
      if (
        caption === '' ||
        (!/^\p{Lu}/u.test(text.slice(caption.length)) &&
          !/^(the|an?|do|if|when|this|you) /.test(text.slice(caption.length)))
      )
        return { cues, passage: rest };
      rest = splice(rest, 0, caption.length);
      continue;
    }
    cues.push(cue);
    rest = splice(rest, 0, opener.exec(text)?.[0].length ?? 0);
  }
}

/** The labels of buttons and menus, and short names in quotes. */
const NAME =
  /(?<=\b(?:[Cc]lick|[Pp]ress|[Ss]elect|[Tt]ap|[Cc]hoose)s?(?: on)? )\p{Lu}[\w+]*(?:(?: > \p{Lu}\w*(?: [a-z]+(?=\.?$| >))?)|(?: \p{Lu}\w*))*|(?<=(?:^| )["'])[\w-]+(?: [\w-]+){0,2}(?=["'](?!\w))/gu;

function withNames(passage: Passage): Passage {
  const names = matchesIn(passage, NAME).filter(
    ({ start, end }) => !passage.literals.some((literal) => literal.start < end && start < literal.end),
  );
  return { ...passage, literals: [...passage.literals, ...names].sort((a, b) => a.start - b.start) };
}

/** A sentence as the stretches to parse, each with the cues that stood before it. */
export const piecesOf = (sentence: Passage): Piece[] => split(REWRITES.reduce(rewrite, withNames(sentence))).map(peel);

export const hasWords = ({ passage }: Piece): boolean => /[\p{L}\p{N}]/u.test(passage.text);
