// A sentence that says what something is lays down a name. Its declaration stands under that sentence, and has its place.
import type { Atom } from '../../english/frames/frame.js';
import { assertedAtoms, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { VALUE_TYPES } from '../../language/domain.js';
import { typeName } from '../../language/names.js';
import type { Declaration } from '../../language/tree.js';
import { contains } from '../../source/span.js';
import { typeWordsOf } from '../discourse/naming.js';
import type { TextContext } from '../setting/text-context.js';
import { linesOf } from './comments.js';

function isDefining(atom: Atom, { uses }: TextContext): boolean {
  const use = uses.get(atom);
  return use?.kind === 'declaration' && ['kind', 'values', 'definition'].includes(use.form);
}

/** `vocabulary` has the types and things of the text, and `told` what its sentences gave already. */
export function withDefinitions(
  vocabulary: readonly Declaration[],
  told: readonly Declaration[],
  sentences: readonly Sentence[],
  context: TextContext,
): Declaration[] {
  const all = [...vocabulary];
  for (const { frames, passage } of sentences) {
    const atom = assertedAtoms(frames).find((one) => isDefining(one, context));
    const term = atom && subjectOf(atom);
    if (!term || told.some(({ kind, span }) => kind !== 'procedure' && contains(passage.span, span))) continue;
    const type = typeName(typeWordsOf(term).join(' '));
    const thing = context.discourse.thingOf(term)?.name;
    const stated = { span: passage.span, comments: linesOf({ ...passage, isCommentary: false }) };
    const at = all.findIndex((one) => 'names' in one && one.span.end === 0 && [type, thing].includes(one.names[0]));
    const own = all[at];
    const isTaken =
      context.domain.types.hasNode(type) ||
      context.domain.enumerations.has(type) ||
      VALUE_TYPES.includes(type) ||
      all.some((one) => ('names' in one ? one.names.includes(type) : 'name' in one && one.name === type));
    if (own) all[at] = { ...own, ...stated };
    else if (!isTaken && /^\p{Lu}/u.test(type)) all.unshift({ kind: 'type', names: [type], words: [], ...stated });
  }
  return all;
}
