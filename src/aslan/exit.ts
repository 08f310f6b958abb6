// An EXIT says what changes. Here it is made to say what stays as well, so that it is a plain predicate on two states.
import type { Binder, Effect, Term, Variable } from '../machine/machine.js';
import { LimitReached } from '../machine/system.js';
import { and, bound, equal, exists, forall, implies, not, or, subterms, TRUE } from '../machine/terms.js';
import { bindersFor, type Checker, kept } from './check.js';
import type { Expression } from './tree.js';

/** Leave for a variable to change. It counts for each value of the binders that meets the conditions. */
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
interface Way extends Clause {
  readonly chosen: readonly Binder[];
}

const MOST_WAYS = 1000;

const mentionsIn = (term: Term): Mention[] =>
  subterms(term).flatMap((one) =>
    one.kind === 'read' && !one.old
      ? [{ name: one.name, args: one.args, becomes: false, binders: [], conditions: [] }]
      : [],
  );

const provided = (condition: Term, mentions: readonly Mention[]): Mention[] =>
  mentions.map((mention) => ({ ...mention, conditions: [condition, ...mention.conditions] }));

const over = (binders: readonly Binder[], mentions: readonly Mention[]): Mention[] =>
  mentions.map((mention) => ({ ...mention, binders: [...binders, ...mention.binders] }));

const hasBecomes = ({ mentions }: Clause): boolean => mentions.some(({ becomes }) => becomes);
const only = (term: Term, mentions: readonly Mention[]): Way[] => [{ term, mentions, chosen: [] }];

function together(lists: readonly (readonly Way[])[], join: (ways: readonly Way[]) => Clause): Way[] {
  if (lists.reduce((count, ways) => count * ways.length, 1) > MOST_WAYS)
    throw new LimitReached(`this EXIT has more alternatives with BECOMES than the limit of ${MOST_WAYS}`);
  const simple = lists.map((ways) => ways[0] as Way);
  const combinations = lists.reduce(
    (all, ways, i) => (ways.length === 1 ? all : all.flatMap((one) => ways.map((way) => one.with(i, way)))),
    [simple],
  );
  return combinations.map((ways) => ({ ...join(ways), chosen: ways.flatMap(({ chosen }) => chosen) }));
}

/** Under a FORALL each object may take a way of its own, so the ways cannot be told apart outside it. */
function merged(ways: readonly Way[]): Clause {
  const [first] = ways;
  if (ways.length === 1 && first?.chosen.length === 0) return first;
  return {
    term: or(ways.map(({ chosen, term }) => exists(chosen, term))),
    mentions: ways.flatMap(({ chosen, term, mentions }) => over(chosen, provided(term, mentions))),
  };
}

function waysOf(expression: Expression, checker: Checker): Way[] {
  const inner = (part: Expression): Way[] => waysOf(part, checker);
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
      return together(expression.operands.map(inner), (ways) => ({
        term: and(ways.map(({ term }) => term)),
        mentions: ways.flatMap(({ mentions }) => mentions),
      }));
    case 'or': {
      const ways = expression.operands.flatMap(inner);
      const mentions = ways.flatMap((way) => way.mentions);
      if (!ways.some(hasBecomes)) return only(or(ways.map(({ term }) => term)), mentions);
      // What only another arm mentions is free in this one.
      const elsewhere = (way: Way): Mention[] =>
        mentions
          .filter(({ name }) => way.mentions.every((own) => own.name !== name))
          .map(({ name }) => ({ name, args: [], becomes: false, binders: [], conditions: [] }));
      return ways.map((way) => ({ ...way, mentions: [...way.mentions, ...elsewhere(way)] }));
    }
    case 'if': {
      const condition = checker.predicate(expression.condition);
      const arms = [inner(expression.body), expression.otherwise ? inner(expression.otherwise) : only(TRUE, [])];
      return together(arms, (ways) => {
        const [body, otherwise] = ways as [Way, Way];
        return {
          term: { kind: 'if', condition, body: body.term, otherwise: otherwise.term },
          mentions: [
            ...mentionsIn(condition),
            ...provided(condition, body.mentions),
            ...provided(not(condition), otherwise.mentions),
          ],
        };
      });
    }
    case 'forall': {
      const { binders, inner } = checker.bind(expression.binders);
      const { term, mentions } = merged(waysOf(expression.body, inner));
      return only(forall(binders, term), over(binders, mentions));
    }
    case 'exists': {
      const { binders, inner } = checker.bind(expression.binders);
      return waysOf(expression.body, inner).map((way) => ({ ...way, chosen: [...binders, ...way.chosen] }));
    }
    default: {
      if (expression.kind === 'binary' && expression.operator === 'implies') {
        const premise = checker.predicate(expression.left);
        return inner(expression.right).map(({ term, mentions, chosen }) => ({
          term: implies(premise, term),
          mentions: [
            ...mentionsIn(premise),
            ...mentions.flatMap((one) => (one.becomes ? provided(premise, [one]) : [one])),
          ],
          chosen,
        }));
      }
      const term = checker.predicate(expression);
      return only(term, mentionsIn(term));
    }
  }
}

/** Where a mention lets its variable change. A plain one frees it all, except under `FORALL c (IF … f(c) … FI)`. */
function reach({ args, becomes, binders, conditions }: Mention, places: readonly Term[]): Term {
  const speaksOfBinder = (term: Term): boolean =>
    subterms(term).some((one) => one.kind === 'bound' && binders.some(({ name }) => name === one.name));
  const isPinned = (arg: Term): boolean =>
    becomes || (conditions.some(speaksOfBinder) && speaksOfBinder(arg) && arg.kind === 'bound');
  const parts = [...args.flatMap((arg, i) => (isPinned(arg) ? [equal(places[i] as Term, arg)] : [])), ...conditions];
  return exists(parts.some(speaksOfBinder) ? binders : [], and(parts));
}

function frame(variable: Variable, all: readonly Mention[]): Term {
  const binders = bindersFor(variable);
  const places = binders.map(({ name }) => bound(name));
  const mentions = all.filter(({ name }) => name === variable.name);
  const targets = mentions.filter(({ becomes }) => becomes);
  const anyTarget = or(targets.map((target) => reach({ ...target, args: [] }, [])));
  const plain = or(mentions.filter(({ becomes }) => !becomes).map((mention) => reach(mention, places)));
  const free = or([...targets.map((target) => reach(target, places)), and([not(anyTarget), plain])]);
  return forall(binders, implies(not(free), kept(variable.name, places)));
}

export function effectsOf(exit: Expression, checker: Checker): Effect[] {
  const ways = waysOf(exit, checker);
  const mentioned = new Set(ways.flatMap(({ mentions }) => mentions.map(({ name }) => name)));
  const changing = checker.scope.variables.filter(({ name, role }) => role === 'state' && mentioned.has(name));
  const predicate = or(
    ways.map(({ term, mentions, chosen }) =>
      exists(chosen, and([term, ...changing.map((one) => frame(one, mentions))])),
    ),
  );
  return [{ kind: 'such-that', changes: changing.map(({ name }) => name), predicate, span: exit.span }];
}
