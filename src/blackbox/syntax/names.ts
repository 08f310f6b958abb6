// Every name must mean one thing, and every macro must come to an end.
import { didYouMean } from '../../language/checks/problem.js';
import { InputError } from '../../source/finding.js';
import { LIMITS } from '../../source/limits.js';
import { Lines } from '../../source/position.js';
import type { Span } from '../../source/span.js';
import { type Box, type Macro, type Name, operandsOf, type Pattern } from '../box.js';
import { isKeyword } from './pattern.js';

const lineOf = ({ text }: Box, { start }: Span): number => new Lines(text).positionOf(start).line;

function refuse({ text }: Box, span: Span, message: string, hint?: string): never {
  throw new InputError(message, { text, span }, hint);
}

const differsInCase = (box: Box, name: string, other: Name): string =>
  `\`${name}\` differs only in case from \`${other.name}\` on line ${lineOf(box, other.span)}`;

/** The first use of each name, under its lower-case spelling. */
type Names = ReadonlyMap<string, Name>;

function indexNames(box: Box, names: readonly Name[]): Names {
  const firsts = new Map<string, Name>();
  for (const use of names) {
    const first = firsts.get(use.name.toLowerCase()) ?? use;
    if (first.name !== use.name)
      refuse(box, use.span, differsInCase(box, use.name, first), 'spell them alike, or give them different names.');
    firsts.set(use.name.toLowerCase(), first);
  }
  return firsts;
}

const find = (names: Names, name: string): Name | undefined => names.get(name.toLowerCase());
const has = (names: Names, name: string): boolean => find(names, name)?.name === name;

interface Scope {
  readonly macros: Names;
  readonly stimuli: Names;
  readonly responses: Names;
}

function checkDeclarations(box: Box, { macros, stimuli }: Scope): void {
  for (const { name, span } of [...box.macros, ...stimuli.values()])
    if (isKeyword(name)) refuse(box, span, `\`${name}\` is a keyword, so no pattern could name it`, 'rename it.');
  for (const macro of box.macros) {
    const { name, span } = macro;
    const first = find(macros, name) ?? macro;
    if (first !== macro) refuse(box, span, `\`${name}\` is already defined on line ${lineOf(box, first.span)}`);
    if (has(stimuli, name)) refuse(box, span, `\`${name}\` is both a macro and a stimulus`, 'rename the macro.');
    const twin = find(stimuli, name);
    if (twin) refuse(box, span, differsInCase(box, name, twin), 'rename the macro, since a pattern could mean either.');
  }
}

function checkUses(box: Box, scope: Scope, pattern: Pattern): void {
  for (const operand of operandsOf(pattern)) checkUses(box, scope, operand);
  if (!('name' in pattern)) return;
  const { kind, name, span } = pattern;
  const places = kind === 'name' ? [scope.macros, scope.stimuli] : [scope.responses];
  if (places.some((names) => has(names, name))) return;
  if (kind === 'name' && has(scope.responses, name))
    refuse(box, span, `\`${name}\` is a response, not a stimulus or a macro`, `write \`response ${name}\`.`);
  const [twin] = places.flatMap((names) => find(names, name) ?? []);
  if (twin) refuse(box, span, differsInCase(box, name, twin), `write \`${twin.name}\`.`);
  const known = places.flatMap((names) => [...names.values()].map((one) => one.name));
  if (kind === 'response') refuse(box, span, `no row gives the response \`${name}\``, didYouMean(name, known));
  const hint = didYouMean(name, known) ?? `define it with \`let ${name} = …\`, or give the stimulus a row.`;
  refuse(box, span, `unknown macro or stimulus \`${name}\``, hint);
}

function checkMacroCycles(box: Box): void {
  const macros = new Map(box.macros.map((macro) => [macro.name, macro]));
  const heights = new Map<Pattern, number>();
  const heightOf = (pattern: Pattern, callers: readonly Macro[], depth: number): number => {
    if (depth + (heights.get(pattern) ?? 0) > LIMITS.nesting) {
      const message = `with its macros, the pattern is nested more than ${LIMITS.nesting} deep, which is the limit`;
      refuse(box, pattern.span, message);
    }
    const macro = pattern.kind === 'name' ? macros.get(pattern.name) : undefined;
    if (macro && callers.includes(macro)) {
      const cycle = [...callers.slice(callers.indexOf(macro)), macro].map(({ name }) => name).join(' → ');
      const hint = 'say what repeats with `count`, `includes` or `any`.';
      refuse(box, pattern.span, `the macro \`${macro.name}\` calls itself: ${cycle}`, hint);
    }
    const [below, path] = macro ? [[macro.pattern], [...callers, macro]] : [operandsOf(pattern), callers];
    const height =
      heights.get(pattern) ?? below.reduce((most, one) => Math.max(most, 1 + heightOf(one, path, depth + 1)), 0);
    heights.set(pattern, height);
    return height;
  };
  for (const macro of box.macros) heightOf(macro.pattern, [macro], 0);
  for (const { history } of box.rows) heightOf(history, [], 0);
}

export function checkNames(box: Box): void {
  const column = (which: 'stimulus' | 'response'): Name[] => box.rows.map((row) => row[which]);
  const scope = {
    macros: indexNames(box, box.macros),
    stimuli: indexNames(box, column('stimulus')),
    responses: indexNames(box, column('response')),
  };
  checkDeclarations(box, scope);
  for (const { pattern } of box.macros) checkUses(box, scope, pattern);
  for (const { history } of box.rows) checkUses(box, scope, history);
  checkMacroCycles(box);
}
