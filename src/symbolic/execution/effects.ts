// The symbolic evaluator of a machine's effects.
import { tuples } from '../../machine/concrete/layout.js';
import type { Binder, Effect, Term, Variable } from '../../machine/machine.js';
import { LimitReached } from '../../machine/system.js';
import { bound, isLiteral, literal, read, subeffects } from '../../machine/terms.js';
import { same, symbolsIn } from '../algebra/identity.js';
import { and, conditional, not } from '../algebra/logic.js';
import { allEqual, bindingsOf, variablesOf } from '../algebra/rewriter.js';
import {
  addCondition,
  type Branch,
  type EffectContext,
  freshChoices,
  MOST_FORKS,
  underGuard,
  valueIn,
} from './branch.js';
import { independence, runLoopAtOnce } from './loops.js';
import { placesOf } from './state.js';
import { suchThat } from './such-that.js';

const MOST_TURNS = 1000;

const has = (effects: readonly Effect[], kind: Effect['kind']): boolean =>
  subeffects(effects).some((one) => one.kind === kind);

/** Only `such-that` forks where `forks` is off. */
const runOne = (branch: Branch, around: EffectContext, effects: readonly Effect[]): Branch =>
  runEffects(branch, { ...around, forks: false }, effects)[0] as Branch;

function branchOn(
  branch: Branch,
  around: EffectContext,
  test: Term,
  body: readonly Effect[],
  otherwise: readonly Effect[],
): Branch[] {
  const { rewriter, symbols } = around.evaluator;
  const condition = rewriter.assuming(test, branch.conditions);
  if (condition.kind === 'literal') return runEffects(branch, around, condition.value ? body : otherwise);
  // Only a test of the user's own variables forks a path. A fork on a control variable would mean nothing to a reader.
  const isTheUsers = [...symbolsIn(condition)].some((name) => symbols.get(name)?.role !== 'control');
  if ((around.forks && isTheUsers) || has([...body, ...otherwise], 'such-that'))
    return [
      ...runEffects(addCondition(branch, condition), around, body),
      ...runEffects(addCondition(branch, not(condition)), around, otherwise),
    ];
  const yes = runOne(branch, { ...around, guard: and([around.guard, condition]) }, body);
  const no = runOne(
    { ...yes, state: branch.state },
    { ...around, guard: and([around.guard, not(condition)]) },
    otherwise,
  );
  const state = new Map(
    [...yes.state].map(([name, value]) => [name, conditional(condition, value, no.state.get(name) as Term)]),
  );
  return [{ ...no, state }];
}

function loop(branch: Branch, around: EffectContext, effect: Extract<Effect, { kind: 'each' }>): Branch[] {
  const { binders, where, body } = effect;
  const { symbols, rewriter } = around.evaluator;
  const columns = binders.map(({ sort }) =>
    symbols.sorts.values(sort)?.map((value) => literal(value, symbols.sorts.base(sort))),
  );
  const turns = columns.reduce((count, column) => count * (column?.length ?? Number.POSITIVE_INFINITY), 1);
  const written = independence(around.evaluator, effect);
  if (written && (turns > MOST_TURNS || !has(body, 'pick')))
    return [runLoopAtOnce(branch, around, effect, written, (turn, inside) => runOne(turn, inside, body))];
  if (turns > MOST_TURNS)
    throw new LimitReached(
      `the turns of a loop over every \`${binders.map(({ sort }) => sort).join('` and `')}\` depend on one another`,
    );
  return [...tuples(columns.map((column) => column ?? []))].reduce(
    (branches, values) => {
      const inside = {
        ...around,
        forks: false,
        bindings: new Map([...around.bindings, ...bindingsOf(binders, values)]),
      };
      const applies = and([
        ...binders.map(({ sort }, i) => rewriter.is(values[i] as Term, sort)),
        valueIn(branch, inside, where),
      ]);
      return branches.flatMap((one) => branchOn(one, inside, applies, body, []));
    },
    [branch],
  );
}

/** The lowering's own name for an answer means nothing to a reader, so it is called after the fact that it settles. */
function choiceName({ name }: Binder, [first]: readonly Effect[]): string {
  const settles = name.includes('.') && first?.kind === 'assign' && same(first.value, bound(name));
  return (settles ? first.name : name).replace(/[./].*/s, '');
}

function runEffect(branch: Branch, around: EffectContext, effect: Effect): Branch[] {
  const value = (term: Term): Term => valueIn(branch, around, term);
  switch (effect.kind) {
    case 'assign': {
      const isTarget = allEqual(
        placesOf(around.evaluator.variables.get(effect.name) as Variable),
        effect.args.map(value),
      );
      const updated = conditional(isTarget, value(effect.value), branch.state.get(effect.name) as Term);
      return [{ ...branch, state: new Map(branch.state).set(effect.name, updated) }];
    }
    case 'if':
      return branchOn(branch, around, value(effect.condition), effect.body, effect.otherwise);
    case 'each':
      return loop(branch, around, effect);
    case 'pick': {
      // Inside a loop each turn picks for itself, so the choice is a function of the turn.
      const args = around.enclosing.map(({ sort }) => sort);
      const [chosen, names] = freshChoices(
        branch,
        around,
        effect.binders.map((binder) => ({
          name: choiceName(binder, effect.body),
          sort: binder.sort,
          args,
          role: 'state',
        })),
      );
      const picked = bindingsOf(
        effect.binders,
        names.map((name) => read(name, variablesOf(around.enclosing))),
      );
      const inside = { ...around, bindings: new Map([...around.bindings, ...picked]) };
      return runEffects(
        addCondition(chosen, underGuard(around, valueIn(branch, inside, effect.where))),
        inside,
        effect.body,
      );
    }
    case 'such-that':
      return suchThat(branch, around, effect);
    case 'require': {
      const condition = underGuard(around, value(effect.condition));
      return [
        isLiteral(condition, true)
          ? branch
          : { ...branch, obligations: [...branch.obligations, { ...effect, condition, before: branch.conditions }] },
      ];
    }
  }
}

/** Some of the branches may have conditions that cannot be met. */
export const runEffects = (branch: Branch, around: EffectContext, effects: readonly Effect[]): Branch[] =>
  effects.reduce(
    (branches, effect) =>
      branches.flatMap((one) =>
        runEffect(one, { ...around, forks: around.forks && branches.length < MOST_FORKS }, effect),
      ),
    [branch],
  );
