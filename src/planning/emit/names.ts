// Gives each rule, action and procedure a name of its own, and each statement an id.
import type { Sentence } from '../../english/layout/layout.js';
import { safeName } from '../../language/names.js';
import type { Body, Declaration, Statement } from '../../language/tree.js';
import { isRule, mapBodies, statementsIn } from '../../language/walk.js';
import { sentenceIndex } from '../../source/sentences.js';
import { keyOf, namesIn } from '../expressions.js';
import { freeName } from '../setting/sections.js';
import { rewriteBody } from '../statements.js';

/** A verdict goes under a rule's name, so the name is the first words of its sentence. */
const MOST_WORDS_IN_A_NAME = 10;

/** `pump_idle_to_running` for a change between two states, and otherwise what is done: `cancel_order`. */
function actionName({ guard, body }: Extract<Declaration, { kind: 'action' }>): string {
  const all = statementsIn(body);
  const [call, change] = [all.find((one) => one.kind === 'call'), all.find((one) => one.kind === 'set')];
  if (call) return [call.name, ...call.args.slice(1, 2).flatMap(namesIn)].join(' ');
  const [bearer = '', from] =
    guard && change && keyOf(guard).startsWith(keyOf(change.target))
      ? namesIn(guard)
      : change
        ? namesIn(change.target)
        : [];
  return [bearer, from, 'to', ...(change ? namesIn(change.value) : [])].join(' ');
}

export function withNames(declarations: readonly Declaration[], sentences: readonly Sentence[]): Declaration[] {
  const passages = sentences.map(({ passage }) => passage);
  const taken = { rules: new Set<string>(), others: new Set<string>() };
  const claim = (wanted: string, among: Set<string>): string => {
    const name = freeName(wanted, (one) => among.has(one) || (one.endsWith('_steps') && one !== wanted));
    among.add(name);
    return name;
  };
  // Calls already have the names of the procedures, so no action may take one first.
  const procedures = declarations.map((one) =>
    one.kind === 'procedure' ? { ...one, name: claim(one.name, taken.others) } : one,
  );
  return procedures.map((one) => {
    if (one.kind === 'action') return { ...one, name: claim(safeName(actionName(one)), taken.others) };
    if (!isRule(one) && one.kind !== 'constraint' && one.kind !== 'property') return one;
    const words = passages[sentenceIndex(passages, one.span)]?.text.match(/[\p{L}\p{N}$€£%][\p{L}\p{N}'’,.-]*/gu) ?? [];
    return { ...one, name: claim(safeName(words.slice(0, MOST_WORDS_IN_A_NAME).join(' ')), taken.rules) };
  });
}

/** A section that gave no step is not there to be called. */
export function withoutEmptyCalls(declarations: readonly Declaration[], sections: ReadonlySet<string>): Declaration[] {
  const present = new Set(declarations.flatMap((one) => (one.kind === 'procedure' ? [one.name] : [])));
  const isEmpty = (one: Statement): boolean => one.kind === 'call' && sections.has(one.name) && !present.has(one.name);
  const kept = declarations.map((one) =>
    mapBodies(one, (body) => rewriteBody(body, (inner) => (isEmpty(inner) ? [] : [inner]))),
  );
  const live = kept.filter((one) => one.kind !== 'procedure' || one.body.length > 0);
  return live.length < kept.length ? withoutEmptyCalls(live, sections) : live;
}

export function withIds(declarations: readonly Declaration[]): Declaration[] {
  let next = 0;
  const number = <Node extends Declaration | Statement>(node: Node): Node =>
    mapBodies('id' in node ? { ...node, id: next++ } : node, (body: Body) => body.map(number));
  return declarations.map(number);
}
