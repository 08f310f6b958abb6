// "At night" mostly sets the scene. Where a rule turns on it, it is a condition, in the steps as in the rule.

import type { Atom, Frame, Role } from '../../english/frames/frame.js';
import { isAtom, linksOf, mainAtoms, membersOf, mentionAs, subjectOf } from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { hasQuality } from '../people/separation-wording.js';
import { isGeneral } from '../uses/rule-forms.js';
import { linkOf, type Rewrite, stateFrame, wordingFrom } from './rewrite.js';

interface Occasion {
  /** The same for both of a pair, such as day and night. */
  readonly words: string;
  readonly holds: boolean;
}

/** `periods` are the nouns that the text treats as stretches of time. */
function occasionIn(filler: Role['filler'], preposition: string, periods: ReadonlySet<string>): Occasion | undefined {
  const [mention, second] = membersOf(filler);
  if (!mention || second || mention.count || mention.restrictions.length > 0 || hasQuality(mention, 'same'))
    return undefined;
  const words = [...mention.modifiers.map(({ word }) => word), mention.noun];
  const classes = words.flatMap((word) => INTERACTION_NOUNS.of(word));
  const isOutside = preposition === 'outside' || preposition === 'out of' || preposition === 'after';
  for (const [one, opposite] of [
    ['night', 'day'],
    ['weekend', 'weekday'],
  ] as const)
    if (classes.includes(one) || classes.includes(opposite))
      return { words: one, holds: classes.includes(one) !== isOutside };
  return classes.includes('occasion') || periods.has(mention.noun)
    ? { words: words.join(' '), holds: !isOutside }
    : undefined;
}

const occasionsOf = ({ roles }: Atom, periods: ReadonlySet<string>): [Role, Occasion][] =>
  roles.flatMap((role) => {
    const occasion = ['actor', 'subject', 'object', 'recipient', 'for', 'to'].includes(role.name)
      ? undefined
      : occasionIn(role.filler, role.name, periods);
    return occasion && membersOf(role.filler)[0]?.determiner !== 'each' ? [[role, occasion]] : [];
  });

function occasionState({ words, holds }: Occasion, place: Frame | Role): Frame {
  const { roles: _, ...state } = stateFrame(
    { ...wordingFrom(place), kind: 'measure', bounds: [] },
    `during ${words}`,
    place,
  );
  return { ...state, roles: [], senses: ['impersonal'], negated: !holds };
}

export function occasionsIn(textFrames: readonly Frame[]): Rewrite {
  const rules = textFrames.filter(isGeneral);
  // One can be "outside the freeze" as well as "during" it.
  const during = textFrames
    .flatMap(linksOf)
    .flatMap(({ marker, subordinate }) =>
      marker === 'while' && subordinate.kind === 'nominal' ? membersOf(subordinate.filler) : [],
    );
  const outside = textFrames.flatMap(mainAtoms).flatMap((atom) => mentionAs(atom, 'outside')?.noun ?? []);
  const periods = new Set(during.map(({ noun }) => noun).filter((noun) => outside.includes(noun)));
  const linked = (frame: Frame): Occasion[] =>
    frame.kind === 'link'
      ? [
          ...linked(frame.main),
          ...[frame.subordinate.kind === 'nominal' && occasionIn(frame.subordinate.filler, '', periods)].filter(
            (one) => !!one,
          ),
        ]
      : [];
  const ruled = new Set(
    [
      ...rules
        .flatMap(mainAtoms)
        .flatMap((atom) => occasionsOf(atom, periods))
        .map(([, one]) => one),
      ...rules.flatMap(linked),
    ].map(({ words }) => words),
  );
  const main = new Set(textFrames.flatMap(mainAtoms).map(({ at }) => at.start));
  const isRuled = (occasion: Occasion | undefined): occasion is Occasion =>
    occasion !== undefined && ruled.has(occasion.words);
  return {
    frame(frame) {
      if (frame.kind === 'link' && frame.subordinate.kind === 'nominal') {
        const occasion = occasionIn(frame.subordinate.filler, '', periods);
        const marker =
          frame.marker === 'except' || frame.marker === 'unless'
            ? 'unless'
            : frame.marker === 'only-if'
              ? 'only-if'
              : 'if';
        return isRuled(occasion) && !['before', 'after', 'until'].includes(frame.marker)
          ? { ...frame, marker, subordinate: occasionState(occasion, frame.subordinate) }
          : frame;
      }
      if (!isAtom(frame)) return frame;
      // "If it is night"
      const said =
        frame.kind === 'state' && frame.value && subjectOf(frame)?.pronoun === 'it'
          ? occasionIn(frame.value, frame.predicate, periods)
          : undefined;
      if (isRuled(said)) return occasionState({ ...said, holds: said.holds !== frame.negated }, frame);
      const [role, occasion] = occasionsOf(frame, periods).find(([, one]) => isRuled(one)) ?? [];
      if (!role || !occasion) return frame;
      const rest = { ...frame, roles: frame.roles.filter((one) => one !== role) };
      return linkOf(
        main.has(frame.at.start) && frame.marks.includes('only') ? 'only-if' : 'if',
        occasionState(occasion, role),
        rest,
      );
    },
  };
}
