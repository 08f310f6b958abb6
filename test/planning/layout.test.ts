import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'a section that is titled by an unlisted verb',
    '# Defrag\n\nThe technician defrags the disk.',
    'procedure defrag_steps; defrag(technician, disk); end',
  ],
  [
    'a jump to a numbered step',
    '1. Read the gauge.\n2. If the pressure is low, go back to step 1.\n3. Open the valve.',
    'step_1:; read(reader, gauge); if low(pressure) then; resume at step_1; end; open(reader, valve)',
  ],
  [
    'a range of steps that repeats',
    '1. Open the oven.\n2. Turn the loaf.\n3. Tap the loaf.\n4. Repeat steps 2 to 3 until the crust is brown.',
    'open(reader, oven); repeat; turn(reader, loaf); tap(reader, loaf); until brown(crust)',
  ],
  [
    'a lead-in governs its list',
    'If the alarm is loud:\n\n- close the door\n- call the warden\n\nSign the log.',
    'if loud(alarm) then; close(reader, door); call(reader, warden); end; sign(reader, log)',
  ],
  [
    'a list of alternatives',
    'Do one of the following:\n\n- Print the page.\n- Email the page.',
    'choose; print(reader, page); or; email(reader, page); end',
  ],
  [
    'questions and answers',
    'Is the tank empty?\n\n- Yes: close the valve.\n- No: start the pump.',
    'if empty(tank) then; close(reader, valve); else; start(reader, pump); end',
  ],
  [
    'a called procedure',
    '# Arrivals\n\nIf the guest is late, the clerk follows the Late Arrival procedure.\n\n# Late Arrival procedure\n\nThe clerk wakes the porter.',
    'procedure arrivals; if late(guest) then; late_arrival_procedure(); end; end; procedure late_arrival_procedure on call; wake(clerk, porter); end',
  ],
  [
    'how a verb is done',
    'The relay quarantines the parcel.\n\nTo quarantine a message, the relay labels the message. It then alerts the postmaster.',
    'procedure main; quarantine_message(relay, parcel); end; procedure quarantine_message(relay: Relay, message: Message) on call; label(relay, message) @ "to quarantine a message"; alert(relay, postmaster); end',
  ],
  [
    'the extensions of a use case',
    '# Borrow\n\n1. The member scans a card.\n2. The kiosk prints a slip.\n\n## Extensions\n\n- 1a. The card is invalid.\n  - 1a1. The kiosk shows a warning.\n  - 1a2. Use case ends.',
    'procedure borrow_steps; scan(member, card); if invalid(card) then; show(kiosk, warning); stop; end; print(kiosk, slip); end',
  ],
  [
    'each requirement reacts on its own',
    '- REQ-1 When a probe reports a fault, the controller shall alert the grower.\n- REQ-2 While the door is open, the controller shall dim the lamp.',
    'on reported(probe, fault) do; alert(controller, grower); end; on open(door) do; dim(controller, lamp); end',
  ],
  [
    'Given, When, Then',
    '# Scenario: Late book\n\nGiven the desk is open\nWhen a member returns a book\nThen the librarian scans the book',
    'whenever returned(member: Member, book: Book) do; if open(desk) then; scan(librarian, book); end; end',
  ],
  [
    'a decision table',
    '| Weight | Fragile? | Action |\n|---|---|---|\n| under 5 | no | Post the parcel. |\n| 5 or more | any | Call a courier. |',
    'if amount(weight) < 5 and not fragile(weight) then; post(reader, parcel); end; if amount(weight) >= 5 then; call(reader, courier); end',
  ],
  [
    'a table of steps and roles',
    '| Step | Who | Action |\n|---|---|---|\n| 1 | Nurse | Weigh the patient. |\n| 2 | Doctor | Sign the chart. |',
    'weigh(nurse, patient); sign(doctor, chart)',
  ],
  [
    'changes of state',
    'The pump shall change state from IDLE to RUNNING when the tank is low.',
    'initially state(pump, idle); final state(pump) = running; action pump_to_running when low(tank) and state(pump) = idle do; set state(pump) = running; end',
  ],
]);

const MAIN = '# Lend a book\n\n## Main flow\n\n1. The clerk scans the card.\n2. The clerk stamps the book.\n\n';

table(t, [
  [
    'an extension that names its step in its sentence',
    `${MAIN}## Alternative flows\n\n**A1 Old card.** At step 1, if the card is torn, the clerk replaces it. She charges a fee.`,
    'procedure lend_a_book; scan(clerk, card); if torn(card) then; replace(clerk, card); charge(clerk, fee); end; stamp(clerk, book); end',
  ],
  [
    'an extension under a heading of its own',
    `${MAIN}## Alternative flows\n\n### Wet book\n\nIf the book is damp, the clerk dries it. The use case resumes at step 2.`,
    'procedure lend_a_book; scan(clerk, card); step_2:; stamp(clerk, book); if damp(book) then; dry(clerk, book); resume at step_2; end; end',
  ],
  [
    'an extension with its step after a colon',
    `${MAIN}## Extensions\n\n1a. The card is torn: the clerk replaces it.`,
    'procedure lend_a_book; scan(clerk, card); if torn(card) then; replace(clerk, card); end; stamp(clerk, book); end',
  ],
  [
    'an extension that calls the case off',
    `${MAIN}## Extensions\n\n1a. The card is forged: the clerk refuses the loan.`,
    'procedure lend_a_book; scan(clerk, card); if forged(card) then; refuse(clerk, loan); stop @ "taken to end here"; end; stamp(clerk, book); end',
  ],
  [
    'steps after a brief description',
    '# Lend a book\n\n## Brief description\n\nThis is the usual case.\n\n## Basic flow of events\n\n1. The clerk stamps the book.',
    'procedure lend_a_book; stamp(clerk, book); end',
  ],
  [
    'a title in capitals before a step',
    '1. CHECK CARD. The clerk scans the card.\n2. STAMP BOOK. The clerk stamps the book.',
    'scan(clerk, card); stamp(clerk, book)',
  ],
  [
    'an item that opens with a condition',
    '1. If the lamp is dirty, unplug it. Wipe the shade.\n2. Close the door.',
    'if not clean(lamp) then; unplug(reader, lamp); wipe(reader, shade); end; close(reader, door)',
  ],
  [
    'orders for the doer of a lead-in',
    'The relay performs the following steps:\n\n1. Compare the header with the table.\n2. Forward the packet.',
    'compare(relay, header, table); forward(relay, packet)',
  ],
  [
    'a range of steps that ends before the last',
    '1. Turn the loaf.\n2. Tap the loaf.\n3. Slice the loaf.\n\nRepeat steps 1 to 2 until the loaf is brown.',
    'repeat; turn(reader, loaf); tap(reader, loaf); until brown(loaf); slice(reader, loaf)',
  ],
]);

table(t, [
  [
    'things under a lead-in',
    'Inspect the rope for:\n\n- knots\n- mildew',
    'inspect(reader, rope, for [knots, mildew])',
  ],
  [
    'gerunds for the doer of a lead-in',
    'The tenant files an appeal, which involves:\n\n- signing the form\n- paying the fee',
    'file(tenant, appeal) @ "which involves"; sign(tenant, form); pay(tenant, fee)',
  ],
  [
    'responsibilities, which have no order',
    '# Responsibilities\n\nThe warden is responsible for keeping the register.\n\n# Locking up\n\nThe warden locks the gate.',
    'procedure responsibilities; keep(warden, register); end; procedure locking_up; lock(warden, gate); end',
  ],
]);

table(t, [
  [
    'requirements whose identifiers have small letters',
    'fw101: When a ping arrives, the unit shall send a pong.\nfw102: When a reset arrives, the unit shall clear the log.',
    'on arrived(ping, _) do; send(unit, pong); end; on arrived(reset, _) do; clear(unit, log); end',
  ],
]);
