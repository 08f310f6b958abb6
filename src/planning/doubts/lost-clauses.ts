// Words of a step's sentence that the grammar found no place for. They may hide a further step or a condition.
import type { Wording } from '../../english/frames/frame.js';
import { framesIn, isAtom, linksOf, mainAtoms } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { DETERMINERS, GRAMMAR } from '../../english/lexicon/function-words.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import type { Declaration } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { contains, type Span } from '../../source/span.js';
import { isInRules } from '../logic/rule-words.js';
import type { TextContext } from '../setting/text-context.js';

/** A lone "the" or "and" that found no place takes nothing with it. */
const isSlight = ({ text, logical }: Wording): boolean =>
  text.toLowerCase() === 'either' ||
  INTERACTION_WORDS.of(text).includes('place') ||
  (!logical &&
    (DETERMINERS.of(text.toLowerCase()).includes('definite') ||
      GRAMMAR.of(text.toLowerCase()).some((one) =>
        ['and', 'but', 'to', 'be', 'sequence', 'floating', 'possessive'].includes(one),
      )));

/** A sentence that tells a step or turns the flow may have told another step, or a condition, in the words that were lost. */
function lostIn({ tree, frames: { parts, closed } }: Sentence, context: TextContext): Wording[] {
  const { uses } = context;
  const isTelling = parts.some(
    ({ frame, cues }) =>
      mainAtoms(frame).some((atom) => uses.get(atom)?.kind === 'step') ||
      (closed && frame.kind === 'opaque' && frame.logical) ||
      cues.some((cue) => cue === 'otherwise' || cue === 'alternatively' || cue === 'in-that-case') ||
      linksOf(frame).some(({ marker }) => marker === 'if' || marker === 'unless'),
  );
  const frames = isTelling ? parts.flatMap(({ frame }) => framesIn(frame)) : [];
  // A reason, and what is said or asked, is kept as a quotation.
  const idle = frames.flatMap((one) =>
    one.kind === 'link' && ['regardless', 'reason', 'goal'].includes(one.marker)
      ? [one.subordinate]
      : isAtom(one) && one.content?.kind === 'wh'
        ? [one.content.frame]
        : [],
  );
  // Words with no verb among them tell no step. They matter only if their sentence decides something, or has a word of a rule.
  const decides = parts.some(
    ({ frame, cues }) =>
      cues.some((cue) => cue !== 'next' && cue !== 'filler') ||
      linksOf(frame).length > 0 ||
      mainAtoms(frame).some((atom) => atom.kind !== 'event' || isInRules(atom.verb, context)),
  );
  const matters = ({ span }: Wording): boolean =>
    decides ||
    (tree?.words ?? []).some(
      (word) =>
        contains(span, word.span) &&
        (word.pos === 'VERB' || word.pos === 'NUM' || (word.lower.length > 3 && isInRules(word.lemma, context))),
    );
  const lost = frames.flatMap((one): Wording[] =>
    isAtom(one)
      ? one.remarks.filter((remark) => remark.kind === 'stray' && !isSlight(remark))
      : one.kind === 'opaque' && !idle.includes(one) && one.text.includes(' ')
        ? [one]
        : [],
  );
  return lost.filter(matters);
}

/** An opaque condition is tried both ways, so nothing is lost with it. */
export const opaqueIn = (declarations: readonly Declaration[]): Span[] =>
  [...declarations, ...statementsIn({ declarations })]
    .flatMap(expressionsOf)
    .flatMap(subexpressions)
    .flatMap(({ kind, span }) => (kind === 'opaque' ? [span] : []));

export const lostClauses = (tried: readonly Span[], sentences: readonly Sentence[], context: TextContext): Wording[] =>
  sentences
    .flatMap((one) => lostIn(one, context))
    .filter(({ span, text }) => /\p{L}/u.test(text) && !tried.some((one) => contains(one, span)));
