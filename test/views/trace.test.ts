import t from 'tap';
import { changesBetween } from '../../src/views/trace/story.js';

t.same(
  changesBetween(
    { n: 1, on: true, 'sent/2': [['a', 'b']], owner: { van: 'ann' } },
    { n: 2, on: false, 'sent/2': [['a', 'c']], owner: { van: 'bob' } },
  ),
  ['n = 2', 'sent(a, c)', 'owner(van) = bob', 'not on', 'not sent(a, b)'],
  'a change is told as facts gained and lost',
);
