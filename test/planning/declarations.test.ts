import t from 'tap';
import { table } from './planned.js';

table(t, [
  ['who may', 'Only a vet may sedate a horse.', 'rule: never sedate(actor: Thing, horse: Horse) when not actor is Vet'],
  [
    'a precondition',
    'A tray must be sterilised before it is used.',
    'rule: never use(_, tray) when not sterilised(tray)',
  ],
  [
    'an order of events',
    'An order is never shipped before it is paid.',
    'rule: never ship(_, order: Order) when not paid(order)',
  ],
  [
    'a participle narrows a rule',
    'Never pay a rejected claim.',
    'rule: never pay(_, claim: Claim) when rejected(claim)',
  ],
  [
    'only if',
    'A crate may be shipped only if it has been weighed.',
    'rule: never ship(_, crate: Crate) when not weighed(crate)',
  ],
  [
    'a prohibition with its circumstance',
    'Do not open the valve while the pump is hot.',
    'rule: never open(_, valve) when hot(pump)',
  ],
  [
    'a separation of duties that no step does is not understood',
    'A claim must never be approved by the person who prepared it.',
    'rule: unknown "A claim must never be approved by the person who prepared it"',
  ],
  [
    'a capacity',
    'A berth holds at most two yachts.',
    'constraint: berth: Berth implies count inside(yachts: Yacht, berth) <= 2',
  ],
  [
    'a definition',
    'A loan is risky if the borrower is bankrupt.',
    'derive risky(loan) if loan: Loan and bankrupt(borrower)',
  ],
  [
    'a constraint across relations',
    'The boss of a person must work for the same company.',
    'constraint: boss(person: Thing, boss: Boss) and works_for(person, company: Company) and works_for(boss, other_company: Company) implies company = other_company',
  ],
  ['a duty to be in a state', 'Every password must be long.', 'constraint: long(password: Password)'],
]);
