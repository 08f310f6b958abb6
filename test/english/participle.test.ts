import t from 'tap';
import { participle } from '../../src/english/participle.js';

const PARTICIPLES = {
  hand: 'handed',
  file: 'filed',
  copy: 'copied',
  relay: 'relayed',
  ship: 'shipped',
  submit: 'submitted',
  limit: 'limited',
  offer: 'offered',
  transfer: 'transferred',
  fix: 'fixed',
  send: 'sent',
  resend: 'resent',
  withdraw: 'withdrawn',
  reset: 'reset',
  take_out: 'taken_out',
};

t.same(Object.fromEntries(Object.keys(PARTICIPLES).map((verb) => [verb, participle(verb)])), PARTICIPLES);
