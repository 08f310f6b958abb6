// What the fitted weights look at, to tell whether a sentence was read rightly.

import { framesIn, isAtom, mainAtoms, mainFrames, mentionsIn, roleOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import type { Declaration, Statement } from '../../language/tree.js';
import { expressionsOf, isRule, subexpressions } from '../../language/walk.js';
import { contains } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import type { TextContext } from '../setting/text-context.js';
import { participantsOf } from '../uses/claims.js';
import { signIf } from '../uses/commentary.js';
import type { Use } from '../uses/use.js';

export type SentenceUse = 'step' | 'declaration' | 'expectation' | 'commentary' | 'not-understood';

export type ProgramNode = Declaration | Statement;

export const KEPT_AS_TEXT = 'words kept as text';

export const NOUN_FOR_CLAUSE = 'a noun for a clause';

const band = (value: number, bounds: readonly number[]): string =>
  String(bounds.find((bound) => value < bound) ?? 'more');

const MARGINS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5];

/** How a verb's use was settled, and what was seen in settling it. Signs that name a word are too rare to tell of doubt. */
const signsOfUse = (use: Use): string[] => [
  `${use.kind} by ${'form' in use ? use.form : use.signs ? 'weights' : 'wording'}`,
  ...(use.signs ?? [])
    .filter((sign) => !sign.includes('“') && DOUBTFUL_SIGNS.some((part) => sign.includes(part)))
    .map((sign) => `its verb: ${sign.slice(sign.indexOf(': ') + 1).trim()}`),
];

const DOUBTFUL_SIGNS = [
  ' verb',
  'link',
  'someone does it',
  'repeats a title',
  'colon',
  'numbered',
  'bulleted',
  'steps in ',
];

/** What tells whether a sentence was read rightly. */
export function signsOfDoubt(
  { frames, position, tree }: Sentence,
  use: SentenceUse,
  nodes: readonly ProgramNode[],
  uses: readonly Use[],
  { domain }: TextContext,
): string[] {
  const { words, faults, retagged, margin, disagreements } = frames.signals;
  const told = frames.parts.map(({ frame }) => frame);
  const all = told.flatMap(framesIn);
  const calls = nodes.filter((one) => one.kind === 'call');
  const atoms = all.filter(isAtom);
  const unused = atoms.length - told.flatMap(mainAtoms).length;
  const read = new Set(atoms.map(({ at }) => at.start));
  const hidden = (tree?.words ?? []).filter(
    ({ pos, label, span }) => pos === 'VERB' && /^(root|conj|parataxis|advcl)/.test(label) && !read.has(span.start),
  ).length;
  const notes = nodes.flatMap((one) => ('annotations' in one ? one.annotations : []));
  const contents = atoms.flatMap(({ content }) => content ?? []);
  const hidesVerb = (tree?.words ?? []).some(
    ({ pos, form, text, span }) =>
      pos === 'VERB' &&
      /^VB[ZP]$/.test(form) &&
      !contents.some((one) => contains(one.span, span)) &&
      notes.some((note) => note.split(' ').includes(text)),
  );
  const margins = uses.flatMap((one) => one.margin ?? []);
  const closest = margins.length > 0 ? Math.min(...margins) : 0;
  const kind = nodes.some((one) => 'id' in one)
    ? 'step'
    : nodes.some((one) => 'id' in one || isRule(one as Declaration))
      ? 'rule'
      : use;
  return [
    'bias',
    `use: ${kind}`,
    `words under ${band(words, [7, 11, 16, 22, 30, 40])}`,
    `faults under ${band(faults, [0.1, 1, 2])}`,
    `parser's margin under ${band(margin, [1, 3, 8])}`,
    `disagreements: ${Math.min(disagreements, 3)}`,
    ...MARGINS.filter((least) => closest > least).map((least) => `decision's margin over ${least}`),
    ...new Set(uses.flatMap(signsOfUse)),
    `calls: ${Math.min(calls.length, 4)}`,
    `inner clauses: ${Math.min(unused, 3)}`,
    `parts: ${Math.min(told.length, 3)}`,
    ...signIf(notes.length > 0, `${KEPT_AS_TEXT}: ${Math.min(notes.length, 3)}`),
    ...signIf(hidesVerb, 'a verb kept as text'),

    ...signIf(
      all.some((one) => one.kind === 'link' && one.subordinate.kind === 'nominal'),
      NOUN_FOR_CLAUSE,
    ),
    ...signIf(
      told
        .flatMap(mainAtoms)
        .flatMap(participantsOf)
        .some((one) => isGeneric(one) && one.restrictions.length > 0),
      'a narrowed noun',
    ),
    ...signIf(retagged > 0, 'retagged'),
    ...signIf(position.listed, 'listed'),
    ...signIf(position.binding, 'binding text'),
    ...signIf(position.tag !== undefined, 'has an identifier'),
    ...signIf(frames.leadIn, 'lead-in'),
    ...signIf(hidden > 0, `verbs outside the frames: ${Math.min(hidden, 2)}`),
    ...signIf(
      told.flatMap(mainAtoms).some((atom) => atom.kind === 'event' && !roleOf(atom, 'object') && !atom.content),
      'a verb with no object',
    ),
    ...signIf(
      calls.some(({ name }) => !domain.verbs.has(name)),
      'unlisted verb',
    ),
    ...signIf(
      nodes.some((one) => 'unread' in one),
      'unread words',
    ),
    ...signIf(
      nodes
        .flatMap(expressionsOf)
        .flatMap(subexpressions)
        .some((part) => part.kind === 'opaque'),
      'opaque condition',
    ),
    ...signIf(
      atoms.some(({ remarks }) => remarks.some((one) => one.kind === 'stray')),
      'stray words',
    ),
    ...signIf(
      told.flatMap(mainFrames).some((one) => !isAtom(one)),
      'a part with no verb',
    ),
    ...signIf(uses.some((one) => one.kind === 'commentary') && use !== 'commentary', 'partly commentary'),
    ...signIf(frames.binding && use === 'commentary', 'a modal in commentary'),
    ...signIf(
      frames.asides.some(({ logical }) => logical),
      'logic in brackets',
    ),
    ...signIf(frames.asides.length > 0, 'brackets'),
    ...signIf(!frames.closed, 'no full stop'),
    ...signIf(position.instructing, 'instructions'),
    ...signIf(
      told.flatMap(mentionsIn).some(({ sequels }) => sequels.length > 0),
      'a clause in passing',
    ),
    ...new Set(
      all.flatMap((one) =>
        one.kind === 'link'
          ? [`link: ${one.marker}`]
          : one.kind === 'or' || one.kind === 'and'
            ? [`joined by ${one.kind}`]
            : [],
      ),
    ),
    ...new Set(
      told
        .flatMap(mainAtoms)
        .flatMap((atom) => [
          `mood: ${atom.modal ?? atom.tense}`,
          ...signIf(atom.kind === 'event' && atom.passive, 'passive'),
          ...signIf(atom.content, `${atom.content?.kind} clause`),
          ...signIf(atom.negated, 'denied'),
        ]),
    ),
    ...frames.parts.flatMap(({ cues }) =>
      cues
        .filter((cue) => cue === 'otherwise' || cue === 'in-that-case' || cue === 'alternatively')
        .map((cue) => `cue: ${cue}`),
    ),
  ];
}
