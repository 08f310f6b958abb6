// When two phrases are one thing, and when they are two.
import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'a label for its message',
    'The client sends a RENEW message. The server logs the RENEW.',
    'send(client, renew_message); log(server, renew_message)',
  ],
  [
    'a name in brackets',
    'The ticket office (TO) prints the pass. The TO stamps the pass.',
    'print(ticket_office, pass); stamp(ticket_office, pass)',
  ],
  [
    'the end of a compound',
    'The stonemason cuts the slab. The mason polishes the slab.',
    'cut(stonemason, slab); polish(stonemason, slab)',
  ],
  [
    'a later stage of a thing',
    'The auditor drafts an audit report. The director signs the final report.',
    'draft(auditor, audit_report); sign(director, audit_report)',
  ],
  [
    'a second person',
    'The nurse draws the dose. A second nurse checks the dose. The nurse injects the dose.',
    'draw(nurse, dose); check(second_nurse, dose); inject(nurse, dose)',
  ],
  ['the other of two', 'The clerk files one copy and posts the other.', 'file(clerk, copy); post(clerk, other_copy)'],
  [
    'a contrast inside a sentence',
    'The fitter parks the hire van. He removes the old pane and fits the new one.',
    'park(fitter, hire_van); remove(fitter, old_pane); fit(fitter, new_pane)',
  ],
  [
    'whoever was acting',
    'The server checks the request. If no locker is free, it sends a refusal.',
    'check(server, request); if not free(locker) then; send(server, refusal); end',
  ],
  [
    'what was just read',
    'Take the kitchen key. Read the board. If it is marked, wipe the shelf.',
    'take(reader, kitchen_key); read(reader, board); if marked(board) then; wipe(reader, shelf); end',
  ],
  ['a means with two words', 'The driver is notified by text message.', 'notify(someone, driver) @ "by text message"'],
  [
    'a verb that is whole with its preposition',
    'The clerk opens the file. She writes to the bank.',
    'open(clerk, file); write(clerk, _, to bank)',
  ],
]);
