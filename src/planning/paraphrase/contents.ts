// A sort may be named by what a thing holds: "drums of acid or caustic" are "acid drums or caustic drums".

import type { Frame, Mention, Role, RoleFiller } from '../../english/frames/frame.js';
import {
  fillersOf,
  isAtom,
  isDescribed,
  mainFrames,
  membersOf,
  mentionsIn,
  roleOf,
} from '../../english/frames/walk.js';
import { isGeneric } from '../discourse/kinds.js';
import { isGeneral } from '../uses/rule-forms.js';
import { isOneCase } from './likely-rules.js';
import type { Rewrite } from './rewrite.js';
import { wordingFrom } from './rewrite.js';

const wordsOf = ({ modifiers, noun }: Mention): string[] => [...modifiers.map(({ word }) => word), noun];

function contentsOf(mention: Mention): Mention[] {
  const contents = membersOf(roleOf({ roles: mention.attachments }, 'of')?.filler);
  const isPlain = contents.every((one) => one.determiner === 'bare' && !one.pronoun && !isDescribed(one));
  return isGeneric(mention) && mention.modifiers.length === 0 && isPlain ? contents : [];
}

function asSorts(filler: Mention): RoleFiller {
  const members = contentsOf(filler).map(
    (content): Mention => ({
      ...filler,
      at: content.at,
      modifiers: wordsOf(content).map((word) => ({ word, kind: 'noun', senses: [], span: content.at })),
      attachments: filler.attachments.filter(({ name }) => name !== 'of'),
    }),
  );
  return members.length > 1
    ? { ...wordingFrom(filler), kind: 'coordination', conjunction: 'or', members }
    : (members[0] ?? filler);
}

/** Only where a rule names such a sort: by a word before the noun, or by a content that the text lists among others. */
export function contentsIn(textFrames: readonly Frame[]): Rewrite {
  const mentions = textFrames.flatMap(mentionsIn);
  const listed = textFrames
    .flatMap(mainFrames)
    .flatMap(fillersOf)
    .flatMap((filler) => (filler.kind === 'coordination' ? membersOf(filler).map((one) => wordsOf(one).join()) : []));
  const isSorted = (ruled: Mention): boolean =>
    contentsOf(ruled).some((one) => listed.includes(wordsOf(one).join())) ||
    (ruled.modifiers.length === 1 &&
      mentions.some(
        (one) => one.noun === ruled.noun && contentsOf(one).some(({ word }) => word === ruled.modifiers[0]?.word),
      ));
  const nouns = textFrames
    .filter(isGeneral)
    .flatMap(mentionsIn)
    .filter((one) => isOneCase(textFrames) && isGeneric(one) && isSorted(one))
    .map(({ noun }) => noun);
  const sorted = (role: Role): Role =>
    role.filler.kind === 'mention' && nouns.includes(role.filler.noun)
      ? { ...role, filler: asSorts(role.filler) }
      : role;
  return { frame: (frame) => (isAtom(frame) ? { ...frame, roles: frame.roles.map(sorted) } : frame) };
}
