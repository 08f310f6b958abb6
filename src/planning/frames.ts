// Verbs that only frame the step inside them.

import { argumentsOf, type Clause, chainOf } from '../english/clauses/clause.js';
import type { Context } from './context.js';
import { isAboutProcess } from './control.js';
import { ownerOf } from './references/naming.js';
import { framing, isReminder } from './verbs.js';

/** The step inside "starts to unload it", "is required to sign", "is responsible for packing". */
function framed(clause: Clause): Clause | undefined {
  const frame = framing(clause);
  const candidates = [
    clause.complement,
    ...clause.adverbials,
    ...argumentsOf(clause).flatMap(({ relatives }) => relatives),
  ];
  const inner = candidates.find(
    (one) =>
      one && (one.form === 'infinitive' || one.form === 'gerund') && /^(|to|by|with|for|of|on)$/.test(one.marker),
  );
  if (!frame || !inner) return undefined;
  // What is only tried may not come off.
  const modal = /^(try|attempt)$/.test(clause.verb) ? 'try' : frame === 'choice' ? 'may' : clause.modal;
  const bearer = clause.predicate && ownerOf(clause.predicate.phrase);
  const subject = clause.subject?.head.lemma === 'it' && clause.verb === 'be' ? bearer : clause.subject;
  const lift = (one: Clause): Clause => {
    const { subject: own, ...rest } = one;
    const actor = own && own.head.index > clause.head.index ? own : subject;
    return {
      ...rest,
      ...(actor && { subject: actor }),
      ...(modal && { modal }),
      marker: '',
      form: clause.form,
      negated: one.negated || (clause.negated && !isReminder(clause)),
    };
  };
  const fronted = clause.obliques.filter(({ phrase }) => phrase.head.index < clause.head.index);
  const first = lift(inner);
  return {
    ...first,
    obliques: [...fronted, ...first.obliques],
    adverbials: [...clause.adverbials.filter((one) => one !== inner), ...first.adverbials],
    conjuncts: inner.conjuncts.map(lift),
  };
}

/** The clauses that are steps in their own right, with each frame taken off. */
export const unframed = (clause: Clause, context: Context): Clause[] =>
  chainOf(clause).flatMap((one) => {
    const inner = isAboutProcess(one, context) ? undefined : framed(one);
    return inner ? unframed({ ...inner, link: one.link }, context) : [{ ...one, conjuncts: [] }];
  });
