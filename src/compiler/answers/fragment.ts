// The text of a `spec`: declarations and statements in any order, with no procedure round the statements.
import { parseProgram } from '../../language/parse.js';
import type { Body, Declaration } from '../../language/tree.js';
import { InputError } from '../../source/finding.js';
import { shiftSpans } from '../../source/map-spans.js';
import { AnswerError, type Correction } from './answer.js';

export interface Fragment {
  readonly declarations: readonly Declaration[];
  readonly statements: Body;
}

const HEAD = 'procedure fragment\n';

/** Where and why some text could not be parsed. */
interface Failure {
  readonly error: InputError;
  readonly start: number;
  readonly end: number;
}

function parsed(text: string, offset: number): readonly Declaration[] | Failure {
  try {
    return shiftSpans(parseProgram(text).declarations, offset);
  } catch (error) {
    if (!(error instanceof InputError) || !error.place) throw error;
    return { error, ...shiftSpans(error.place.span, offset) };
  }
}

/** Lines of one sort. If they are of neither, the reading that got further says what is wrong. */
function stretchOf(text: string, offset: number): Fragment | Failure {
  const declarations = parsed(text, offset);
  if (!('error' in declarations)) return { declarations, statements: [] };
  const wrapped = parsed(`${HEAD}${text}\nend`, offset - HEAD.length);
  if ('error' in wrapped) return wrapped.start >= declarations.start ? wrapped : declarations;
  const [procedure, stray] = wrapped;
  return procedure?.kind === 'procedure' && !stray ? { declarations: [], statements: procedure.body } : declarations;
}

/** Takes the longest run of lines that parses, again and again. Spans count from the start of the `spec`. */
export function fragmentOf(answer: Correction & { readonly spec: string }): Fragment {
  const { spec } = answer;
  const lineEnds = [...spec.matchAll(/\n|$/g)].map(({ index }) => index);
  const stretches: Fragment[] = [];
  for (let from = 0; from < spec.length; ) {
    const upTo = (end: number): Fragment | Failure => stretchOf(spec.slice(from, end), from);
    const end = lineEnds.findLast((at) => at > from && !('error' in upTo(at))) ?? spec.length;
    const stretch = upTo(end);
    if ('error' in stretch) {
      const span = { start: Math.min(stretch.start, spec.length), end: Math.min(stretch.end, spec.length) };
      throw new AnswerError(answer, `in this \`spec\`, ${stretch.error.message}`, stretch.error.hint, span);
    }
    stretches.push(stretch);
    from = end;
  }
  return {
    declarations: stretches.flatMap(({ declarations }) => declarations),
    statements: stretches.flatMap(({ statements }) => statements),
  };
}
