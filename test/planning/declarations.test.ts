import t from 'tap';
import { table } from './planned.js';

table(t, [
  ['who may', 'Only a vet may sedate a horse.', 'constraint: sedated(actor: Thing, horse: Horse) implies actor is Vet'],
  [
    'a precondition',
    'A tray must be sterilised before it is used.',
    'constraint: used(_, tray: Tray) implies sterilised(tray)',
  ],
  [
    'only if',
    'A crate may be shipped only if it has been weighed.',
    'constraint: shipped(_, crate: Crate) implies weighed(crate)',
  ],
  [
    'a prohibition with its circumstance',
    'Do not open the valve while the pump is hot.',
    'constraint: not (opened(_, valve: Valve) and hot(pump: Pump))',
  ],
  [
    'separation of duties',
    'A claim must never be approved by the person who prepared it.',
    'constraint: not (approved(person: Thing, claim: Claim) and prepared(person, claim))',
  ],
  [
    'a capacity',
    'A berth holds at most two yachts.',
    'constraint: berth: Berth implies count inside(yacht: Yacht, berth) <= 2',
  ],
  [
    'a definition',
    'A loan is risky if the borrower is bankrupt.',
    'derive risky(loan) if loan: Loan and bankrupt(borrower: Borrower)',
  ],
  [
    'a constraint across relations',
    'The boss of a person must work for the same company.',
    'constraint: boss(person: Thing, boss: Boss) and works_for(person, company: Company) and works_for(boss, other_company: Company) implies company = other_company',
  ],
  ['a duty to be in a state', 'Every password must be long.', 'constraint: long(password: Password)'],
]);
