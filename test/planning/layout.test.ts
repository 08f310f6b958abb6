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
