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
    'scan(clerk, card); stamp(clerk, book); choose; press(member, cancel); shelve(clerk, book); or; nothing; end',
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
