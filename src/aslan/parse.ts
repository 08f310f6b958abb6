// Reads a specification, a predicate or a sequence of transitions, or throws an `InputError`.
// The grammar is compiled into dist/ by `npm run grammar`, so this path holds from src/ and from dist/ alike.
import { parse, type StartRuleNames } from '../../dist/aslan/grammar.js';
import { LIMITS } from '../source/limits.js';
import type { Span } from '../source/span.js';
import { syntaxErrorsIn } from '../source/syntax-errors.js';
import type { Application, Expression, Specification } from './tree.js';

const SECTIONS = ['TYPE', 'CONSTANT', 'VARIABLE', 'AXIOM', 'INITIAL', 'INVARIANT', 'CONSTRAINT', 'TRANSITION'];

/** A chain is flat on the page and deep as a tree, which every later pass recurses over. */
const LONGEST_CHAIN = LIMITS.nesting * 2;

const HEADING = /^[ \t]*SPECIFICATION[ \t]+[\p{L}\p{N}_]+\s*(?:$|LEVEL|\/\*|TYPE|CONSTANT|VARIABLE)/imu;
const CODE = new RegExp(String.raw`/\*|^\s*(?:${SECTIONS.join('|')})\b`, 'm');

/** Prose above the heading is a title. */
function startOf(text: string): number {
  const heading = Math.max(0, text.search(HEADING));
  return CODE.test(text.slice(0, heading)) ? 0 : heading;
}

function read<Tree>(
  startRule: StartRuleNames,
  text: string,
  { start, end }: Span = { start: 0, end: text.length },
): Tree {
  const errors = syntaxErrorsIn(text, 'text');
  return parse(text.slice(start, end), { startRule, errors, start, sections: SECTIONS, longestChain: LONGEST_CHAIN });
}

export function parseSpecification(text: string): Specification {
  const sections: Partial<Specification>[] = read('Specification', text, { start: startOf(text), end: text.length });
  return {
    types: sections.flatMap(({ types = [] }) => types),
    variables: sections.flatMap(({ variables = [] }) => variables),
    axioms: sections.flatMap(({ axioms = [] }) => axioms),
    initial: sections.flatMap(({ initial = [] }) => initial),
    invariants: sections.flatMap(({ invariants = [] }) => invariants),
    constraints: sections.flatMap(({ constraints = [] }) => constraints),
    transitions: sections.flatMap(({ transitions = [] }) => transitions),
  };
}

export const parsePredicate = (text: string, within?: Span): Expression => read('Predicate', text, within);

/** `a reduces to b`, or a plain predicate. */
export const parseAssertion = (text: string, within?: Span): [Expression, reducesTo?: Expression] =>
  read('Assertion', text, within);

/** Transitions with their arguments, one a line or with `;` between them. */
export const parseSequence = (text: string, within?: Span): Application[] => read('Sequence', text, within);
