// An argument of the wrong type stands for something of the right type that belongs to it: "inform the account".
import { type Domain, isKindOf } from '../../language/domain.js';
import { type Call, type Expression, type Hole, type Program, THING } from '../../language/tree.js';
import { rewriteStatements } from '../rewrite.js';
import { salienceCost } from '../weights.js';
import { linksTo } from './categories.js';
import type { Hypothesis, Question } from './question.js';
import { contextsIn, parameterTypes, typeOfTerm } from './setting.js';

/**
 * The ways to get a thing of type `y` from a term of type `x`, in the paper's order. There are none if it is a `y`
 * already.
 */
function conversions(term: Expression, x: string, y: string, domain: Domain): Hypothesis[] {
  if (isKindOf(domain, x, y)) return [];
  const links = linksTo(domain, y, x, term);
  // `linksTo` lists a part of the given thing before its whole, and the paper converts to the whole first.
  const [parts, paths] = [
    links.filter(({ declares }) => declares.length > 0),
    links.filter(({ declares }) => declares.length === 0),
  ];
  const narrowed = links.length > 0 && isKindOf(domain, y, x) ? [{ term }] : [];
  return [...parts.reverse(), ...paths, ...narrowed].map((one, i) => ({ ...one, cost: salienceCost(i) }));
}

/** Puts a new hole around each argument that can be converted. */
export function withConversions(
  program: Program,
  domain: Domain,
  freshId: () => number,
): { readonly program: Program; readonly questions: readonly Question[] } {
  const contexts = new Map(
    program.declarations.flatMap((one) =>
      [...contextsIn(one, domain)].map(([{ id }, context]) => [id, context] as const),
    ),
  );
  const questions: Question[] = [];
  const converted = (call: Call): Expression[] =>
    call.args.map((arg, i) => {
      const type = parameterTypes(call.name, domain)[i] ?? THING;
      const vague = arg.kind === 'hole' && arg.candidates.length > 1;
      const own = vague ? arg.type : typeOfTerm(arg, { context: contexts.get(call.id) ?? [] }, domain);
      const [first, ...rest] = arg.kind === 'placemarker' ? [] : conversions(arg, own, type, domain);
      if (!first) return arg;
      const candidates = [{ term: arg, distance: 0 }];
      const hole: Hole = {
        kind: 'hole',
        id: freshId(),
        form: 'typed',
        type,
        candidates,
        implausible: [],
        fallback: '',
        span: arg.span,
      };
      questions.push({
        hole,
        kind: 'conversion',
        hypotheses: [first, ...rest],
        untried: [],
        implausible: [],
        answered: false,
      });
      return hole;
    });
  return {
    program: rewriteStatements(program, (one) => [one.kind === 'call' ? { ...one, args: converted(one) } : one]),
    questions,
  };
}
