// Partial programs for tests, written as .pspec with a function in place of each hole:
//   it(a, b)   omitted(a, b)   the_Form(a, b)   the_one(rejected(self), a, b)   earlier(0)
// The candidates come in order of salience, and `earlier(n)` is the nth hole again.
import { loadLibrary } from '../../src/assets/library.js';
import { explain } from '../../src/compiler/explain.js';
import { safeName } from '../../src/language/names.js';
import { parseProgram } from '../../src/language/parse.js';
import { printExpression } from '../../src/language/print.js';
import { mapExpression, rewriteExpressions } from '../../src/language/walk.js';
import { RULES } from '../../src/meta/rules/rules.js';
import { excerpt } from '../../src/source/span.js';

const FORMS = { it: 'pronoun', omitted: 'omitted', the_one: 'description' };

export function problemOf(text) {
  const holes = [];
  const holeFor = (part) => {
    if (part.kind !== 'apply') return part;
    if (part.name === 'earlier') return holes[part.args[0].value];
    const type = /^the_([A-Z]\w*)$/.exec(part.name)?.[1];
    const form = type ? 'typed' : FORMS[part.name];
    if (!form) return part;
    const [description, ...terms] = form === 'description' ? part.args : [undefined, ...part.args];
    const candidates = terms.map((term, i) => ({ term, distance: i / 2 }));
    const fallback = terms[0]?.name ?? (type ? safeName(type) : 'someone');
    const fields = { form, type: type ?? 'Thing', candidates, implausible: [], description, fallback };
    holes.push({ kind: 'hole', id: holes.length, span: part.span, ...fields });
    return holes.at(-1);
  };
  const { declarations } = parseProgram(text);
  const program = {
    declarations: declarations.map((one) => rewriteExpressions(one, (whole) => mapExpression(whole, holeFor))),
  };
  const named = text.match(/(?<=[([]|, )[a-z_]\w*(?=[,)\]])/g) ?? [];
  const isBound = (name) => new RegExp(`\\b${name}:|^(constraint|derive).*\\b${name}\\b`, 'm').test(text);
  const objects = [...new Set(named)].filter((name) => !['someone', 'self', '_'].includes(name) && !isBound(name));
  const things = { kind: 'object', names: objects, type: 'Thing', comments: [], span: { start: 0, end: 0 } };
  const background = [loadLibrary(), { declarations: [things] }];
  return { text, background, program, asides: [], doubtful: new Set(), answers: new Map() };
}

export const steps = (body, declarations = '') => `${declarations}\nprocedure main\n${body}\nend\n`;

export const without = (code) => ({ rules: RULES.filter((rule) => rule.code !== code) });

export const evaluated = (text, options) => explain(problemOf(text), options);

/** What each hole means, in the order of the text. */
export const meanings = (text, options) => [...evaluated(text, options).meanings.values()].map(printExpression);

/** The findings, each as its severity, its code and the words that it points at. */
export const findings = (text, options) =>
  evaluated(text, options)
    .findings.filter(({ code }) => code !== 'actor-unstated')
    .map(({ severity, code, span }) => `${severity} ${code}: ${excerpt(text, span)}`);
