// The ways in which use cases are laid out.
import t from 'tap';
import { table } from './planned.js';

const MAIN = '1. The clerk scans the card. [E1]\n2. The clerk stamps the book.\n\n## Exceptions\n\n';

table(t, [
  [
    'an extension that a main step points to',
    `${MAIN}E1. Insufficient credit\n\n1. The clerk renews the card.\n2. Return to step 1.`,
    'step_1:; scan(clerk, card); if present(insufficient_credit) then; renew(clerk, card); resume at step_1; end; stamp(clerk, book)',
  ],
  [
    'an extension that is open at any time',
    `${MAIN}At any time, the member may press Cancel. The clerk shelves the book.`,
    'parallel; scan(clerk, card); stamp(clerk, book); and; choose; press(member, cancel); shelve(clerk, book); or; nothing; end; end',
  ],
  [
    'a table of what the user and the system do',
    '| Step | User action | System response |\n|---|---|---|\n| 1 | The member enters a date. | The system lists the rooms. |\n| 2 | The member picks a room. | The system shows the price. |',
    'enter(member, date); list(system, rooms); pick(member, room); show(system, price)',
  ],
  [
    'a table of fields',
    '| Field | Value |\n|---|---|\n| Precondition | The kiosk is idle. |\n| Main flow | The member scans the card. |',
    'initially idle(kiosk); procedure main; scan(member, card); end',
  ],
  [
    'numbered stages under "Procedure"',
    '# Repairs\n\n## 3 Procedure\n\n### 3.1 Intake\n\nThe clerk tags the kettle.\n\n### 3.2 Bench\n\nThe fitter mends the kettle.',
    'procedure repairs; tag(clerk, kettle); mend(fitter, kettle); end',
  ],
]);

const STEPS =
  '1. The clerk checks the credit.\n2. The clerk reviews the order and signs the slip.\n3. The porter packs the box.\n\n## Extensions\n\n';

table(t, [
  [
    'an extension that names no step, but speaks of one',
    `${STEPS}- If the credit is low, the clerk warns the buyer.`,
    'check(clerk, credit); if low(credit) then; warn(clerk, buyer); end; review(clerk, order); sign(clerk, slip); pack(porter, box)',
  ],
  [
    'an extension of a step that checks and then acts',
    `${STEPS}2a. The order is vague: the clerk calls the buyer.`,
    'check(clerk, credit); review(clerk, order); if vague(order) then; call(clerk, buyer); end; sign(clerk, slip); pack(porter, box)',
  ],
  [
    'a heading that names one extension',
    '# Review\n\n## Main flow\n\n1. The editor scores the file.\n2. The tool publishes the file.\n\n## Alternative flow A: Poor quality\n\n- A.1 In step 1, the score is below 80.\n- A.2 The tool returns the file, and the flow restarts at step 1.',
    'procedure review_steps; step_1:; score(editor, file); if amount(score) < 80 then; return(tool, file, someone); resume at step_1; end; publish(tool, file); end',
  ],
  [
    'extensions by their line',
    '# Claim\n\n## Main flow\n\n1. The guest describes the coat.\n2. The clerk fetches the coat.\n3. The clerk closes the report.\n\n## Alternatives\n\nLine 1: The coat is wet. The clerk rings the laundry. Go to line 3.',
    'procedure claim_steps; describe(guest, coat); if not dry(coat) then; ring(clerk, laundry); resume at step_3; end; fetch(clerk, coat); step_3:; close(clerk, report); end',
  ],
  [
    "a step's number and a capital as a label",
    '# Lift\n\n## Main flow\n\n| # | Who | Details |\n|---|---|---|\n| 1 | Foreman | Enters the weight of the load. |\n| 2 | Driver | Lifts the load onto the roof. |\n\n## Variations\n\n1A – The card has expired. The foreman calls the office.',
    'procedure lift_steps; enter(foreman, weight_of_load); if expired(card) then; call(foreman, office); end; lift(driver, load, onto roof); end',
  ],
  [
    'a caption that runs into its paragraph',
    '# Visit\n\nSummary. A relative books a place in the hall.\n\n1. The visitor enters a number.',
    'procedure visit_steps; enter(visitor, number); end',
  ],
  [
    'lettered extensions with titles',
    '# Visit\n\n## Main flow\n\n1. The visitor enters a number.\n2. The desk books a table.\n3. The desk prints a pass.\n\n## Alternate flows\n\n(a) Visitor not listed. In step 1, the desk rings the wing and proceeds to step 3.\n\n(b) The table is broken. In step 2, the desk calls the joiner.',
    'procedure visit_steps; enter(visitor, number); if not listed(visitor) then; ring(desk, wing); resume at step_3; end; book(desk, table); if broken(table) then; call(desk, joiner); end; step_3:; print(desk, pass); end',
  ],
  [
    'numbering that goes on under a new heading',
    '## Set-up\n\n1. Fill the tank.\n2. Heat the water.\n\n## Test\n\n3. Read the gauge.\n4. If the gauge is red, go back to step 2.',
    'procedure set_up_steps; fill(reader, tank); step_2:; heat(reader, water); read(reader, gauge); if red(gauge) then; resume at step_2; end; end',
  ],
  [
    'a bracketed label with a hyphen',
    '## Main flow\n\n1. The guest taps the card.\n2. The gate opens the door.\n\n## Alt flows\n\n(1-A) If the card is blocked, the gate sounds a buzzer.',
    'procedure main_flow; tap(guest, card); if blocked(card) then; sound(gate, buzzer); end; open(gate, door); end',
  ],
  [
    'an extension for any step',
    '## Main scenario\n\n1. The guest books a room.\n2. The desk prints a pass.\n\n## Extensions\n\n*a. The guest cancels the booking.\n   1. The desk frees the room.',
    'procedure main_scenario; parallel; book(guest, room); print(desk, pass); and; if cancelled(guest, booking) then; free(desk, room); end; end; end',
  ],
  [
    'tagged paragraphs as steps',
    '## Standard sequence\n\nS1. The guest books a room.\n\nS2. The desk prints a pass.\n\n## Alternative sequences\n\nA1, from S1: the hotel is full. The desk calls the annexe.',
    'procedure standard_sequence; book(guest, room); if full(hotel) then; call(desk, annexe); end; print(desk, pass); end',
  ],
  [
    'a title that runs into its paragraph',
    '**Opening a job.** The host sends an offer. The printer accepts the offer.',
    'send(host, offer); accept(printer, offer)',
  ],
  [
    'a lettered title in bold',
    '## Main flow\n\n1. The guest enters a code.\n2. The kiosk checks the code.\n3. The kiosk prints a ticket.\n\n## Extensions\n\n**2a. Code not recognised**\n\n1. The kiosk shows an error and returns to step 1.',
    'procedure main_flow; step_1:; enter(guest, code); check(kiosk, code); if unknown "Code not recognised" then; show(kiosk, error); resume at step_1; end; print(kiosk, ticket); end',
  ],
  [
    'a wish as the trigger',
    'Trigger: A pilot wants to give up a duty.\n\n1. She opens the roster.',
    'open(pilot, roster)',
  ],
]);
