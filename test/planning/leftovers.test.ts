// What a step's sentence says, and no statement shows, is kept as text.
import t from 'tap';
import { table } from './planned.js';

table(t, [
  [
    'a phrase of a trigger',
    'When a guest leaves a coat at the desk, the porter writes a ticket.',
    'whenever left(guest: Guest, coat: Coat, desk) do; write(porter, ticket); end',
  ],
  [
    'a phrase that a wait has no place for',
    'The clerk posts the form. Once the board has approved the form for publication, the clerk prints it.',
    'post(clerk, form); await approved(board, form) @ "for publication"; print(clerk, form)',
  ],
  [
    'what stands in brackets',
    'The cook warms the milk (never above a simmer).',
    'warm(cook, milk) @ "never above a simmer"',
  ],
  ['a short name in brackets', 'The clerk files the transfer order (TO).', 'file(clerk, transfer_order)'],
  [
    'a clause that is no step',
    'The clerk sends a brochure, which includes a map.',
    'send(clerk, brochure) @ "which includes a map"',
  ],
  ['how soon', 'The guard immediately locks the gate.', 'lock(guard, gate) @ "immediately"'],
]);
