import { InputError } from '../../source/finding.js';
import { holds } from '../../temporal/evaluate.js';
import type { Formula } from '../../temporal/formula.js';
import { boundariesOf } from '../../temporal/patterns/boundaries.js';
import { CATALOGUE_BOUND, publishedFormula } from '../../temporal/patterns/catalogue.js';
import { type Composite, isPlain, parseComposite } from '../../temporal/patterns/composite.js';
import { PATTERNS, type Pattern, SCOPES, type Slot, slotsOf, wordingOf } from '../../temporal/patterns/pattern.js';
import { templateOf } from '../../temporal/patterns/templates.js';
import { printFormula } from '../../temporal/print.js';
import { printTrace } from '../../temporal/trace.js';
import { differenceOf } from '../../temporal/witness.js';
import { panelsOf, showCatalogue, showPattern, suiteOf } from '../../views/temporal/pattern.js';
import { drawTimelines } from '../../views/temporal/picture.js';
import { EXIT } from '../exit.js';
import { type Options, paint, printJson, reading } from './common.js';

export interface PatternOptions extends Options, Readonly<Partial<Record<Lowercase<Slot>, string>>> {
  readonly bound?: number;
  readonly asWorded?: boolean;
  readonly to?: 'formula' | 'tests' | 'svg';
}

const MOST_STRETCHES = 30;

function oneOf<Name extends string>(table: Readonly<Record<Name, unknown>>, what: string, word: string): Name {
  const names = Object.keys(table) as Name[];
  const name = names.find((one) => one === word.toLowerCase().replace(/[\s_]/g, '-').replace('globally', 'global'));
  if (!name) throw new InputError(`there is no ${what} \`${word}\``, undefined, `choose from ${names.join(', ')}.`);
  return name;
}

function patternOf(kindWord: string, scopeWord: string, options: PatternOptions): Pattern {
  const [kind, scope] = [oneOf(PATTERNS, 'pattern', kindWord), oneOf(SCOPES, 'scope', scopeWord)];
  const { bound = CATALOGUE_BOUND } = options;
  const slots = slotsOf({ kind, scope });
  if (options.bound !== undefined && kind !== 'bounded-existence') throw new InputError(`${kind} takes no --bound`);
  if (bound > MOST_STRETCHES) throw new InputError(`--bound is past the limit of ${MOST_STRETCHES}`);
  function filler(slot: Slot): Composite {
    const flag = slot.toLowerCase() as Lowercase<Slot>;
    if (options[flag] !== undefined && !slots.includes(slot))
      throw new InputError(`${kind} in the scope ${scope} has no ${slot}`, undefined, `it has ${slots.join(', ')}.`);
    const composite = reading(`-${flag}`, () => parseComposite(options[flag] ?? slot));
    if (!isPlain(composite) && !PATTERNS[kind].takesComposites)
      throw new InputError(`${kind} takes no composite proposition`, undefined, `give -${flag} a plain name.`);
    return composite;
  }
  return {
    kind,
    scope,
    bound,
    P: filler('P'),
    Q: filler('Q'),
    S: filler('S'),
    Z: filler('Z'),
    L: filler('L'),
    R: filler('R'),
  };
}

/** What a user should know before relying on the formula. */
function cautionFor(pattern: Pattern, formula: Formula, worded: Formula): string | undefined {
  const trace = formula === worded ? undefined : differenceOf(formula, worded);
  if (trace) {
    const value = holds(formula, trace);
    return `the catalogue's formula is ${value} on the trace ${printTrace(trace)}, where its wording is ${!value}. --as-worded follows the wording.`;
  }
  const { kind, scope, P } = pattern;
  const isLong = P.event || (P.names.length > 1 && /^(consecutive|eventual)$/.test(P.class));
  return kind === 'universality' && isLong && (P.event || SCOPES[scope].slots.includes('R'))
    ? 'this P takes several states, and cannot both begin in each state of the scope and end inside it.'
    : undefined;
}

export function patternCommand(kind: string | undefined, scope: string, options: PatternOptions): number {
  if (kind === undefined) {
    if (options.format === 'json') printJson([], { patterns: Object.keys(PATTERNS), scopes: Object.keys(SCOPES) });
    else process.stdout.write(showCatalogue(paint));
    return EXIT.done;
  }
  const pattern = patternOf(kind, scope, options);
  const worded = templateOf(pattern);
  const formula = (options.asWorded ? undefined : publishedFormula(pattern)) ?? worded;
  const caution = cautionFor(pattern, formula, worded);
  if (options.to === 'formula') process.stdout.write(`${printFormula(formula)}\n`);
  else if (options.to === 'tests') process.stdout.write(suiteOf(pattern, formula, worded));
  else if (options.to === 'svg') process.stdout.write(drawTimelines(wordingOf(pattern), panelsOf(pattern, formula)));
  else if (options.format === 'text') process.stdout.write(showPattern(pattern, formula, paint));
  else {
    const boundaries = boundariesOf(pattern).map((one) => ({ ...one, trace: printTrace(one.trace) }));
    printJson([], { formula: printFormula(formula), words: wordingOf(pattern), boundaries, caution });
  }
  if (caution) process.stderr.write(`note: ${caution}\n`);
  return EXIT.done;
}
