// The grammar is compiled into dist/ by `npm run grammar`, so this path holds from src/ and from dist/ alike.
import { type Expectation, SyntaxError as GrammarError, parse } from '../../dist/language/grammar.js';
import { InputError } from '../source/finding.js';
import { LIMITS } from '../source/limits.js';
import type { Span } from '../source/span.js';
import { RESERVED } from './names.js';
import type { Expression, Program } from './tree.js';

/** A chain of operators or of `else if` is flat on the page and deep as a tree, which every later pass recurses over. */
const TREE_HEIGHT = 5 * LIMITS.nesting;

function tooDeep(text: string, start: number, what: string): never {
  throw new InputError(what, { text, span: { start, end: start + 1 } }, 'split it into smaller parts.');
}

function refuseTallTree(text: string, tree: object): void {
  let level: object[] = [tree];
  for (let height = 0; level.length > 0; height++) {
    const span = height > TREE_HEIGHT ? level.find((node): node is { span: Span } => 'span' in node)?.span : undefined;
    if (span) tooDeep(text, span.start, `this chain makes a tree deeper than the limit of ${TREE_HEIGHT}`);
    level = level.flatMap((node) => Object.values(node).filter((value) => typeof value === 'object'));
  }
}

function describe(expectation: Expectation): string[] {
  if (expectation.type === 'literal') return [`\`${expectation.text}\``];
  return expectation.type === 'other' && expectation.description !== '-' ? [expectation.description] : [];
}

function hintAt(found: string, wanted: readonly string[]): string | undefined {
  if (RESERVED.has(found) && wanted.includes('a name')) return `\`${found}\` is a keyword; choose another name.`;
  if (wanted.includes('`end`')) return 'check that every block above is closed with `end`.';
  return found === '=' ? 'equality is written with a single `=`.' : undefined;
}

function explain(text: string, error: GrammarError): InputError {
  const start = error.location.start.offset;
  if (!error.expected) return new InputError(error.message, { text, span: { start, end: error.location.end.offset } });
  const found = /^([\p{L}\p{M}\p{N}_]+|.)/u.exec(text.slice(start, start + 60))?.[0] ?? '';
  const ending = start < text.length ? 'the line ends' : 'the text ends';
  const wanted = [...new Set(error.expected.flatMap(describe))];
  const choice = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(wanted) || 'nothing more';
  const message = `expected ${choice}, but ${found ? `found \`${found}\`` : ending}`;
  return new InputError(message, { text, span: { start, end: start + found.length } }, hintAt(found, wanted));
}

function read<Tree extends object>(text: string, startRule: 'Program' | 'Formula', atomicBlocks = true): Tree {
  try {
    const tree: Tree = parse(text, {
      startRule,
      atomicBlocks,
      reserved: RESERVED,
      nesting: LIMITS.nesting,
      tooDeep: (start: number) => tooDeep(text, start, `this is nested deeper than the limit of ${LIMITS.nesting}`),
    });
    refuseTallTree(text, tree);
    return tree;
  } catch (error) {
    throw error instanceof GrammarError ? explain(text, error) : error;
  }
}

/** Reads a `.pspec` text, or throws an `InputError`. */
export function parseProgram(text: string): Program {
  try {
    return read(text, 'Program');
  } catch (error) {
    // `atomic` is not reserved, so a file may call a procedure of that name. Read as a block, it would lack an `end`.
    if (!/\batomic\b/.test(text)) throw error;
    try {
      return read(text, 'Program', false);
    } catch {
      throw error;
    }
  }
}

/** Reads one term, pattern or temporal formula, or throws an `InputError`. */
export const parseExpression = (text: string): Expression => read(text, 'Formula');
