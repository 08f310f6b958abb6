// What an editor shows of a `.pspec` file: its type errors, and the declaration of each name.
import { expressionsIn } from '../compiler/usage.js';
import { check } from '../language/check.js';
import { type Domain, domainOf } from '../language/domain.js';
import { parseProgram } from '../language/parse.js';
import { printProgram } from '../language/print.js';
import type { Declaration, Program } from '../language/tree.js';
import { mapBodies, statementsIn } from '../language/walk.js';
import { memoised } from '../source/memo.js';
import type { Span } from '../source/span.js';
import type { Annotations, Note } from './annotations.js';

interface Use {
  readonly span: Span;
  readonly declaration: Declaration | undefined;
}

function valueNamesOf(one: Declaration): readonly string[] {
  if (one.kind === 'enumeration') return [one.name, ...one.values];
  if (one.kind === 'derive') return [one.head.name];
  return 'names' in one ? one.names : one.kind === 'constant' || one.kind === 'relation' ? [one.name] : [];
}

function usesIn(program: Program, background: readonly Program[], domain: Domain): Use[] {
  const all = [...background, program].flatMap(({ declarations }) => declarations);
  const named = new Map(all.flatMap((one) => valueNamesOf(one).map((name) => [name, one])));
  const verb = (name = ''): Declaration | undefined => domain.procedures.get(name) ?? domain.verbs.get(name);
  const calls = [
    ...statementsIn(program).filter((one) => one.kind === 'call'),
    ...program.declarations.flatMap((one) => ('event' in one ? [one.event] : [])),
  ];
  const terms = expressionsIn(program.declarations).flatMap((one): Use[] => {
    if (one.kind === 'apply')
      return [{ span: one.at, declaration: named.get(one.name) ?? verb(domain.participles.get(one.name)) }];
    if (one.kind === 'placemarker') return [{ span: one.span, declaration: named.get(one.type) }];
    return one.kind === 'name' ? [{ span: one.span, declaration: named.get(one.name) }] : [];
  });
  return [...calls.map(({ at, name }) => ({ span: at, declaration: verb(name) })), ...terms];
}

/** Without a procedure's steps, or the library's long lists of words. */
const outlineOf = memoised((declaration: Declaration): string[] => {
  const bare = mapBodies('words' in declaration ? { ...declaration, words: [] } : declaration, () => []);
  const lines = printProgram({ declarations: [bare] })
    .trimEnd()
    .split('\n');
  return 'body' in declaration ? lines.slice(0, declaration.comments.length + 1) : lines;
});

/** Throws an `InputError` at a syntax error. */
export function annotatePspec(text: string, background: readonly Program[]): Annotations {
  const program = parseProgram(text);
  const own = new Set(program.declarations);
  const uses = usesIn(program, background, domainOf([...background, program]));
  return {
    text,
    findings: check(program, background),
    notes: uses.flatMap(({ span, declaration }): Note[] =>
      declaration ? [{ span, language: 'pspec', lines: outlineOf(declaration) }] : [],
    ),
    links: uses.flatMap(({ span, declaration }) =>
      declaration && own.has(declaration) ? [{ span, targets: [declaration.span] }] : [],
    ),
    fixes: [],
  };
}
