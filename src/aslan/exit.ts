// An EXIT says what changes. Here it is made to say what stays as well, so that it is a plain predicate on two states.
import type { Binder, Effect, Term, Variable } from '../machine/machine.js';
import { LimitReached } from '../machine/system.js';
import { and, bound, equal, exists, forall, implies, not, or, subterms, TRUE } from '../machine/terms.js';
import { bindersFor, type Checker, unchangedAt } from './check.js';
import type { Expression } from './tree.js';

/**
 * A use of a variable's new value, which allows it to change. It applies for each value of the binders that meets the
 * conditions.
 */
interface Mention {
  readonly name: string;
  readonly args: readonly Term[];
  /** It is the target of a BECOMES, which frees one place of a function and keeps the rest. */
  readonly becomes: boolean;
  readonly binders: readonly Binder[];
  readonly conditions: readonly Term[];
}

/** A part of an EXIT. */
interface Clause {
  readonly term: Term;
  readonly mentions: readonly Mention[];
}

/** One way to meet an EXIT. What a BECOMES keeps depends on the arm of `|` and the object of EXISTS that were taken. */
interface Alternative extends Clause {
  readonly chosen: readonly Binder[];
}

const MOST_ALTERNATIVES = 1000;

const mentionsIn = (term: Term): Mention[] =>
  subterms(term).flatMap((one) =>
    one.kind === 'read' && !one.old
      ? [{ name: one.name, args: one.args, becomes: false, binders: [], conditions: [] }]
      : [],
  );

const addCondition = (condition: Term, mentions: readonly Mention[]): Mention[] =>
  mentions.map((mention) => ({ ...mention, conditions: [condition, ...mention.conditions] }));

const addBinders = (binders: readonly Binder[], mentions: readonly Mention[]): Mention[] =>
  mentions.map((mention) => ({ ...mention, binders: [...binders, ...mention.binders] }));

const hasBecomes = ({ mentions }: Clause): boolean => mentions.some(({ becomes }) => becomes);
const only = (term: Term, mentions: readonly Mention[]): Alternative[] => [{ term, mentions, chosen: [] }];

function combine(
  lists: readonly (readonly Alternative[])[],
  join: (ways: readonly Alternative[]) => Clause,
): Alternative[] {
  if (lists.reduce((count, ways) => count * ways.length, 1) > MOST_ALTERNATIVES)
    throw new LimitReached(`this EXIT has more alternatives with BECOMES than the limit of ${MOST_ALTERNATIVES}`);
  const simple = lists.map((ways) => ways[0] as Alternative);
  const combinations = lists.reduce(
    (all, ways, i) => (ways.length === 1 ? all : all.flatMap((one) => ways.map((way) => one.with(i, way)))),
    [simple],
  );
  return combinations.map((ways) => ({ ...join(ways), chosen: ways.flatMap(({ chosen }) => chosen) }));
}

/**
 * Several alternatives as one disjunction. Under a FORALL each object may take a different one, so they cannot be kept
 * apart.
 */
function mergeAlternatives(ways: readonly Alternative[]): Clause {
  const [first] = ways;
  if (ways.length === 1 && first?.chosen.length === 0) return first;
  return {
    term: or(ways.map(({ chosen, term }) => exists(chosen, term))),
    mentions: ways.flatMap(({ chosen, term, mentions }) => addBinders(chosen, addCondition(term, mentions))),
  };
}

function alternativesOf(expression: Expression, checker: Checker): Alternative[] {
  const inner = (part: Expression): Alternative[] => alternativesOf(part, checker);
  switch (expression.kind) {
    case 'becomes': {
      const { name, args: sorts, sort } = checker.target(expression.target);
      const [args, value] = [checker.arguments(expression.target, sorts), checker.as(expression.value, sort)];
      const target = { name, args, becomes: true, binders: [], conditions: [] };
      return only(equal({ kind: 'read', name, args }, value), [target, ...[...args, value].flatMap(mentionsIn)]);
    }
    case 'nochange':
      return only(checker.predicate(expression), []);
    case 'and':
      return combine(expression.operands.map(inner), (ways) => ({
        term: and(ways.map(({ term }) => term)),
        mentions: ways.flatMap(({ mentions }) => mentions),
      }));
    case 'or': {
      const ways = expression.operands.flatMap(inner);
      const mentions = ways.flatMap((way) => way.mentions);
      if (!ways.some(hasBecomes)) return only(or(ways.map(({ term }) => term)), mentions);
      // What only another arm mentions is free in this one.
      const elsewhere = (way: Alternative): Mention[] =>
        mentions
          .filter(({ name }) => way.mentions.every((own) => own.name !== name))
          .map(({ name }) => ({ name, args: [], becomes: false, binders: [], conditions: [] }));
      return ways.map((way) => ({ ...way, mentions: [...way.mentions, ...elsewhere(way)] }));
    }
    case 'if': {
      const condition = checker.predicate(expression.condition);
      const arms = [inner(expression.body), expression.otherwise ? inner(expression.otherwise) : only(TRUE, [])];
      return combine(arms, (ways) => {
        const [body, otherwise] = ways as [Alternative, Alternative];
        return {
          term: { kind: 'if', condition, body: body.term, otherwise: otherwise.term },
          mentions: [
            ...mentionsIn(condition),
            ...addCondition(condition, body.mentions),
            ...addCondition(not(condition), otherwise.mentions),
          ],
        };
      });
    }
    case 'forall': {
      const { binders, inner } = checker.bind(expression.binders);
      const { term, mentions } = mergeAlternatives(alternativesOf(expression.body, inner));
      return only(forall(binders, term), addBinders(binders, mentions));
    }
    case 'exists': {
      const { binders, inner } = checker.bind(expression.binders);
      return alternativesOf(expression.body, inner).map((way) => ({ ...way, chosen: [...binders, ...way.chosen] }));
    }
    default: {
      if (expression.kind === 'binary' && expression.operator === 'implies') {
        const premise = checker.predicate(expression.left);
        return inner(expression.right).map(({ term, mentions, chosen }) => ({
          term: implies(premise, term),
          mentions: [
            ...mentionsIn(premise),
            ...mentions.flatMap((one) => (one.becomes ? addCondition(premise, [one]) : [one])),
          ],
          chosen,
        }));
      }
      const term = checker.predicate(expression);
      return only(term, mentionsIn(term));
    }
  }
}

/**
 * The arguments at which a mention lets its variable change. `f(a) BECOMES 1` frees only `a`, and `f(a) = 1` all of
 * `f`, except under `FORALL a (IF … FI)`.
 */
function freedPlaces({ args, becomes, binders, conditions }: Mention, places: readonly Term[]): Term {
  const speaksOfBinder = (term: Term): boolean =>
    subterms(term).some((one) => one.kind === 'bound' && binders.some(({ name }) => name === one.name));
  const isPinned = (arg: Term): boolean =>
    becomes || (conditions.some(speaksOfBinder) && speaksOfBinder(arg) && arg.kind === 'bound');
  const parts = [...args.flatMap((arg, i) => (isPinned(arg) ? [equal(places[i] as Term, arg)] : [])), ...conditions];
  return exists(parts.some(speaksOfBinder) ? binders : [], and(parts));
}

function frameCondition(variable: Variable, all: readonly Mention[]): Term {
  const binders = bindersFor(variable);
  const places = binders.map(({ name }) => bound(name));
  const mentions = all.filter(({ name }) => name === variable.name);
  const targets = mentions.filter(({ becomes }) => becomes);
  const anyTarget = or(targets.map((target) => freedPlaces({ ...target, args: [] }, [])));
  const plain = or(mentions.filter(({ becomes }) => !becomes).map((mention) => freedPlaces(mention, places)));
  const free = or([...targets.map((target) => freedPlaces(target, places)), and([not(anyTarget), plain])]);
  return forall(binders, implies(not(free), unchangedAt(variable.name, places)));
}

export function effectsOf(exit: Expression, checker: Checker): Effect[] {
  const ways = alternativesOf(exit, checker);
  const mentioned = new Set(ways.flatMap(({ mentions }) => mentions.map(({ name }) => name)));
  const changing = checker.scope.variables.filter(({ name, role }) => role === 'state' && mentioned.has(name));
  const predicate = or(
    ways.map(({ term, mentions, chosen }) =>
      exists(chosen, and([term, ...changing.map((one) => frameCondition(one, mentions))])),
    ),
  );
  return [{ kind: 'such-that', changes: changing.map(({ name }) => name), predicate, span: exit.span }];
}
