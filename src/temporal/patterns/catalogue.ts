// The LTL that Dwyer, Avrunin and Corbett published for each pattern, slips included, as other tools have it.
import { atom, type Formula, substitute } from '../formula.js';
import { parseFormula } from '../parse.js';
import { isPlain } from './composite.js';
import { type Kind, type Pattern, type Scope, type Slot, slotsOf } from './pattern.js';

/** At most two stretches of P before R, ending in `rest`. */
const twice = (rest: string): string =>
  `(!P & !R) U (R | ((P & !R) U (R | ((!P & !R) U (R | ((P & !R) U (R | ${rest})))))))`;

const CATALOGUE: Readonly<Record<Kind, Readonly<Record<Scope, string>>>> = {
  absence: {
    global: 'G !P',
    before: 'F R -> (!P U R)',
    after: 'G(L -> G !P)',
    between: 'G((L & !R & F R) -> (!P U R))',
    'after-until': 'G((L & !R) -> (!P W R))',
  },
  existence: {
    global: 'F P',
    before: '!R W (P & !R)',
    after: 'G !L | F(L & F P)',
    between: 'G((L & !R) -> (!R W (P & !R)))',
    'after-until': 'G((L & !R) -> (!R U (P & !R)))',
  },
  'bounded-existence': {
    global: '!P W (P W (!P W (P W G !P)))',
    before: `F R -> (${twice('(!P U R)')})`,
    after: 'F L -> (!L U (L & (!P W (P W (!P W (P W G !P))))))',
    between: `G((L & F R) -> (${twice('(!P U R)')}))`,
    'after-until': `G(L -> (${twice('(!P W R) | G P')}))`,
  },
  universality: {
    global: 'G P',
    before: 'F R -> (P U R)',
    after: 'G(L -> G P)',
    between: 'G((L & !R & F R) -> (P U R))',
    'after-until': 'G((L & !R) -> (P W R))',
  },
  precedence: {
    global: '!P W Q',
    before: 'F R -> (!P U (Q | R))',
    after: 'G !L | F(L & (!P W Q))',
    between: 'G((L & !R & F R) -> (!P U (Q | R)))',
    'after-until': 'G((L & !R) -> (!P W (Q | R)))',
  },
  response: {
    global: 'G(P -> F Q)',
    before: 'F R -> ((P -> (!R U (Q & !R))) U R)',
    after: 'G(L -> G(P -> F Q))',
    between: 'G((L & !R & F R) -> ((P -> (!R U (Q & !R))) U R))',
    'after-until': 'G((L & !R) -> ((P -> (!R U (Q & !R))) W R))',
  },
  'precedence-chain-2-1': {
    global: 'F P -> (!P U (Q & !P & X(!P U S)))',
    before: 'F R -> (!P U (R | (Q & !P & X(!P U S))))',
    after: 'G !L | (!L U ((L & F P) -> (!P U (Q & !P & X(!P U S)))))',
    between: 'G((L & F R) -> (!P U (R | (Q & !P & X(!P U S)))))',
    'after-until': 'G(L -> (F P -> (!P U (R | (Q & !P & X(!P U S))))))',
  },
  'precedence-chain-1-2': {
    global: 'F(P & X F S) -> (!P U Q)',
    before: 'F R -> (!(P & !R & X(!R U (S & !R))) U (R | Q))',
    after: 'G !L | (!L U (L & (F(P & X F S) -> (!P U Q))))',
    between: 'G((L & F R) -> (!(P & !R & X(!R U (S & !R))) U (R | Q)))',
    'after-until': 'G(L -> ((!(P & !R & X(!R U (S & !R))) U (R | Q)) | G !(P & X F S)))',
  },
  'response-chain-2-1': {
    global: 'G((P & X F S) -> X F(S & F Q))',
    before: 'F R -> (((P & X(!R U S)) -> X(!R U (S & F Q))) U R)',
    after: 'G(L -> G((P & X F S) -> X(!S U (S & F Q))))',
    between: 'G((L & F R) -> (((P & X(!R U S)) -> X(!R U (S & F Q))) U R))',
    'after-until': 'G(L -> (((P & X(!R U S)) -> X(!R U (S & F Q))) U (R | G((P & X(!R U S)) -> X(!R U (S & F Q))))))',
  },
  'response-chain-1-2': {
    global: 'G(P -> F(Q & X F S))',
    before: 'F R -> ((P -> (!R U (Q & !R & X(!R U S)))) U R)',
    after: 'G(L -> G(P -> (Q & X F S)))',
    between: 'G((L & F R) -> ((P -> (!R U (Q & !R & X(!R U S)))) U R))',
    'after-until': 'G(L -> ((P -> (!R U (Q & !R & X(!R U S)))) U (R | G(P -> (Q & X F S)))))',
  },
  'constrained-chain': {
    global: 'G(P -> F(Q & !Z & X(!Z U S)))',
    before: 'F R -> ((P -> (!R U (Q & !R & !Z & X((!R & !Z) U S)))) U R)',
    after: 'G(L -> G(P -> (Q & !Z & X(!Z U S))))',
    between: 'G((L & F R) -> ((P -> (!R U (Q & !R & !Z & X((!R & !Z) U S)))) U R))',
    'after-until': 'G(L -> ((P -> (!R U (Q & !R & !Z & X((!R & !Z) U S)))) U (R | G(P -> (Q & !Z & X(!Z U S))))))',
  },
};

export const CATALOGUE_BOUND = 2;

/** The catalogue has no composite propositions, and one bound. */
export function publishedFormula(pattern: Pattern): Formula | undefined {
  if (pattern.bound !== CATALOGUE_BOUND || !slotsOf(pattern).every((slot) => isPlain(pattern[slot]))) return undefined;
  const formula = parseFormula(CATALOGUE[pattern.kind][pattern.scope]);
  return substitute(formula, (slot) => atom(pattern[slot as Slot].names.join()));
}
