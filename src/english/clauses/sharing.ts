// English says a shared subject, object or auxiliary once. Here each clause gets its own.
import { type Clause, chainOf, type Phrase } from './clause.js';

/** Who acts in a clause, if it says. */
export const agentOf = (clause: Clause): Phrase | undefined =>
  clause.passive ? clause.obliques.find(({ preposition }) => preposition === 'by')?.phrase : clause.subject;

/** "The form is checked and *filed*", "She must sign it and *send* it". */
function inherit(before: Clause, clause: Clause): Clause {
  if (clause.subject) return clause;
  const bare = !clause.words.some((word) => word.head === clause.head.index && /^(aux|cop)/.test(word.label));
  const continues = bare && clause.head.form !== 'VBZ';
  const inflected = /^VB[ND]$/.test(clause.head.form);
  const adjective = clause.form === 'fragment';
  const passive = bare && inflected ? before.passive || before.verb === 'be' : clause.passive;
  const independent = clause.form === 'imperative' && before.form === 'present' && before.passive && !before.modal;
  if (independent) return clause;
  return {
    ...clause,
    passive,
    form: clause.form === 'gerund' && before.head.form !== 'VBG' ? 'gerund' : before.form,
    marker: clause.marker || before.marker,
    perfect: clause.perfect || (continues && before.perfect),
    negated: clause.negated || ((continues || adjective) && before.negated && /^n?or$/.test(clause.link)),
    ...(before.subject && { subject: before.subject }),
    ...(continues && before.modal && { modal: before.modal }),
  };
}

/** Nothing but a conjunction or an adverb stands between the two verbs: "picks and packs the items". */
const adjoins = (clause: Clause, next: Clause): boolean =>
  next.head.index - clause.head.index <= 4 &&
  clause.subject === next.subject &&
  clause.passive === next.passive &&
  !clause.words.some(
    (word) => word.index > clause.head.index && word.index < next.head.index && /NOUN|PRON|PROPN/.test(word.pos),
  );

/** Gives verbs that stand side by side whatever follows the last of them. */
function pool(chain: readonly Clause[]): Clause[] {
  const runs: Clause[][] = [];
  for (const clause of chain) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last && adjoins(last, clause)) run.push(clause);
    else runs.push([clause]);
  }
  return runs.flatMap((run) => {
    const end = run.at(-1)?.head.index ?? 0;
    const object = run.findLast((clause) => clause.object)?.object;
    const agents = run.flatMap(({ obliques }) => obliques.filter(({ preposition }) => preposition === 'by'));
    const trailing = run.flatMap(({ obliques }) => obliques.filter(({ phrase }) => phrase.head.index > end));
    return run.map((clause, i) => {
      const leading = clause.obliques.filter((oblique) => !trailing.includes(oblique));
      const shared = i === run.length - 1 ? trailing : trailing.filter((oblique) => agents.includes(oblique));
      return { ...clause, ...(object && !clause.object && { object }), obliques: [...leading, ...shared] };
    });
  });
}

/** A clause without a subject of its own borrows one from the clause it stands in. */
function control(host: Clause, clause: Clause, isComplement: boolean): Clause {
  if (clause.subject) return share(clause);
  const describes = clause.passive || clause.form === 'fragment';
  const patient = host.passive ? host.subject : undefined;
  const controller = isComplement
    ? (host.object ?? host.indirect ?? host.subject)
    : describes
      ? patient
      : agentOf(host);
  const ordered = host.form === 'imperative' && !host.object && !clause.passive;
  return share({ ...clause, ...(controller && { subject: controller }), ...(ordered && { addressed: true }) });
}

export function share(clause: Clause): Clause {
  const inherited: Clause[] = [];
  for (const one of chainOf(clause)) {
    const before = inherited.at(-1);
    inherited.push(before ? inherit(before, one) : one);
  }
  const [first = clause, ...conjuncts] = pool(inherited).map((one) => ({
    ...one,
    adverbials: one.adverbials.map((adverbial) => control(one, adverbial, false)),
    ...(one.complement && { complement: control(one, one.complement, true) }),
  }));
  return { ...first, conjuncts };
}
