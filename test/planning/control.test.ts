import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'if and otherwise',
    'If the parcel is heavy, the porter fetches a trolley. Otherwise, he carries it.',
    'if heavy(parcel) then; fetch(porter, trolley); else; carry(porter, parcel); end',
  ],
  ['unless', 'The clerk files the form unless it is torn.', 'if not torn(form) then; file(clerk, form); end'],
  [
    'a trailing condition',
    'The server marks the address offered to a client if the lease is old.',
    'if old(lease) then; mark(server, address) @ "offered to a client"; end',
  ],
  [
    'a condition and its negation',
    'If the seal is intact, the clerk accepts the crate. If the seal is not intact, she refuses the crate.',
    'if not damaged(seal) then; accept(clerk, crate); else; refuse(clerk, crate); end',
  ],
  [
    'an answer to a check',
    'The clerk checks whether the form is complete. If not, she calls the applicant.',
    'check(clerk) @ "whether the form is complete"; if not complete(form) then; call(clerk, applicant); end',
  ],
  [
    'ranges make a case',
    'If the weight is under 2 kilos, the clerk stamps the parcel. If the weight is 2 kilos or more, she calls a courier.',
    'case amount(weight); when amount(weight) < 2 kg then; stamp(clerk, parcel); when amount(weight) >= 2 kg then; call(clerk, courier); end',
  ],
  [
    'states that can both hold stay apart',
    'If the book is damp, the clerk dries it. If the book is overdue, she fines the member.',
    'if damp(book) then; dry(clerk, book); end; if overdue(book) then; fine(clerk, member); end',
  ],
  [
    'a restricted subject',
    'Applications that are incomplete are discarded.',
    'if incomplete(applications) then; discard(someone, applications); end',
  ],
  [
    'either, or',
    'The editor either accepts or rejects the story. In the latter case, she informs the author.',
    'choose; accept(editor, story); or; reject(editor, story); inform(editor, author); end',
  ],
  [
    'a list of qualities',
    'If the form is torn, stained or blank, the clerk shreds it.',
    'if torn(form) or stained(form) or blank(form) then; shred(clerk, form); end',
  ],
  ['may', 'The guest may keep the receipt.', 'may keep(guest, receipt)'],
  [
    'meanwhile',
    'The cook heats the soup. Meanwhile, the waiter lays the table.',
    'parallel; heat(cook, soup); and; lay(waiter, table); end',
  ],
  [
    'for each',
    'For each crate, the porter weighs the crate and labels it.',
    'for all crate: Crate do; weigh(porter, crate); label(porter, crate); end',
  ],
  ['until', 'Stir the paint until it is smooth.', 'repeat; stir(reader, paint); until smooth(paint)'],
  [
    'an opening "when" is a demon, and a later one a wait',
    'When a guest arrives, the porter takes the luggage. When the lift is ready, he presses the button.',
    'whenever arrived(guest: Guest, _) do; take(porter, luggage); await ready(lift); press(porter, button); end',
  ],
  [
    'the end of the process',
    'If the card is invalid, the clerk refuses the order and the process ends. The packer packs the goods.',
    'if invalid(card) then; refuse(clerk, order); stop; end; pack(packer, goods)',
  ],
  [
    'a check that is done again is a loop',
    'The editor reviews the draft. If the draft is unclear, the author revises it and the editor reviews it again.',
    'review_draft:; review(editor, draft); if unclear(draft) then; revise(author, draft); resume at review_draft; end',
  ],
  [
    'a purpose',
    'The guard locks the gate so that the gate is locked before midnight.',
    'lock(guard, gate); expect locked(gate)',
  ],
]);
