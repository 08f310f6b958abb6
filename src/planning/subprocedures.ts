// "To quarantine a message, the relay…": a later passage of several steps that says how a verb is done.
import type { Block } from '../documents/document.js';
import type { Clause } from '../english/clauses/clause.js';
import { type Grammar, isTooLong, readSentence } from '../english/clauses/read.js';
import { safeName } from '../language/names.js';
import { type Parameter, THING } from '../language/tree.js';
import { statementsIn } from '../language/walk.js';
import type { Span } from '../source/span.js';
import type { Context } from './context.js';
import { conclude, episode } from './episodes.js';
import { likeliest } from './expressions.js';
import { narrate } from './narrative.js';
import type { Section } from './outline.js';

export interface Subprocedure {
  readonly verb: string;
  readonly name: string;
  readonly purpose: Clause;
  readonly blocks: readonly Block[];
}

function subprocedureAt(block: Block, next: Block | undefined, grammar: Grammar): Subprocedure | undefined {
  const [first, second] = block.kind === 'paragraph' ? block.sentences : [];
  if (!first || !/^To \w/.test(first.text) || isTooLong(first) || !second) return undefined;
  const clause = readSentence(first, grammar)[0]?.clause;
  const purpose = clause?.adverbials.find(({ form, head }) => form === 'infinitive' && head.index === 1);
  // With "the" or "your", the purpose is that of this very occasion, and no general way of doing things.
  if (purpose?.object?.determiner !== 'indefinite') return undefined;
  const verb = safeName([purpose.verb, purpose.particle].filter(Boolean).join(' '));
  return {
    verb,
    name: safeName(`${verb} ${purpose.object.head.lemma}`),
    purpose,
    blocks: next?.kind === 'list' ? [block, next] : [block],
  };
}

/** Each by its first block. The passage that a section opens with is the section's own. */
export function subproceduresIn(sections: readonly Section[], grammar: Grammar): Map<Block, Subprocedure> {
  const found = sections.flatMap(({ blocks }) =>
    blocks.flatMap((block, i) => {
      const subprocedure = i === 0 ? undefined : subprocedureAt(block, blocks[i + 1], grammar);
      return subprocedure ? [[block, subprocedure] as const] : [];
    }),
  );
  return new Map(new Map(found.map((entry) => [entry[1].verb, entry])).values());
}

const parameter = (name: string, type: string, span: Span): Parameter => ({ name, type, optional: false, span });

export function narrateSubprocedure({ name, purpose, blocks }: Subprocedure, context: Context): void {
  const own = episode(name, purpose.span, { onCall: true });
  narrate(blocks, own, context);
  const object = purpose.object && context.discourse.introduce(purpose.object);
  const [doer] = statementsIn(own.flow.flat()).flatMap((one) =>
    one.kind === 'call' && one.args[0] ? [likeliest(one.args[0])] : [],
  );
  const actor =
    doer?.kind === 'name' && doer.name !== object?.name ? context.discourse.things.get(doer.name) : undefined;
  const parameters = [
    parameter(actor?.name ?? 'actor', actor?.type ?? THING, purpose.span),
    parameter(object?.name ?? 'object', object?.type ?? THING, purpose.span),
  ];
  conclude({ ...own, parameters }, context);
}
