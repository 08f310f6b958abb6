// Planning declares every noun that it meets. A specification keeps only what its rules and steps need.

import { participle } from '../english/participle.js';
import { check, namedObjects } from '../language/check.js';
import { ancestry, type Domain, domainOf } from '../language/domain.js';
import { type Declaration, type Expression, type Program, THING } from '../language/tree.js';
import { mapExpression, rewriteExpressions, statementsIn } from '../language/walk.js';
import { expressionsIn } from './usage.js';

const ORDER: readonly Declaration['kind'][] = [
  'type',
  'enumeration',
  'object',
  'relation',
  'routine',
  'derive',
  'initially',
  'final',
  'constraint',
];
const VOCABULARY = ORDER.slice(0, 5);

const rank = ({ kind }: Declaration): number => (ORDER.includes(kind) ? ORDER.indexOf(kind) : ORDER.length);

function namesIn(declarations: readonly Declaration[]): string[] {
  const inExpression = (one: Expression): string[] => [
    ...('name' in one ? [one.name] : []),
    ...('type' in one ? [one.type] : []),
    ...('binder' in one ? [one.binder.type] : []),
  ];
  return [
    ...expressionsIn(declarations).flatMap(inExpression),
    ...statementsIn({ declarations }).flatMap((one) => (one.kind === 'call' ? [one.name] : [])),
    ...declarations.flatMap((one) => ('event' in one ? [one.event.name] : [])),
    ...declarations.flatMap((one) =>
      'parameters' in one ? one.parameters.map(({ type }) => type) : one.kind === 'relation' ? one.types : [],
    ),
  ];
}

/** A sentence defines it, so it stays whether or not anything uses it, and has a line to itself. */
const isDefined = ({ kind, span }: Declaration): boolean =>
  (kind === 'type' || kind === 'object') && span.end > span.start;

function needed(declarations: readonly Declaration[], stated: ReadonlySet<string>, domain: Domain): Declaration[] {
  const used = new Set([...stated, ...namesIn(declarations.filter(({ kind }) => !VOCABULARY.includes(kind)))]);
  const isUsed = (one: Declaration): boolean =>
    'name' in one && (used.has(one.name ?? '') || (one.kind === 'routine' && used.has(participle(one.name))));
  const routines = declarations.filter((one) => one.kind === 'routine' && isUsed(one));
  for (const name of namesIn(routines)) used.add(name);
  for (const name of namesIn(declarations.filter(isUsed))) used.add(name);
  for (const one of declarations)
    if (one.kind === 'type' && one.names.some((name) => stated.has(name))) used.add(one.whole ?? one.parent ?? THING);
  const own = new Set(declarations.flatMap((one) => (one.kind === 'type' ? one.names : [])));
  // Undeclared, a name that only a constraint has would stand for any thing at all.
  const formulas = expressionsIn(declarations.filter((one) => 'formula' in one));
  const bound = new Set(
    formulas.flatMap((one) => (one.kind === 'placemarker' ? [one.name] : 'binder' in one ? [one.binder.name] : [])),
  );
  const objects = new Set([
    ...namedObjects([{ declarations: declarations.filter(({ kind }) => kind !== 'object') }]),
    ...formulas.flatMap((one) => (one.kind === 'name' && !bound.has(one.name) ? [one.name] : [])),
  ]);
  const nearest = (type: string): string =>
    ancestry(domain, type).find((kind) => used.has(kind) || !own.has(kind)) ?? THING;
  return declarations.flatMap((one): Declaration[] => {
    if (one.kind === 'object')
      return isDefined(one) || (one.only ? used.has(one.type) : one.names.some((name) => objects.has(name)))
        ? [{ ...one, type: nearest(one.type) }]
        : [];
    if (one.kind === 'relation' || one.kind === 'routine') return isUsed(one) ? [one] : [];
    if (one.kind !== 'type') return [one];
    const { parent = THING, ...rest } = one;
    return isDefined(one) || one.names.some((name) => used.has(name))
      ? [{ ...rest, ...(nearest(parent) !== THING && { parent: nearest(parent) }) }]
      : [];
  });
}

/** What the text uses against its noun's type, such as a report that "informs", is known only as a thing. */
function widenMisusedTypes(declarations: readonly Declaration[], background: readonly Program[]): Declaration[] {
  const places = new Set(
    check({ declarations }, background).flatMap(({ code, span }) => (code === 'type-mismatch' ? [span.start] : [])),
  );
  const misfits = new Set(
    expressionsIn(declarations).flatMap((one) =>
      (one.kind === 'name' || one.kind === 'placemarker') && places.has(one.span.start) ? [one.name] : [],
    ),
  );
  // A type with a closed list of objects is not widened, or a loop over five samples would range over everything. If
  // they act, it becomes a kind of agent.
  const closed = new Set(declarations.flatMap((one) => (one.kind === 'object' && one.only ? [one.type] : [])));
  const acting = new Set(
    expressionsIn(declarations).flatMap((one) =>
      one.kind === 'placemarker' && misfits.has(one.name) && closed.has(one.type) ? [one.type] : [],
    ),
  );
  const widen = <Typed extends { readonly name: string; readonly type: string }>(one: Typed): Typed =>
    misfits.has(one.name) && !closed.has(one.type) ? { ...one, type: THING } : one;
  return declarations.map((one) => {
    if (one.kind === 'type' && one.names.some((name) => acting.has(name))) return { ...one, parent: 'Agent' };
    if (one.kind === 'object') return one.names.some((name) => misfits.has(name)) ? { ...one, type: THING } : one;
    const typed = one.kind === 'procedure' ? { ...one, parameters: one.parameters.map(widen) } : one;
    return rewriteExpressions(typed, (whole) =>
      mapExpression(whole, (part) => (part.kind === 'placemarker' ? widen(part) : part)),
    );
  });
}

/** Objects of one type share a line, and so do types of one parent. */
function grouped(declarations: readonly Declaration[]): Declaration[] {
  const groups = new Map<unknown, Declaration>();
  for (const one of declarations) {
    const shared =
      one.kind === 'object' && !one.only ? `: ${one.type}` : one.kind === 'type' ? `${one.parent} ${one.whole}` : one;
    const key = isDefined(one) ? one : shared;
    const group = groups.get(key);
    groups.set(
      key,
      group && 'names' in group && 'names' in one ? { ...group, names: [...group.names, ...one.names] } : one,
    );
  }
  return [...groups.values()];
}

export function tidy(program: Program, stated: ReadonlySet<string>, background: readonly Program[]): Program {
  const kept = needed(program.declarations, stated, domainOf([...background, program]));
  const ordered = widenMisusedTypes(kept, background).toSorted(
    (a, b) => rank(a) - rank(b) || a.span.start - b.span.start,
  );
  return { declarations: grouped(ordered) };
}
