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
]);
