import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'a clause that says a record is accurate is kept as text',
    'The porter reads the list, which is always accurate. If the guest is banned, he turns her away. Otherwise he admits her. A banned guest must not be admitted.',
    'procedure main; read(porter, list) @ "which is always accurate"; if banned(guest) then; turn_away(porter, guest); else; admit(porter, guest); end; end; rule: never admit(_, guest: Guest) when banned(guest)',
  ],
  [
    'a sentence that leaves the world open is no rule',
    'It may or may not be snowing, and the weather does not change. If it is not snowing, the driver starts the bus. The bus must not be started while it is snowing.',
    'procedure main; if not snowing() then; start(driver, bus); end; end; rule: never start(_, bus: Bus) when snowing()',
  ],
  [
    'a proviso after a start leaves the start',
    'The fan starts in Idle mode and responds only as listed. While in Idle mode, when Go is pressed, the fan shall enter Busy mode. While in Busy mode, when Halt is pressed, the fan shall enter Idle mode.',
    'initially mode(fan, idle_mode); on pressed(_, go) while mode(fan) = idle_mode do; set mode(fan) = busy_mode; end; on pressed(_, halt) while mode(fan) = busy_mode do; set mode(fan) = idle_mode; end',
  ],
  [
    'a clause under a condition is no proviso',
    'If the dial does not change, the fitter replaces it. The dial must not be replaced twice.',
    'procedure main; if not changed(dial) then; replace(fitter, dial); end; end; rule: never replace(_, dial: Dial) when times replaced(_, dial) >= 1',
  ],
  [
    'a repetition that is told in passing',
    'The cook tastes the soup, repeating the tasting until it is smooth. She serves it. The soup must not be served unless it is smooth.',
    'procedure main; repeat; taste(cook, soup); until smooth(soup); serve(cook, soup); end; rule: never serve(_, soup: Soup) when not smooth(soup)',
  ],
  [
    'a thing that must stay locked is not unlocked',
    'Sweep the hall. Unlock the gate. The gate must stay locked until the hall has been swept.',
    'procedure main; sweep(reader, hall); unlock(reader, gate); end; rule: never unlock(_, gate: Gate) when not swept(hall)',
  ],
  [
    'either one word or another makes them opposites',
    'Each jar is either glazed or rough, and either tall or short. If the jar is glazed, the potter sells it. A rough jar must not be sold.',
    'procedure main; if glazed(jar) then; sell(potter, jar); end; end; rule: never sell(_, jar: Jar) when not glazed(jar)',
  ],
  [
    'amounts that are added make a total',
    'The pan is empty. Add 300 g of rice. Add between 1 kg and 2 kg of stock. The pan must never hold more than 3 kg.',
    'initially total(pan, 0 kg); constraint: not total(pan) > 3 kg; procedure main; add(reader, rice) @ "300 g of rice"; set total(pan) = total(pan) + 300 g; add(reader, stock) @ "between 1 kg and 2 kg of stock"; choose; set total(pan) = total(pan) + 1 kg; or; set total(pan) = total(pan) + 2 kg; end; end',
  ],
  [
    'an addition of no known size leaves the total unread',
    'The pan is empty. Add 300 g of rice. Add 1 kg of stock. Add the peas. The contents of the pan must never weigh more than 3 kg.',
    'constraint: not weight(contents_of_pan) > 3 kg @ unread "Add 300 g of rice" @ unread "Add 1 kg of stock"; procedure main; add(reader, rice) @ "300 g of rice"; add(reader, stock) @ "1 kg of stock"; add(reader, peas); end',
  ],
  [
    'what is included in a limit is taken from it',
    'The hook weighs 50 kg. Weigh the bale. If the bale weighs 950 kg or less, lift it. The winch must never lift more than 1 tonne, hook included.',
    'initially weight(hook, 50 kg); procedure main; weigh(reader, bale); if weight(bale) <= 950 kg then; lift(reader, bale); end; end; rule: never lift(_, bale: Bale) when weight(bale) > 950 kg',
  ],
  [
    'only before a phrase narrows that phrase, and not the doer',
    'If the guest is insured, the clerk lends the boat to the guest. The clerk may lend a boat only to a guest who is insured.',
    'procedure main; if insured(guest) then; lend(clerk, boat, guest); end; end; rule: never lend(clerk: Clerk, boat: Boat, guest: Guest) when not insured(guest)',
  ],
  [
    "a pronoun before the rule's subject",
    'If the tent is torn, the scout burns it. Except where it is torn, a tent must not be burned.',
    'procedure main; if torn(tent) then; burn(scout, tent); end; end; rule: never burn(_, tent: Tent) when not torn(tent)',
  ],
  [
    'a record that must not hold two entries',
    'Two clerks work at the same time. Each clerk checks whether the room is free and, if it is, enters a booking in the same indivisible step. The ledger must never hold two bookings.',
    'procedure main; for all clerk: Clerk in parallel do; atomic; check(clerk) @ "whether the room is free"; if free(room) then; enter(clerk, booking); delete free(room); end; end; end; end; rule: never enter(_, booking: Booking) when times entered(_, booking) >= 1',
  ],
  [
    'three duties for three people',
    'The count, the check and the banking of the cash must be done by three different people. The shop has four clerks. Any clerk counts the cash. Another clerk checks it. Any clerk banks it.',
    'rule: never check(doer: Thing, _) when some other: Thing (counted(other, _) and other = doer); rule: never bank(doer: Thing, _) when some other: Thing (counted(other, _) and other = doer); rule: never bank(doer: Thing, _) when some other: Thing (checked(other, _) and other = doer); procedure main; find first_clerk: Clerk; count(first_clerk, cash); find second_clerk: Clerk and second_clerk != first_clerk; check(second_clerk, cash); find third_clerk: Clerk; bank(third_clerk, cash); end',
  ],
  [
    'a closing must with a restriction is not lost among the steps',
    'The cook peels the pears. The cook boils them. All of the pears in a jar must come from the same tree.',
    'procedure main; peel(cook, pears); boil(cook, pears); end; rule: unknown "All of the pears in a jar must come from the same tree."',
  ],
  [
    'recording a failure is no further attempt',
    'Ring the bell. If nobody answers, record the failure and stop. The bell must not be rung more than twice.',
    'procedure main; ring(reader, bell); if not answered(person) then; record(reader, failure); stop; end; end; rule: never ring(_, bell: Bell) when times rung(_, bell) >= 2',
  ],
]);
