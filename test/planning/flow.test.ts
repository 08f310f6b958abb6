// Steps side by side, steps that are skipped, and steps after which nothing follows.
import t from 'tap';
import { table } from './planned.js';
import { verdictOf } from './verdict.js';

table(t, [
  [
    'tasks that are announced',
    'Two things happen in parallel: the cook heats the soup, and the waiter lays the table. When both are done, the waiter serves the soup.',
    'parallel; heat(cook, soup); and; lay(waiter, table); end; serve(waiter, soup)',
  ],
  [
    'steps that turn out to have no order',
    'The cook heats the soup. The waiter lays the table. These two steps may be done in either order.',
    'parallel; heat(cook, soup); and; lay(waiter, table); end',
  ],
  [
    'a skip that is told late',
    '1. Wash the flask.\n2. Dry the flask.\n3. Fill the flask.\n\nIf the flask is new, skip step 2.',
    'wash(reader, flask); if new(flask) then; resume at after_step_2; end; dry(reader, flask); after_step_2:; fill(reader, flask)',
  ],
  [
    'nothing further',
    'If the letter is torn, the clerk shreds it and nothing further is done. The clerk files the letter.',
    'if torn(letter) then; shred(clerk, letter); stop; end; file(clerk, letter)',
  ],
  [
    'a refusal',
    'The council rejects or grants the permit. The council prints the badge.',
    'choose; reject(council, permit); stop @ "taken to end here"; or; grant(council, permit); end; print(council, badge)',
  ],
  [
    'a refusal that the next step is about',
    'The council rejects or grants the permit. The council records the decision.',
    'choose; reject(council, permit); or; grant(council, permit); end; record(council, decision)',
  ],
]);

t.test('a wait for either task does not wait for the other', async (t) => {
  const text = (which) =>
    `Two tasks are done in parallel: the cook heats the soup, and the waiter lays the table. As soon as ${which} done, the waiter serves the soup. The soup must never be served before it has been heated.`;
  t.equal(await verdictOf(text('both are')), 'holds');
  t.equal(await verdictOf(text('either is')), 'fails');
});

t.test('in a text with rules, a refusal ends nothing by itself', async (t) => {
  const text = 'The head approves or rejects the claim. The clerk pays the claim. A rejected claim must never be paid.';
  t.equal(await verdictOf(text), 'fails');
});

table(t, [
  [
    'one choice for two steps',
    'The clerk or the porter weighs the crate and labels it.',
    'choose; weigh(clerk, crate); label(clerk, crate); or; weigh(porter, crate); label(porter, crate); end',
  ],
  [
    'alternatives that are only a manner',
    'The clerk sends the bill via post or fax.',
    'send(clerk, bill) @ "via post or fax"',
  ],
  ['"any" takes in both', 'The fitter repairs any cracks or dents.', 'repair(fitter, [cracks, dents])'],
  [
    'a wait for what only one way brings in',
    'If the shelf is empty, the clerk orders a refill. Once the refill has been delivered, the porter packs the box.',
    'if empty(shelf) then; order(clerk, refill); await delivered(_, refill); end; pack(porter, box)',
  ],
  [
    'a step about what only one way brings in',
    'If the roof is wet, the keeper fetches a tarpaulin. He ties the tarpaulin. He locks the shed.',
    'if not dry(roof) then; fetch(keeper, tarpaulin); tie(keeper, tarpaulin); end; lock(keeper, shed)',
  ],
]);

table(t, [
  [
    'an answer to what one way asked',
    'If the guest is a member, the porter opens the gate. Otherwise the porter asks the guest to pay the fee. If she pays, he prints a pass.',
    'if member(guest) then; open(porter, gate); else; ask(porter, guest, to_pay fee); if paid(guest) then; print(porter, pass); end; end',
  ],
  [
    'the other outcome of a check inside a branch',
    'If the car is unpaid, the warden checks the meter log. If the meter is broken, he waives the fine. Otherwise he issues the fine.',
    'if not paid(car) then; check(warden, meter_log); if broken(meter) then; waive(warden, fine); else; issue(warden, fine); end; end',
  ],
]);

table(t, [
  [
    'an "otherwise" after several tests',
    'If the packet is stale, the relay drops it. If the packet is short, the relay pads it. Otherwise the relay stores it.',
    'if stale(packet) then; drop(relay, packet); else if short(packet) then; pad(relay, packet); else; store(relay, packet); end',
  ],
  [
    'so many steps that repeat',
    'The cook lights the stove. She stirs the sauce. She tastes the sauce. These two steps are repeated until the sauce is thick.',
    'light(cook, stove); repeat; stir(cook, sauce); taste(cook, sauce); until thick(sauce)',
  ],
  [
    'starting over',
    'The clerk drafts the letter. If the letter is blurred, the clerk starts over.',
    'start:; draft(clerk, letter); if blurred(letter) then; resume at start; end',
  ],
  [
    'a time that recurs',
    'Every evening the cashier counts the coins and locks the till.',
    'await every_evening(); count(cashier, coins); lock(cashier, till)',
  ],
  [
    'a period',
    'The logger shall read the gauge every 30 seconds.',
    'repeat; read(logger, gauge); wait 30 seconds; until false',
  ],
  [
    'a numbered "shall" that people carry out',
    '1. When a batch arrives, the operator shall weigh the batch.\n2. The inspector shall sign the sheet.',
    'whenever arrived(batch: Batch, _) do; weigh(operator, batch); sign(inspector, sheet); end',
  ],
]);

table(t, [
  [
    'what is handed in again is checked again',
    'The editor reviews the draft. If the draft is unclear, the author revises it and resubmits it.',
    'review_draft:; review(editor, draft); if unclear(draft) then; revise(author, draft); resubmit(author, draft); resume at review_draft; end',
  ],
  [
    'a case that is wound up',
    'If the permit is refused, the clerk informs the applicant. The clerk prints the badge.',
    'if refused(permit) then; inform(clerk, applicant); stop @ "taken to end here"; end; print(clerk, badge)',
  ],
  [
    'a refusal beside a rule about something else',
    'The council rejects or grants the permit. The council prints the badge. A dog must never enter the hall.',
    'procedure main; choose; reject(council, permit); stop @ "taken to end here"; or; grant(council, permit); end; print(council, badge); end; rule: never enter(dog: Dog, hall)',
  ],
  [
    'two occasions of one kind',
    'When the relay receives a CLOSE, it flushes the queue. When the relay receives a RESET, it clears the queue.',
    'whenever received(relay, close: Close) do; flush(relay, queue); end; whenever received(relay, reset: Reset) do; clear(relay, queue); end',
  ],
  [
    'two offers',
    'The foreman may add a note or change the code.',
    'choose; add(foreman, note); or; change(foreman, code); or; nothing; end',
  ],
  [
    'a setting is no condition',
    'During the visit, the auditor inspects the racks.',
    'inspect(auditor, racks) @ "during the visit"',
  ],
  [
    'what is set aside until later',
    'The clerk suspends the claim until the fee is paid.',
    'suspend(clerk, claim); await paid(_, fee)',
  ],
  [
    'who receives it',
    'The guest writes a card. On receipt of the card, the clerk files it.',
    'write(guest, card); await received(clerk, card); file(clerk, card)',
  ],
  [
    'a step that ends the process',
    'The clerk signs the form. The process ends with the payment of the fee.',
    'sign(clerk, form); pay(someone, fee)',
  ],
  [
    'a wait for either, after a word on their order',
    'The crew frames the shot while the assistant clears the set; either may finish first. As soon as either has finished, the supervisor arms the charge.',
    'parallel; frame(crew, shot); and; clear(assistant, set); end; await framed(_, shot) or cleared(_, set); arm(supervisor, charge)',
  ],
]);

table(t, [
  [
    'an adjective that picks out some of what was named',
    'The clerk checks a form. Illegible forms are scanned, and the applicant is called.',
    'check(clerk, form); if illegible(form) then; scan(someone, form); call(someone, applicant); end',
  ],
  [
    'all others',
    'For kettles under warranty, the fitter replaces the element. For all others he writes a quote.',
    'if under_warranty(kettles) then; replace(fitter, element); else; write(fitter, quote); end',
  ],
  [
    'what is sometimes so',
    'Sometimes a part is out of stock. The fitter then calls the supplier.',
    'if not in_stock(part) then; call(fitter, supplier); end',
  ],
  [
    'a step that the calendar brings round',
    'The nurse files the tag. The matron audits the tags quarterly.',
    'procedure main; file(nurse, tag); end; whenever quarterly() do; audit(matron, tags) @ "quarterly"; end',
  ],
  [
    'requirements on lines of their own',
    'The unit shall sound a chime.\n\nWhile the gate is moving, the unit shall flash the lamp.\n\nIf a fault is detected, the unit shall stop the motor.',
    'procedure main; sound(unit, chime); end; on moving(gate) do; flash(unit, lamp); end; on detected(_, fault) do; stop(unit, motor); end',
  ],
]);

table(t, [
  [
    'an answer inside a loop',
    'For each ticket, the clerk checks whether the ticket is stamped. If not, she calls the driver.',
    'for all ticket: Ticket do; check(clerk) @ "whether the ticket is stamped"; if not stamped(ticket) then; call(clerk, driver); end; end',
  ],
  [
    'what is open after a refusal',
    'If the grain is mouldy, the tester rejects the load. The farmer can then request a retest.',
    'if mouldy(grain) then; reject(tester, load); may request(farmer, retest); end',
  ],
  [
    'a wait for what one way ordered',
    'If the pane is not available, the clerk orders the pane. After the pane has arrived, the fitter loads the van.',
    'if not available(pane) then; order(clerk, pane); await arrived(pane, _); end; load(fitter, van)',
  ],
]);

table(t, [
  [
    'a step after the cases, about someone of the first',
    'If the note is urgent, the clerk calls the warden. Otherwise she files it.\n\nThe warden locks the gate.',
    'if urgent(note) then; call(clerk, warden); else; file(clerk, note); end; lock(warden, gate)',
  ],
]);
