import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'a thing that is only described',
    'Show the guest a page that explains the fault.',
    'show(reader, page, guest) @ "explains the fault"',
  ],
  [
    'a second step that is not about the selected things',
    'Mend any holes found in the net, and sweep the deck.',
    'if found(holes, net) then; mend(reader, holes); end; sweep(reader, deck)',
  ],
  ['"letter by letter"', 'The reader checks the names letter by letter.', 'check(reader, names) @ "letter by letter"'],
  [
    '"tells you to"',
    'You must not open the hatch unless the pilot tells you to.',
    'rule: never open(reader, hatch) when not told(pilot, reader)',
  ],
  ['"try to"', 'Try to find the leak.', 'find(reader, leak) @ "try"'],
  [
    '"try again" under a condition',
    'Ring the bell. If nobody answers, try again.',
    'ring_bell:; ring(reader, bell); if not answered(person) then; resume at ring_bell; end',
  ],
  ['"when finished"', 'Fill in the form. When finished, press Send.', 'fill_in(reader, form); press(reader, send)'],
  ['the name of a field', 'For account name, enter Payroll.', 'enter(reader, payroll) @ "for account name"'],
  [
    '"for a repair"',
    'The fitter inspects the pane. For a repair, he issues a work order.',
    'inspect(fitter, pane); if present(repair) then; issue(fitter, work_order); end',
  ],
  [
    '"when it is on board"',
    'The crew hauls the line. When the buoy is on board, the mate logs it.',
    'haul(crew, line); await on_board(buoy); log(mate, buoy)',
  ],
  [
    'two owners with one noun',
    'Read the logs of the web pods. Read the logs of the batch pods.',
    'read(reader, logs_of_web_pods); read(reader, logs_of_batch_pods)',
  ],
  ['"of" with two nouns', 'Enter the name of the form or report.', 'enter(reader, name_of_form_or_report)'],
  [
    'an order after a check',
    'Make sure the fan is running and call the fitter.',
    'ensure(reader); assert running(fan); call(reader, fitter)',
  ],
  [
    'an order after a wait',
    'Wait for the lamp to dim and leave a note.',
    'wait(reader, lamp) @ "to dim"; await dimmed(lamp, _); leave(reader, note)',
  ],
  [
    '"after all"',
    'If the ring is brass after all, the clerk returns it.',
    'if brass(ring) then; return(clerk, ring, someone); end',
  ],
  [
    '"take effect"',
    'Changes must be approved by the warden before they take effect.',
    'rule: never apply(changes) when not approved(warden, changes)',
  ],
  [
    'a gerund after a passive',
    'If the claim is approved, it is closed, adding any notes.',
    'if approved(claim) then; close(someone, claim); add(someone, notes); end',
  ],
  [
    'an object after "through"',
    'Read and work through the exercises.',
    'read(reader, exercises); work(reader, exercises)',
  ],
  ['a label with a small word', 'Select Shared with Me.', 'select(reader, shared_with_me)'],
  [
    '"stop" in a list',
    'If it is hot, stop, leave the room and call the guard.',
    'if hot(it) then; leave(reader, room); call(reader, guard); stop; end',
  ],
  [
    'a noun after "and"',
    'The depot drops off signs and cones on the last day.',
    'drop_off(depot, [signs, cones]) @ "on the last day"',
  ],
  [
    'items with no subject',
    'The job does the following:\n\n- Updates the tag.\n- Creates a branch.',
    'update(job, tag); create(job, branch)',
  ],
  [
    'a clause about the owner',
    'The system shall read the plate of each van that stops.',
    'for all van: Van do; if not running(van) then; read(system, plate_of_van, of van); end; end',
  ],
  [
    'a subject with a participle',
    'A client receiving a warning shall save its work.',
    'if received(client, warning) then; save(client, work); end',
  ],
  [
    'one head for two nouns',
    'All door and gate keys must be stored securely.',
    'store(someone, [door_keys, gate_keys]) @ "securely"',
  ],
  [
    'a quality after a comma',
    'The clerk sends the buyer an offer, valid for 30 days.',
    'send(clerk, offer, buyer) @ "valid for 30 days"',
  ],
  [
    'a limit that counts back',
    'The host must display the notice no later than seven days before the party.',
    'display(host, notice) @ "before the party" @ unread "no later than seven days"',
  ],
  [
    '"a rule" as the topic of a condition',
    'If a rule is blocking the update, delete it.',
    'if blocked(rule, update) then; delete(reader, rule); end',
  ],
  [
    'a title in capitals',
    'Clerk Sends the Notice. The clerk posts a notice to the tenant.',
    'post(clerk, notice, tenant)',
  ],
  [
    'a dialogue that numbers its cells',
    '| Actor action | System response |\n|---|---|\n| 1. The clerk scans the tag. | 2. Shows the price. |\n| 3. The clerk takes the money. | |\n\n## Extensions\n\n- Line 2: The price is missing. The clerk rings the office and returns to line 1.',
    'step_1:; scan(clerk, tag); show(system, price); if not present(price) then; ring(clerk, office); resume at step_1; end; take(clerk, money)',
  ],
["\"and the others\"","Damaged crates are returned and the others are stored.","if damaged(damaged_crates) then; return(someone, damaged_crates, someone); else; store(someone, other_crate); end"],
["an unread condition with a second half","If so, or if the bill is over $50, the clerk rings the bank.","if unknown \"so, or if the bill is over $50\" then; ring(clerk, bank); end"],
["\"unless\" after a delay","The clerk shreds the file after two weeks unless the buyer objects.","wait 2 weeks; if not objected(buyer) then; shred(clerk, file); end"],
["what follows from a standing permission","The clerk books the hall. The guest can cancel it at any time, in which case the clerk refunds the deposit.","procedure main; book(clerk, hall); end; whenever at_any_time() do; choose; cancel(guest, hall); refund(clerk, deposit); or; nothing; end; end"],
["a clause after \"with\"","Confirm with the porter that no work is planned.","confirm(reader, porter); let confirm_result = not planned(work)"],
["\"either\" over two steps","The clerk either signs the form and files it, or leaves.","choose; sign(clerk, form); file(clerk, form); or; leave(clerk); end"],
["\"one of\"","The nurse selects one of her shifts.","select(nurse, shifts) @ \"one of her shifts\""],
["\"and/or\"","Record the fault in the log and/or the diary.","choose; record(reader, fault, log); or; record(reader, fault, diary); or; record(reader, fault, [log, diary]); end"],
["\"needs\" with a gerund","Open the hatch. If the seal is torn, the gasket needs replacing.","open(reader, hatch); if torn(seal) then; replace(gasket, seal); end"],
["\"when\" with a gerund","When changing the tyre, chock the wheels.","if changed(tyre) then; chock(reader, wheels); end"],
]);
