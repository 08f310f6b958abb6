// What a pass must know of the whole program before it lowers any part.
import { domainOf } from '../../language/domain.js';
import { scopedStatements } from '../../language/scope.js';
import type { Declaration, Expression, Program, Quantity } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { Clock } from './clock.js';
import type { Lowering, Past, Source } from './context.js';
import { define } from './formulas.js';
import { Objects } from './objects.js';
import { delaysIn, Memory } from './past.js';
import { Quantities } from './quantities.js';
import { Relations } from './relations.js';
import { Survey, type Use } from './survey.js';

/** Every length of time that a program waits for, or allows. */
const boundsIn = (declarations: readonly Declaration[]): Quantity[] =>
  [...declarations, ...statementsIn({ declarations })].flatMap((one) => {
    const duration = one.kind === 'wait' ? one.duration : one.kind === 'call' ? one.takes : undefined;
    return [duration?.least, duration?.most, 'within' in one ? one.within : undefined].filter(
      (time) => time !== undefined,
    );
  });

export const programsOf = ({ program, background, facts }: Source): Program[] => [
  ...background,
  program,
  ...(facts ? [facts] : []),
];

/** `given` are the formulas that will be asked of the machine, and `surveyed` is what the pass before found. */
export function loweringOf(
  source: Source,
  scope: number,
  given: readonly Expression[],
  surveyed: readonly Use[],
): Lowering {
  const { text, program, background, calendar = 'shortest', units = [], isAskedOfCases = false } = source;
  const programs = programsOf(source);
  const domain = domainOf(programs);
  const [library, own] = [new Set(background[0]?.declarations), new Set(program.declarations)];
  const declarations = programs.flatMap((one) => one.declarations).filter((one) => !library.has(one));
  const statements = statementsIn({ declarations });
  const parts = [...new Set([...declarations, ...statements])]
    .flatMap(expressionsOf)
    .concat(given)
    .flatMap(subexpressions);
  const called = new Set(statements.flatMap((one) => (one.kind === 'call' ? [one.name] : [])));
  const delays = delaysIn(parts).map(({ time }) => time);
  const objects = new Objects(domain, programs, scope);
  const lowering: Lowering = {
    text,
    domain,
    scope,
    isAskedOfCases,
    objects,
    relations: new Relations(domain, objects, (declaration) => library.has(declaration), called),
    placemarkers: new Map(
      declarations
        .flatMap(scopedStatements)
        .flatMap(({ scope }) => [...scope].filter(([, type]) => domain.types.hasNode(type))),
    ),
    survey: new Survey(domain, surveyed),
    uses: [],
    variables: new Map(),
    definitions: new Map(),
    landmarks: new Set(),
    quantities: new Quantities([...units, ...parts.flatMap((part) => (part.kind === 'literal' && part.unit) || [])]),
    clock: new Clock([...boundsIn(declarations), ...delays], calendar, delays.length > 0),
    get past() {
      return past;
    },
    listeners: [],
    define: (name, arity) => define(lowering, name, arity),
    origin: (declaration) => (own.has(declaration) ? 'program' : library.has(declaration) ? 'library' : 'domain'),
  };
  const past: Past = new Memory(lowering, parts);
  return lowering;
}
