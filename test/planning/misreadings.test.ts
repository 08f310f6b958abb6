// One text for each kind of misreading that is common in published documents.
import t from 'tap';
import { compiled } from '../compiler/compiled.js';
import { planned, table } from './planned.js';

const messagesOf = async (text) => (await compiled(text)).result.findings.map(({ message }) => message).join('\n');

table(t, [
  [
    'a described thing is a new one',
    'The vet reads about a similar injury.\n\nThe vet photographs the injury of the dog. The vet treats the injury.',
    'read(vet, similar_injury); photograph(vet, injury_of_dog); treat(vet, injury_of_dog)',
  ],
  [
    'a doer named afterwards',
    'The florist waters the roses. That is done by the apprentice. They also trim the stems.',
    'water(apprentice, roses); trim(apprentice, stems)',
  ],
  [
    'a description with a bare subject',
    'This leaflet shows the stages of glazing. Glaze acts as a skin for the pot. The potter dips the pot.',
    'dip(potter, pot)',
  ],
  [
    '"during" in a trigger',
    'When the door is opened during the spin cycle, the washer shall sound the alarm.',
    'on open(door) while running(spin_cycle) do; sound(washer, alarm); end',
  ],
  [
    'no part of a condition is dropped',
    'If the guest phones cancelling the booking, the clerk frees the room. If the load is below 8 kg (and above 2 kg), the washer starts.',
    'if unknown "the guest phones cancelling the booking" then; free(clerk, room); end; if amount(load) < 8 kg and amount(load) > 2 kg then; start(someone, washer); end',
  ],
  [
    'a verb of two words',
    'Double check that the tyres are not flat.',
    'check(reader) @ "Double"; let check_result = not flat(tyres)',
  ],
  [
    'a particle before an object',
    'If a wage is wrong, you can correct past overtime claims. The diner brings in a spare chair.',
    'if not correct(wage) then; may correct(reader, past_overtime_claims); end; bring_in(diner, spare_chair)',
  ],
  [
    'the modifier that tells two things apart',
    'If the soil is dry, the single speed pump is started. If the soil is wet, the no spill pump is started.',
    'if dry(soil) then; start(someone, single_speed_pump); else; start(someone, no_spill_pump); end',
  ],
  [
    'a coordination in a list of steps',
    'First the coach supplies the team with tactical and medical support, then they book the pitch, and finally they play the match.',
    'supply(coach, tactical_medical_support, team); book(coach, pitch); play(coach, match)',
  ],
  [
    'the fields of a use case',
    'Use case name: RentBike\nEntry conditions: The rider has paid.\n1. The rider scans the bike.\n2. The dock releases the bike.\nExit conditions: The rider has the bike.\nThe rider aborts the rental.\nLoss of power at the dock.',
    'initially paid(rider); procedure rentbike; scan(rider, bike); release(dock, bike); expect holds(rider, bike); end',
  ],
  [
    'noun bullets',
    '# Complaints\n\nA review can have many causes. Examples include:\n\n- Test results\n- Staff survey comments\n- Damage reports\n\nThe manager opens a review.',
    'procedure complaints; open(manager, review); end',
  ],
  [
    '"in addition to"',
    'In addition to weighing the parcel, the clerk stamps the label.',
    'weigh(clerk, parcel); stamp(clerk, label)',
  ],
  [
    'a step before one already told',
    'Draft the notice that will be mailed to parents. The head approves it before it is mailed.',
    'draft(reader, notice); approve(head, notice) @ "before it is mailed"; mail(someone, notice, parents)',
  ],
  [
    'a duty that sounds like a remark',
    'The nurse fills in the chart. The chart should include the dose and the time. Note that spills need to be logged within ten minutes.',
    'constraint: has(chart, dose) and has(chart, time); procedure main; fill_in(nurse, chart); log(someone, spills) takes up to 10 minutes; end',
  ],
  [
    '"should" and "may"',
    'The lifeguard should test the water. The lifeguard may test the whistle.',
    'should test(lifeguard, water); may test(lifeguard, whistle)',
  ],
  [
    'a branch that goes on with its thing',
    'If a refund is necessary, the cashier calls the manager. The refund is paid in cash.',
    'if necessary(refund) then; call(cashier, manager); pay(someone, refund, in cash); end',
  ],
  [
    'steps named by nouns',
    'The tailor measures the client. If the cloth is in stock, the next step is a first fitting. The final stage is the delivery of the suit.',
    'measure(tailor, client); if in_stock(cloth) then; perform(someone, first_fitting); end; deliver(someone, suit)',
  ],
  [
    '"and" beside "greater than or equal to"',
    'If the tank is full and the pressure is greater than or equal to its limit, the controller opens the vent.',
    'if full(tank) and amount(pressure) >= amount(limit) then; open(controller, vent); end',
  ],
  [
    'a first value',
    'Each swimmer is associated with only one locker. The locker initially has no code.',
    'initially not has(locker, code)',
  ],
  [
    'one doer or another',
    'The lease must be signed by the owner or the agent.',
    'choose; sign(owner, lease); or; sign(agent, lease); end',
  ],
  [
    'a deadline in a test',
    'The librarian sends a reminder. If the book is not returned within 10 days, the librarian charges a fee.',
    'send(librarian, reminder); await returned(book) within 10 days; if not returned(book) then; charge(librarian, fee); end',
  ],
  [
    'nothing follows a rejection',
    'The council rejects the permit or the council grants the permit. The council issues the parking badge.',
    'choose; reject(council, permit); stop @ "taken to end here"; or; grant(council, permit); end; issue(council, parking_badge)',
  ],
  [
    'step numbers with no full stop',
    '1. Scan the ticket.\n2 Prints a receipt.\n3 Open the barrier.',
    'scan(reader, ticket); print(someone, receipt); open(reader, barrier)',
  ],
  [
    '"the first task is to"',
    'When a tenant leaves, the first task is to read the meter.',
    'whenever left(tenant: Tenant, _) do; read(someone, meter); end',
  ],
  [
    'a mode as a guard',
    'While in Defrost Mode, the freezer shall stop the fan.',
    'on mode(freezer) = defrost_mode do; stop(freezer, fan); end',
  ],
  [
    '"for" some things as a guard',
    'For rented vans, check the mileage.',
    'if rented(rented_vans) then; check(reader, mileage); end',
  ],
  [
    'an example with "might"',
    'The clerk files the form. For example, a clerk might file a tax form.',
    'file(clerk, form)',
  ],
  [
    'the amount of the one thing handled',
    'The clerk checks the claim. If the amount is over 5000, the director approves the claim.',
    'check(clerk, claim); if amount(claim) > 5000 then; approve(director, claim); end',
  ],
  [
    'a weight that could be of two things',
    'The clerk prints the form and the label. If the weight is over 2 kg, the clerk signs the form.',
    'print(clerk, [form, label]); if amount(weight) > 2 kg then; sign(clerk, form); end',
  ],
  [
    'a margin over a limit',
    'If the load exceeds the limit by 5 kg, the porter stops the lift.',
    'if amount(load) > amount(limit) and amount(load) - amount(limit) >= 5 kg then; stop(porter, lift); end',
  ],
  [
    'a margin that is a share',
    'If the cost exceeds the budget by 10%, the clerk stops the work.',
    'if unknown "the cost exceeds the budget by 10%" then; stop(clerk, work); end',
  ],
  [
    '"shall be able to"',
    'The thermostat shall be able to base its schedule on readings collected over time.',
    'may base(thermostat, schedule, on readings) @ unread "collected over time"',
  ],
  [
    '"before" and "after" in one text',
    'Before the technician opens the panel, he switches off the power.\nThe technician closes the panel after he tests the circuit, but not before he removes the probe.',
    'switch_off(technician, power); open(technician, panel); await removed(technician, probe); await tested(technician, circuit); close(technician, panel)',
  ],
  [
    'a dose after its recipient',
    'The vet gives the patient 400 mg. She signs the card.',
    'give(vet, _, patient, amount 400 mg); sign(vet, card)',
  ],
  [
    'a trigger with an equals sign',
    'REQ-1: When heater=on, the fan shall set speed=high.',
    'on unknown "heater=on" do; set(fan, speed) @ "high"; assert high(speed); end',
  ],
  [
    'every one but one',
    'Every employee except the director must sign the register.',
    'for all employee: Employee do; if not employee = director then; sign(employee, register); end; end',
  ],
  ['"let\'s"', "Let's begin. Then return.", 'begin(reader); return(reader, _, someone)'],
  [
    'a link to a section with no steps',
    '# Conduct\n\n## Reporting\n\nThe clerk reports unacceptable behavior to the manager.\n\nSee [unacceptable behavior](#unacceptable-behavior).\n\n## Unacceptable behavior\n\nThis is a matter of respect.',
    'procedure reporting; report(clerk, unacceptable_behavior, manager); end',
  ],
  [
    'numbers as people write them',
    'If the order has no more than 3 items, the clerk uses an envelope.\nIf the balance is not less than 100, the bank pays the cheque.\nIf the temperature is below -5, the heater starts.\nIf the amount exceeds 1.5 million, the board approves the deal.\nIf the price exceeds $5k, the CFO signs the deal.',
    'if amount(items) <= 3 then; use(clerk, envelope); end; if amount(balance) >= 100 then; pay(bank, cheque); end; if amount(temperature) < -5 then; start(someone, heater); end; if amount(amount) > 1500000 then; approve(board, deal); end; if amount(price) > 5000 USD then; sign(cfo, deal); end',
  ],
  [
    '"if this is not the case"',
    'The gardener checks for aphids. If this is not the case, she waters the roses.',
    'check(gardener, aphids); if not present(aphids) then; water(gardener, roses); end',
  ],
  [
    'a number that tells two timers apart',
    'REQ-1: When the 5 minute timer expires, the controller shall open the gate.\nREQ-2: When the 10 minute timer expires, the controller shall close the gate.',
    'on expired(n_5_minute_timer) do; open(controller, gate); end; on expired(n_10_minute_timer) do; close(controller, gate); end',
  ],
  [
    'a bare amount with an "otherwise"',
    'The employee submits a request.\nIf the amount is over 5000, the director approves the request. Otherwise, the manager approves the request.\nThe buyer pays the invoice within 30 days.',
    'submit(employee, request); if amount(request) > 5000 then; approve(director, request); else; approve(manager, request); end; pay(buyer, invoice) takes up to 30 days',
  ],
  [
    '"they" for data',
    'The depot shall archive data as they are collected.',
    'on collected(_, data) do; archive(depot, data); end',
  ],
  [
    'a relative clause among alternatives',
    'The porter can either give the bag to the steward who should store it, call the owner, or send a letter.',
    'choose; choose; give(porter, bag, steward); should store(steward, bag); or; nothing; end; or; call(porter, owner); or; send(porter, letter); end',
  ],
  ['"shall be possible"', 'It shall be possible for a guest to cancel a booking.', 'may cancel(guest, booking)'],
  [
    'a process that starts with a noun',
    'The process starts with a short briefing among the crew. If this briefing is not successful, the process ends here. Otherwise, the crew raises the anchor.',
    'perform(someone, short_briefing) @ "among the crew"; if not successful(short_briefing) then; stop; else; raise(crew, anchor); end',
  ],
  [
    'two duties under one trigger',
    'When the oven is started, the lamp must stay off for a while and then enter the blinking state.',
    'constraint: running(oven) implies unknown "the lamp must stay off for a while" @ unread "the lamp must stay off for a while"; whenever running(oven) do; set state(lamp) = blinking; end',
  ],
  [
    'an ampersand between conditions',
    'The clerk prints the form.\nIf the weight is < 5 & the label is red, the clerk signs the form.',
    'print(clerk, form); if weight(form) < 5 and red(label) then; sign(clerk, form); end',
  ],
  [
    'a pronoun in capitals',
    'THE CLERK PRINTS THE FORM.\nTHE CLERK SHREDS IT.',
    'print(clerk, form); shred(clerk, form)',
  ],
  [
    'a decimal comma',
    'The clerk prints the form.\nIf the weight is more than 2,5 kg, the clerk signs the form.',
    'print(clerk, form); if weight(form) > 2.5 kg then; sign(clerk, form); end',
  ],
  [
    '"their" skips a singular subject',
    'The museum shall list the donors and their addresses.',
    'list(museum, [donors, addresses], of donors)',
  ],
  [
    '"while" before "when"',
    'REQ-1: While the tank is empty, when the lever is pulled, the controller shall open the tap.',
    'on pulled(_, lever) while empty(tank) do; open(controller, tap); end',
  ],
  [
    'a defined word narrows a later step',
    'A late loaf is defined as a loaf that is stale. The baker discounts each late loaf.',
    'derive late(loaf) if loaf: Loaf and stale(loaf); procedure main; for all loaf: Loaf do; if late(loaf) then; discount(baker, loaf); end; end; end',
  ],
  [
    'those in some state are excepted',
    'The clerk pays every invoice except the disputed ones.',
    'for all invoice: Invoice do; if not disputed(invoice) then; pay(clerk, invoice); end; end',
  ],
  [
    'a bare amount is that of a thing compared elsewhere',
    'The clerk checks the claim. If the amount is over 5000, the director approves the claim. A claim over 4000 must never be paid.',
    'procedure main; check(clerk, claim); if amount(claim) > 5000 then; approve(director, claim); end; end; rule: never pay(_, claim: Claim) when amount(claim) > 4000',
  ],
]);

t.test('three tiers keep their gap, and two deadlines their lengths', async (t) => {
  const text = `# Purchase approval

An employee submits a purchase request.
Requests under $1,000 are approved by the team lead.
Requests between $1,000 and $4,000 need the department manager's approval.
Anything over $5,000 needs the director.
Nobody may approve their own request.
The approver must respond within 3 business days, otherwise the request is escalated to the CFO.
The approver has 5 business days to respond.
Once the request is approved, the buyer places the order.`;
  t.match(
    await planned(text),
    /< 1000 USD.*>= 1000 USD.*<= 4000 USD.*> 5000 USD.*up to 3 business_days.*up to 5 business_days/,
  );
  t.match(await messagesOf(text), /none of these cases covers a value that is above 4000 USD and at most 5000 USD/);
});

t.test('a pronoun that can be taken two ways is flagged', async (t) => {
  t.match(
    await messagesOf('The ferry shall signal the tug when its engine stops.'),
    /"its" could mean the tug or the ferry/,
  );
  t.match(
    await messagesOf('If the alarm is fitted to the freezer, it shall not interfere with the lights.'),
    /"it" could mean the alarm or the freezer/,
  );
});

t.test('a step that runs alongside may come too late', async (t) => {
  t.match(
    await messagesOf('The clerk shreds the form. Meanwhile, the manager signs the form.'),
    /signed after it was shredded/,
  );
});

t.test('"only one" makes a relation single', async (t) => {
  const { specification } = await compiled('Each swimmer is associated with only one locker.');
  t.match(specification, 'relation locker(Swimmer, Locker) single');
});
