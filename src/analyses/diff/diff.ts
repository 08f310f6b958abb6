import { parseExpression } from '../../language/parse.js';
import { type Budget, withShare } from '../../machine/budget.js';
import { showTerm } from '../../machine/show.js';
import { LimitReached, showAction } from '../../machine/system.js';
import type { TraceStep } from '../../machine/verdict.js';
import { counted } from '../../source/counted.js';
import { blaming, InputError } from '../../source/finding.js';
import { boundsInWords } from '../basis.js';
import { type OpenSpec, openPair, type Settings, type Written, type WrittenProgram } from '../spec.js';
import type { Differences, DiffVerdict } from '../specification.js';
import { synonymsOf, unitsOf, type Version, versionOf } from './canonical.js';
import { changeOf, type Pairing } from './changes.js';
import { compareRules, compareSettings } from './rules.js';
import type { Difference } from './runs.js';
import { type Comparison, compareSections } from './sections.js';
import { divergenceOf, type Observed } from './systems.js';
import { compareUnread } from './unread.js';

export interface DiffSettings extends Settings {
  readonly states?: number;
  readonly budget: Budget;
}

const MOST_STATES = 200_000;
const SIDES = ['old', 'new'] as const;

const behaviour = (verdict: DiffVerdict['verdict'], basis: string): DiffVerdict => ({
  name: 'same-behaviour',
  verdict,
  basis,
});
const rules = (verdict: DiffVerdict['verdict'], basis: string): DiffVerdict => ({ name: 'same-rules', verdict, basis });

/** Of a program, its calls and actions are seen. Of a box, the responses are too, and of Aslan the variables. */
function observed(spec: OpenSpec, other: OpenSpec): Observed {
  const system = spec.system();
  const names = new Set(spec.source?.program.declarations.flatMap((one) => (one.kind === 'action' ? [one.name] : [])));
  const shared = spec.machine?.variables
    .map(({ name }) => name)
    .filter((name) => other.machine?.variables.some((one) => one.name === name));
  return {
    system,
    show(state, action) {
      if (spec.source) return action && (action.parties || names.has(action.name)) ? showAction(action) : undefined;
      const seen = system.observe(state);
      return JSON.stringify([
        action && showAction(action),
        (shared?.toSorted() ?? ['response']).map((name) => seen[name]),
      ]);
    },
  };
}

function compareWhole([old, now]: readonly [OpenSpec, OpenSpec], most: number): DiffVerdict {
  const within = boundsInWords(now);
  try {
    const parting = withShare(0.9, () => divergenceOf([observed(old, now), observed(now, old)], most));
    if (!parting) return behaviour('holds', `exhaustive${within}`);
    const { side, ...run } = parting;
    return {
      ...behaviour('fails', `a shortest run that only the ${SIDES[side]} version allows${within}`),
      only: SIDES[side],
      ...run,
    };
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return behaviour('unknown', error.message);
  }
}

/** The state of each step is what the run takes its conditions to be. */
function witnessOf({ side, run }: Difference): DiffVerdict {
  const trace = run.map(({ steps, answers }): TraceStep => {
    const step = steps[side];
    return { action: step?.text ?? 'end', state: Object.fromEntries(answers), ...(step && { span: step.span }) };
  });
  return {
    ...behaviour('fails', `a shortest run of a section that only the ${SIDES[side]} version allows`),
    only: SIDES[side],
    trace,
  };
}

function judgeSections(
  { difference, doubt, sections }: Comparison,
  unread: readonly Pairing[],
  [, { synonyms }]: readonly [Version, Version],
): DiffVerdict {
  if (difference) return witnessOf(difference);
  if (doubt) return behaviour('unknown', doubt);
  if (unread.length > 0)
    return behaviour('unknown', `they differ in ${counted(unread.length, 'passage')} that cannot be compared`);
  const notes = [...synonyms].map(([verb, other]) => `; taking \`${verb}\` for \`${other}\``);
  return behaviour(
    'holds',
    `${counted(sections, 'section')} compared, for all answers to the conditions${notes.join('')}`,
  );
}

function judgeRules(
  { count, changes, isSure }: ReturnType<typeof compareRules>,
  unread: readonly Pairing[],
): DiffVerdict {
  if (isSure) return rules('fails', `they differ in ${counted(changes.length, 'rule')}`);
  if (changes.length + unread.length > 0) return rules('unknown', 'they differ in words that were not understood');
  return rules('holds', count > 0 ? `${counted(count, 'rule')} compared` : 'neither version has a rule');
}

function versionsOf(old: WrittenProgram, now: WrittenProgram, { set = [] }: Settings): [Version, Version] {
  const values = new Map(set.map(([name, value]) => [name, blaming('--set', () => parseExpression(value))]));
  const [first, second] = [versionOf(old, values), versionOf(now, values)];
  const units = unitsOf([first, second]);
  return [
    { ...first, units },
    { ...second, units, synonyms: synonymsOf(second, first) },
  ];
}

async function diffPrograms(old: WrittenProgram, now: WrittenProgram, settings: DiffSettings): Promise<Differences> {
  const { budget, states = MOST_STATES } = settings;
  // Opening them is what refuses a setting that names no constant.
  if (settings.set?.length) await openPair(old, now, settings, budget);
  const versions = versionsOf(old, now, settings);
  const [sections, stated, setting, unread] = budget.run(
    () =>
      [
        withShare(0.5, () => compareSections(versions, states)),
        compareRules(versions),
        compareSettings(versions),
        compareUnread(versions),
      ] as const,
  );
  let verdict = judgeSections(sections, unread.steps, versions);
  // What actions and declarations come to depends on the state, which only the machines know.
  const hasActions = versions.some(({ declarations }) => declarations.some(({ kind }) => kind === 'action'));
  if (verdict.verdict === 'fails' ? hasActions : setting.length > 0) {
    const specs = await openPair(old, now, settings, budget);
    const whole = budget.run(() => compareWhole(specs, states));
    if (whole.verdict === 'fails') verdict = whole;
    else if (verdict.verdict === 'holds')
      verdict = behaviour('unknown', 'their declarations differ, and no run was found that shows it');
  }
  const changes = [...sections.changes, ...setting, ...stated.changes, ...unread.steps, ...unread.rules];
  return {
    format: 1,
    verdicts: [verdict, judgeRules(stated, unread.rules)],
    changes: changes.map((one) => changeOf(one, [old, now])),
  };
}

async function diffMachines(old: Written, now: Written, settings: DiffSettings): Promise<Differences> {
  const specs = await openPair(old, now, settings, settings.budget);
  const [before, after] = specs.map(({ machine }) =>
    String(
      [...(machine?.invariants ?? []), ...(machine?.constraints ?? [])]
        .map(({ predicate }) => showTerm(predicate))
        .sort(),
    ),
  );
  const stated =
    before === after
      ? rules('holds', before ? 'written alike' : 'neither version has a rule')
      : rules('fails', 'they are written differently');
  return {
    format: 1,
    verdicts: [settings.budget.run(() => compareWhole(specs, settings.states ?? MOST_STATES)), stated],
    changes: [],
  };
}

export async function diff(old: Written, now: Written, settings: DiffSettings): Promise<Differences> {
  if (old.notation !== now.notation)
    throw new InputError(
      'the two versions are in different notations',
      undefined,
      '`refine` compares one notation with another.',
    );
  try {
    return await (old.notation === 'program' && now.notation === 'program'
      ? diffPrograms(old, now, settings)
      : diffMachines(old, now, settings));
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return { format: 1, verdicts: [behaviour('unknown', error.message), rules('unknown', error.message)], changes: [] };
  }
}
