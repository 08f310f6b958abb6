// A trace as the linear NuSMV model that Protest builds, so that another tool can confirm a verdict.
import { atomsOf, type Formula } from '../temporal/formula.js';
import { namesIn, type Trace } from '../temporal/trace.js';

/** The keywords of NuSMV and nuXmv, and the name of the model's own variable. */
const RESERVED = new Set(
  `A E F G H O S T U V X Y Z AF AG AX BU EF EG EX ABF ABG EBF EBG MODULE DEFINE MDEFINE CONSTANTS VAR IVAR FROZENVAR INIT
  TRANS INVAR SPEC CTLSPEC LTLSPEC PSLSPEC COMPUTE NAME INVARSPEC FAIRNESS JUSTICE COMPASSION ISA ASSIGN CONSTRAINT SIMPWFF
  CTLWFF LTLWFF PSLWFF COMPWFF IN MIN MAX MIRROR PRED PREDICATES TRUE FALSE process array of boolean integer real word word1
  bool signed unsigned extend resize sizeof uwconst swconst case esac mod next init union in xor xnor self count abs max min
  toint floor running Q READ WRITE CONSTARRAY typeof ITYPE FUN COMPID Integer Real Word itype clock time
  continuous noncontinuous URGENT sin cos tan asin acos atan exp ln pow sqrt pi PARSYNTH`.split(/\s+/),
);

/** No proposition has a `$`, so a changed name cannot meet another. */
const identifier = (name: string): string =>
  RESERVED.has(name) ? `${name}$` : name.replace(/\W/gu, (character) => `_$${character.codePointAt(0)}$`);

const OPERATORS = {
  not: '!',
  next: 'X ',
  eventually: 'F ',
  always: 'G ',
  implies: '->',
  iff: '<->',
  until: 'U',
  release: 'V',
};

function specification(formula: Formula): string {
  if (formula.kind === 'atom') return identifier(formula.atom);
  if ('operand' in formula) return `(${OPERATORS[formula.kind]}${specification(formula.operand)})`;
  if ('operands' in formula) {
    const [joint, empty] = formula.kind === 'and' ? [' & ', 'TRUE'] : [' | ', 'FALSE'];
    return `(${formula.operands.map(specification).join(joint) || empty})`;
  }
  const [left, right] = [formula.left, formula.right].map(specification);
  // NuSMV has no weak until.
  return formula.kind === 'unless'
    ? `(${right} V (${left} | ${right}))`
    : `(${left} ${OPERATORS[formula.kind]} ${right})`;
}

export function nusmvOf(trace: Trace, formula?: Formula): string {
  const last = trace.states.length - 1;
  const definitions = [...new Set([...namesIn(trace), ...(formula ? atomsOf(formula) : [])])].map((name) => {
    const places = trace.states.flatMap((state, i) => (state.includes(name) ? [`(Q.State = ${i})`] : []));
    return `    ${identifier(name)} := ${places.join(' | ') || 'FALSE'};`;
  });
  return [
    'MODULE main',
    'VAR Q : seq();',
    ...(definitions.length > 0 ? ['DEFINE', ...definitions] : []),
    ...(formula ? [`LTLSPEC ${specification(formula)}`] : []),
    'MODULE seq()',
    `VAR State: 0..${last};`,
    'ASSIGN init(State):= 0;',
    '    next(State):= case',
    `        (State != ${last}) : {State + 1};`,
    `        (State = ${last})  : {${trace.loop}};`,
    '    esac;',
    '',
  ].join('\n');
}
