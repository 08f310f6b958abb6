// Gets a problem ready for the search: repairs that add holes, every hole's hypotheses, and a task for each part.
import { type Domain, domainOf } from '../language/domain.js';
import type { Declaration, Program } from '../language/tree.js';
import { expressionsOf, mapExpressions, statementsIn, subexpressions } from '../language/walk.js';
import { groupBy, uniqueBy } from '../source/collections.js';
import type { Problem } from './evaluation.js';
import { withConversions } from './hypotheses/conversion.js';
import type { Hypothesis } from './hypotheses/question.js';
import { questionsIn } from './hypotheses/questions.js';
import { likeliestName } from './hypotheses/setting.js';
import { type Part, partsOf, underAnyReading } from './parts.js';
import type { Remark, Rule, Rulebook } from './rules/rule.js';
import type { IsUsedOutside } from './rules/uses.js';
import { filled, interpretationOf, type Questions } from './search/reading.js';
import type { Task } from './search/trial.js';
import { untestedIn } from './simulator/interest.js';

export interface Preparation {
  /** Still partial. */
  readonly program: Program;
  readonly domain: Domain;
  readonly questions: Questions;
  readonly doubtful: ReadonlySet<number>;
  readonly tasks: readonly Task[];
  readonly repairs: readonly (readonly [Rule, readonly Remark[]])[];
}

/** The program with the relations that these hypotheses bring, ahead of its first steps. */
export function declaring({ declarations }: Program, hypotheses: readonly Hypothesis[]): Program {
  const added = uniqueBy(
    hypotheses.flatMap(({ declares = [] }) => declares),
    (one) => ('name' in one ? one.name : one),
  );
  const firstSteps = declarations.findIndex((one) => 'body' in one);
  return { declarations: declarations.toSpliced(Math.max(0, firstSteps), 0, ...added) };
}

/** Rewriting changes procedures and adds relations, and leaves the rest of a domain as it was. */
function reviseDomain(domain: Domain, program: Program): Domain {
  const { procedures, relations } = domainOf([
    { declarations: program.declarations.filter(({ kind }) => kind === 'procedure' || kind === 'relation') },
  ]);
  return {
    ...domain,
    procedures: new Map([...domain.procedures, ...procedures]),
    relations: new Map([...domain.relations, ...relations]),
  };
}

/** The simulator reads rules and definitions without holes, so each takes its first hypothesis. */
function rulebookOf(
  { background, program }: Problem,
  domain: Domain,
  questions: Questions,
): Rulebook & { domain: Domain } {
  const own = new Set(program.declarations);
  const interpretation = interpretationOf(questions, new Map());
  const stated = new Set<Declaration>();
  function withoutHoles<One extends Declaration>(declaration: One): One {
    if (!own.has(declaration)) return declaration;
    const whole = mapExpressions(declaration, (expression) => filled(expression, interpretation));
    stated.add(whole);
    return whole;
  }
  const prohibitions = [...background, program]
    .flatMap(({ declarations }) => declarations.filter((one) => one.kind === 'prohibition'))
    .map(withoutHoles);
  const [constraints, derivations] = [domain.constraints.map(withoutHoles), domain.derivations.map(withoutHoles)];
  return { prohibitions, stated, domain: { ...domain, constraints, derivations } };
}

/** Words that were not understood may bear on a statement, and on all inside it. */
const doubtfulIn = ({ program, doubtful }: Problem): Set<number> =>
  new Set([...doubtful, ...statementsIn(statementsIn(program).filter(({ unread }) => unread)).map(({ id }) => id)]);

/** For each part, what the rest of the text mentions. An aside counts for all that its hole could mean. */
function outsideUses(
  { program, asides }: Problem,
  parts: readonly Part[],
  questions: Questions,
): (part: Part) => IsUsedOutside {
  const mentioned = asides.flatMap((hole) =>
    underAnyReading([hole], questions).flatMap((one) =>
      one.kind === 'name' ? [[one.name, hole.span.start] as const] : [],
    ),
  );
  const lastAside = new Map(mentioned.sort(([, a], [, b]) => a - b));
  const namesIn = (nodes: readonly Parameters<typeof expressionsOf>[0][]): string[] =>
    nodes
      .flatMap(expressionsOf)
      .flatMap(subexpressions)
      .flatMap((one) => likeliestName(one) ?? []);
  const users = groupBy(parts, (part) => [...new Set(namesIn(statementsIn(part.program)))]);
  const inDuties = new Set(namesIn(program.declarations.filter(({ kind }) => kind === 'duty')));
  return (part) => (name, after) =>
    (lastAside.get(name) ?? -1) > after ||
    inDuties.has(name) ||
    (users.get(name) ?? []).some((other) => other !== part);
}

export function prepare(problem: Problem, rules: readonly Rule[]): Preparation {
  // The planner counts its holes up from zero, so new ones count down.
  let lastId = 0;
  const freshId = (): number => --lastId;
  let { program } = problem;
  let draftDomain = domainOf([...problem.background, program]);
  const repairs: [Rule, readonly Remark[]][] = [];
  for (const rule of rules) {
    const revision = rule.prepare?.({ program, domain: draftDomain }, freshId);
    if (!revision) continue;
    program = revision.program;
    draftDomain = reviseDomain(draftDomain, program);
    repairs.push([rule, revision.remarks]);
  }
  const references = questionsIn(program, problem, draftDomain);
  const converted = withConversions(program, draftDomain, freshId);
  const all = [...references, ...converted.questions];
  const questions = new Map(all.map((question) => [question.hole.id, question]));
  const declared = declaring(
    converted.program,
    all.flatMap(({ hypotheses }) => hypotheses),
  );
  const rulebook = rulebookOf(problem, reviseDomain(draftDomain, declared), questions);
  const { domain, prohibitions } = rulebook;
  const parts = partsOf(converted.program, domain, questions);
  const shared = {
    ...rulebook,
    rules,
    doubtful: doubtfulIn(problem),
    isUntested: untestedIn(converted.program, domain, prohibitions),
  };
  const usesOutside = outsideUses(problem, parts, questions);
  const tasks = parts.map((part) => ({ ...shared, ...part, isUsedOutside: usesOutside(part) }));
  return { program: converted.program, domain, questions, doubtful: shared.doubtful, tasks, repairs };
}
