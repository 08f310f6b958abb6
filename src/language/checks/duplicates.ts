// Names that one file declares twice. Across files, the later declaration replaces the earlier.
import type { Finding } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import { verbName } from '../domain.js';
import type { Declaration, Program } from '../tree.js';
import { problem } from './problem.js';

export function repeats(what: string, named: readonly { name: string; span: Span }[]): Finding[] {
  const first = new Map(named.toReversed().map((one) => [one.name, one]));
  return named.flatMap((one) => {
    const earlier = first.get(one.name) ?? one;
    if (earlier === one) return [];
    const message = `the ${what} \`${one.name}\` is declared twice`;
    const related = [{ span: earlier.span, message: 'it is first declared here' }];
    return [{ ...problem('duplicate-name', one.span, message, 'remove or rename one of the two.'), related }];
  });
}

const SPACES = ['type', 'object', 'relation', 'verb', 'action', 'rule'] as const;

function declaredNames(declaration: Declaration): Partial<Record<(typeof SPACES)[number], readonly string[]>> {
  switch (declaration.kind) {
    case 'type':
    case 'object':
      return { [declaration.kind]: declaration.names };
    case 'enumeration':
      return { type: [declaration.name] };
    case 'constant':
      return { object: [declaration.name] };
    case 'relation':
    case 'action':
      return { [declaration.kind]: [declaration.name] };
    case 'routine':
      return { verb: [...new Set([declaration.name, ...declaration.words.map(verbName)])] };
    case 'procedure':
      return { verb: [declaration.name] };
    case 'constraint':
    case 'property':
    case 'prohibition':
    case 'duty':
    case 'unknown-rule':
      return { rule: declaration.name === undefined ? [] : [declaration.name] };
    default:
      return {};
  }
}

export function checkDuplicates({ declarations }: Program): Finding[] {
  const declared = declarations.map((one) => ({ names: declaredNames(one), span: one.span }));
  return SPACES.flatMap((space) =>
    repeats(
      space,
      declared.flatMap(({ names, span }) => (names[space] ?? []).map((name) => ({ name, span }))),
    ),
  );
}
