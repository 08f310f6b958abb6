// However a text words the moves between states, they are the same moves, and its rules get the verdicts that they have earned.
import t from 'tap';
import { planned } from './planned.js';
import { verdictOf } from './verdict.js';

const START = 'A permit starts as Draft. The clerk moves it from Draft to In Review. ';

/** The moves of a text, as "from>to". */
async function movesOf(text) {
  const actions = (await planned(text)).split(/(?=\baction )/).filter((one) => one.startsWith('action '));
  const moves = actions.flatMap((action) => {
    const [guard, body] = action.split(/ do; (.*)/);
    const states = (code) => [...code.matchAll(/state\(permit\) = (\w+)/g)].map(([, name]) => name);
    return states(guard).flatMap((from) => states(body).map((to) => `${from}>${to}`));
  });
  return [...new Set(moves)].filter((move) => move !== 'draft>in_review').sort();
}

const WORDINGS = {
  'in_review>granted': [
    'A permit In Review becomes Granted when the board meets.',
    'The board moves an In Review permit to Granted.',
    'A permit that is In Review may be Granted by the board.',
    'The board approves a permit that is In Review, making it Granted.',
    'Approving a permit that is In Review makes it Granted.',
    'While it is In Review, the board may mark it as Granted.',
    'If the fee is paid and the permit is In Review, its status changes to Granted.',
    'The board sets any permit that is neither Draft nor Granted to Granted.',
    'In Review → Granted: when the board meets.',
  ],
  'in_review>draft,in_review>granted': [
    'The board moves a permit from In Review to Granted or back to Draft.',
    'From In Review it moves to Granted or, if a page is missing, to Draft.',
    'A permit In Review becomes Granted if the board agrees, or Draft if the clerk objects.',
    'A permit In Review is either Granted or returned to Draft.',
  ],
  'granted>expired,in_review>granted': [
    'A permit In Review goes to Granted, and from there to Expired.',
    'The board moves a permit from In Review to Granted, and later moves it to Expired.',
    'The board may change an In Review permit to Granted, or a Granted permit to Expired.',
  ],
};

for (const [moves, sentences] of Object.entries(WORDINGS))
  for (const sentence of sentences)
    t.test(sentence, async (t) => t.equal((await movesOf(START + sentence)).join(), moves));

const STATES = ['Draft', 'In Review', 'Granted', 'On Hold', 'Revoked'];

const MOVES = [
  (a, b) => `The clerk moves a permit from ${a} to ${b}.`,
  (a, b) => `A permit that is ${a} becomes ${b} when the board meets.`,
  (a, b) => `The registrar may stamp a permit that is ${a}, which makes it ${b}.`,
];

/** The states that can follow one, without passing through `barred`. */
function after(start, edges, barred?) {
  const reached = new Set(edges.filter(([a, b]) => a === start && b !== barred).map(([, b]) => b));
  for (const state of reached) for (const [a, b] of edges) if (a === state && b !== barred) reached.add(b);
  return reached;
}

/** Each rule, and whether a graph breaks it. */
const RULES = [
  [(a, b) => `A permit that has been ${a} must never become ${b}.`, (a, b, edges) => after(a, edges).has(b)],
  [
    (a, b) => `A permit must not reach ${b} without having been ${a}.`,
    (a, b, edges) => after('Draft', edges, a).has(b),
  ],
  [
    (a, b) => `A permit must never go directly from ${a} to ${b}.`,
    (a, b, edges) => edges.some(([from, to]) => from === a && to === b),
  ],
] as const;

t.test('the verdict on a random chart is that of a search of its graph', async (t) => {
  let seed = 14;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const verdicts = new Set();
  for (let round = 0; round < 12; round++) {
    const tree = STATES.slice(1).map((state, i) => [STATES[below(i + 1)], state]);
    const edges = [...tree, ...[0, 1].map(() => [STATES[below(5)], STATES[below(5)]])].filter(([a, b]) => a !== b);
    const first = below(4);
    const [a, b] = [first, (first + 1 + below(3)) % 4].map((i) => STATES[i + 1]);
    const [worded, isBroken] = RULES[round % RULES.length];
    const text = [
      'A permit starts as Draft.',
      ...edges.map(([from, to]) => MOVES[below(3)](from, to)),
      worded(a, b),
    ].join(' ');
    const expected = isBroken(a, b, edges) ? 'fails' : 'holds';
    verdicts.add(expected);
    t.equal(await verdictOf(text), expected, text);
  }
  t.equal(verdicts.size, 2);
});

const CHART = `${START}A permit In Review becomes Granted when the board meets. The board may move a Granted permit to Revoked. `;

t.test('a move that cannot be read withholds the verdict', async (t) => {
  const rule = ' A permit that has been Revoked must never become Granted.';
  t.equal(await verdictOf(CHART + rule), 'holds');
  t.equal(await verdictOf(`${CHART}On appeal, a Revoked permit returns to its previous state.${rule}`), 'unknown');
});

t.test('a rule that may mean "at once" or "ever" has no verdict where that matters', async (t) => {
  const chart = `${CHART}The clerk may move a Revoked permit to Draft. A Revoked permit must never `;
  t.equal(await verdictOf(`${chart}become Granted.`), 'unknown');
  t.equal(await verdictOf(`${chart}go straight to Granted.`), 'holds');
  t.equal(await verdictOf(`${chart}become Granted again.`), 'fails');
});

t.test('the names of people and places are no states', async (t) => {
  const text =
    'The clerk sends the SCT file to Accounts. Accounts passes the file from Billing to Legal. Legal stores the SCT file.';
  t.notMatch(await planned(text), /state\(/);
});
