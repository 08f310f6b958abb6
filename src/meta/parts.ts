// Splits a program into parts that cannot bear on each other, so that each is searched alone and then let go.
import type { Domain } from '../language/domain.js';
import type { Declaration, Expression, Program, Statement } from '../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../language/walk.js';
import { components, groupBy } from '../source/collections.js';
import { atomsIn } from '../store/constraints.js';
import type { Question } from './hypotheses/question.js';
import type { Questions } from './search/reading.js';
import { participleOf } from './simulator/step.js';

/** A procedure or a demon of the top level, with all that it could touch under any reading. */
interface Section {
  readonly declaration: Declaration;
  readonly questions: readonly Question[];
  readonly names: ReadonlySet<string>;
  /** Its own name, those of the procedures that it calls, and the ids of its open holes. */
  readonly ties: readonly (string | number)[];
  /** The relations that it may make true or false. */
  readonly writes: readonly string[];
}

export interface Part {
  readonly program: Program;
  readonly questions: Questions;
}

/** The expressions and all inside them, going through each hole to every one of its hypotheses. */
export function underAnyReading(expressions: readonly Expression[], questions: Questions): Expression[] {
  const all = expressions.flatMap(subexpressions);
  const opened = new Set<number>();
  for (const part of all) {
    if (part.kind !== 'hole' || opened.size === opened.add(part.id).size) continue;
    const terms = questions.get(part.id)?.hypotheses.map(({ term }) => term) ?? [];
    all.push(...[...terms, part.description ?? []].flat().flatMap(subexpressions));
  }
  return all;
}

const namesAmong = (parts: readonly Expression[]): string[] =>
  parts.flatMap((part) => ('name' in part ? part.name : []));

function writtenBy(statement: Statement, domain: Domain): string[] {
  const isChange = !['call', 'if', 'case', 'expect', 'whenever'].includes(statement.kind);
  const direct = isChange ? namesAmong(expressionsOf(statement).flatMap(subexpressions)) : [];
  const verbs =
    statement.kind === 'call' ? [statement.name] : direct.flatMap((name) => domain.participles.get(name) ?? []);
  const effects = verbs.flatMap((verb) => {
    const ensures = domain.verbs.get(verb)?.ensures;
    return [participleOf(domain, verb), ...namesAmong(ensures ? subexpressions(ensures) : [])];
  });
  return [...direct, ...effects];
}

function sectionOf(declaration: Declaration, domain: Domain, all: Questions, own: ReadonlySet<object>): Section {
  const statements = statementsIn({ declarations: [declaration] });
  const called = new Set<string>();
  // A procedure of a domain file is no section, so what it does counts for its caller.
  for (const statement of statements) {
    const callee = statement.kind === 'call' ? domain.procedures.get(statement.name) : undefined;
    if (callee && called.size < called.add(callee.name).size && !own.has(callee))
      statements.push(...statementsIn(callee.body));
  }
  const parts = underAnyReading(statements.flatMap(expressionsOf), all);
  const questions = parts.flatMap((part) => (part.kind === 'hole' && all.get(part.id)) || []);
  const open = questions.filter(({ hypotheses }) => hypotheses.length > 1).map(({ hole }) => hole.id);
  const parameters = 'parameters' in declaration ? declaration.parameters.map(({ name }) => name) : [];
  return {
    declaration,
    questions,
    names: new Set([...parameters, ...namesAmong(parts)]),
    ties: [...(declaration.kind === 'procedure' ? [declaration.name] : []), ...called, ...open],
    writes: statements.flatMap((one) => writtenBy(one, domain)),
  };
}

/** The groups of sections that may raise a demon: they write a relation of its trigger, and speak of its things. */
function raisersOf(
  trigger: Expression,
  writers: ReadonlyMap<string, readonly (readonly Section[])[]>,
  domain: Domain,
  questions: Questions,
): (readonly Section[])[] {
  // A demon with placemarkers works on whatever things raise it.
  const isGeneral = ({ declaration }: Section): boolean =>
    declaration.kind === 'whenever' && subexpressions(declaration.pattern).some(({ kind }) => kind === 'placemarker');
  const flags = namesAmong(subexpressions(trigger)).filter((name) => domain.relations.has(name));
  const byFlag = flags.filter((name) => !atomsIn(trigger).some((atom) => atom.name === name));
  return [...atomsIn(trigger), ...byFlag.map((name) => ({ name, args: [] }))].flatMap(({ name, args }) => {
    const fixed = args
      .map((arg) => underAnyReading([arg], questions).filter(({ kind }) => kind !== 'hole'))
      .filter((terms) => terms.every((term) => term.kind === 'name' && domain.objects.has(term.name)))
      .map(namesAmong);
    return (writers.get(name) ?? []).filter(
      (group) =>
        group.some(isGeneral) ||
        fixed.every((things) => things.some((thing) => group.some(({ names }) => names.has(thing)))),
    );
  });
}

/** Two sections are in one part if one calls the other, may raise it, or shares an open hole with it. */
export function partsOf({ declarations }: Program, domain: Domain, questions: Questions): Part[] {
  const own = new Set(declarations);
  const sections = declarations
    .filter(({ kind }) => kind === 'procedure' || kind === 'whenever')
    .map((one) => sectionOf(one, domain, questions, own));
  const groups = components(sections, ({ ties }) => ties);
  const writers = groupBy(groups, (group) => [...new Set(group.flatMap(({ writes }) => writes))]);
  const raisersIn = (group: readonly Section[]): (readonly Section[])[] =>
    group.flatMap(({ declaration }) =>
      declaration.kind === 'whenever' ? raisersOf(declaration.pattern, writers, domain, questions) : [],
    );
  const order = new Map(sections.map((section, i) => [section, i]));
  return components(groups, (group) => [group, ...raisersIn(group)]).map((linked) => {
    const members = linked.flat().sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
    const asked = members.flatMap((one) => one.questions).sort((a, b) => a.hole.id - b.hole.id);
    return {
      program: { declarations: members.map(({ declaration }) => declaration) },
      questions: new Map(asked.map((question) => [question.hole.id, question])),
    };
  });
}
