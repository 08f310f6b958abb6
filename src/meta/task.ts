// Gets a problem ready for the search: repairs that add holes, then every hole's hypotheses.
import { type Domain, domainOf } from '../language/domain.js';
import type { Program } from '../language/tree.js';
import type { Finding } from '../source/finding.js';
import { uniqueBy } from './collections.js';
import type { Problem } from './evaluation.js';
import { withConversions } from './hypotheses/conversion.js';
import type { Hypothesis } from './hypotheses/question.js';
import { questionsIn } from './hypotheses/questions.js';
import { findingsOf, type Rule } from './rules/rule.js';
import type { Task } from './search/trial.js';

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
function revised(domain: Domain, program: Program): Domain {
  const { procedures, relations } = domainOf([
    { declarations: program.declarations.filter(({ kind }) => kind === 'procedure' || kind === 'relation') },
  ]);
  return {
    ...domain,
    procedures: new Map([...domain.procedures, ...procedures]),
    relations: new Map([...domain.relations, ...relations]),
  };
}

export function taskOf(
  problem: Problem,
  rules: readonly Rule[],
): { readonly task: Task; readonly repairs: readonly Finding[] } {
  // The planner counts its holes up from zero, so new ones count down.
  let lastId = 0;
  const freshId = (): number => --lastId;
  let { program } = problem;
  let domain = domainOf([...problem.background, program]);
  const repairs: Finding[] = [];
  for (const rule of rules) {
    const revision = rule.prepare?.({ problem, program, domain }, freshId);
    if (!revision) continue;
    program = revision.program;
    domain = revised(domain, program);
    repairs.push(...findingsOf(rule, revision));
  }
  const references = questionsIn(program, problem, domain);
  const converted = withConversions(program, domain, freshId);
  const all = [...references, ...converted.questions];
  return {
    task: {
      problem,
      program: converted.program,
      domain: revised(
        domain,
        declaring(
          converted.program,
          all.flatMap(({ hypotheses }) => hypotheses),
        ),
      ),
      questions: new Map(all.map((question) => [question.hole.id, question])),
      rules,
    },
    repairs,
  };
}
