import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import t from 'tap';
import { printKinds, Taxonomy } from '../../src/english/lexicon/kinds.js';
import { compiled } from '../compiler/compiled.js';
import { planned, table } from './planned.js';

/** The thing that the last occurrence of a phrase means. */
async function meaning(text, phrase) {
  const { things } = (await compiled(text)).result;
  const at = text.lastIndexOf(phrase);
  const sizes = things.flatMap(({ id, mentions }) =>
    mentions.filter(({ start, end }) => start <= at && at < end).map(({ start, end }) => [end - start, id]),
  );
  return sizes.sort(([a], [b]) => a - b)[0]?.[1];
}

t.test('what a phrase means', async (t) => {
  for (const [text, phrase, thing] of [
    ['The groom saddles the mare and sweeps the yard. He leads the horse to the gate.', 'horse', 'mare'],
    ['The driver tops up the diesel. He starts the engine.', 'engine', 'engine'],
    ['The vet examines the mare and puts her in the barn.', 'her', 'mare'],
    ['The potter weighs the plain tile. She wraps the glazed tile.', 'tile', 'glazed_tile'],
    ['The yard takes a truck. Park the red truck. Wash the blue truck.', 'truck', 'blue_truck'],
    ['The secretary drafts the minutes. She circulates them.', 'them', 'minutes'],
    ['The clerk informs the guest of the delay. She calls the guest.', 'guest', 'guest'],
    ['The crew finishes its work and removes its tools.', 'its', 'crew'],
    ['If you change a shift, tell your supervisor. They will approve the change.', 'They', 'supervisor'],
    ['The relay forwards the request. If no reply comes within 4 seconds, it is cancelled.', 'it is', 'request'],
    [
      'Wet linen must never be burnt. The orderly strips the bed and bags the linen. If the linen is wet, she burns it.',
      'it.',
      'linen',
    ],
    ['The porter rings the gong. When it has drained its queue, the scheduler stops the belt.', 'it has', 'scheduler'],
    ['The manager prints a badge. On her first day, the apprentice collects the badge.', 'her', 'apprentice'],
    ['If the drift is too large, the gateway must reset its clock.', 'its', 'gateway'],
    ['The server closes the stream and frees its buffers.', 'its', 'server'],
    ['The server opens the file and logs its size.', 'its', 'file'],
    ['The subscriber must store the token. It should not reconnect.', 'It', 'subscriber'],
    ['The baker must shape the loaf. It should rest.', 'It', 'loaf'],
    ['If the household lacks a deposit, the adviser helps them find a lender.', 'them', 'household'],
    ['Carry the mop in a bucket. Put on gloves and an apron. Rinse the mop and dry it.', 'it.', 'mop'],
    ['If the bid beats the reserve, the clerk rings the bell. If it falls short, she waits.', 'it falls', 'bid'],
    ['The clerk stamps each parcel as it arrives.', 'it arrives', 'parcel'],
    ['The kiosk lists the lockers by size. The guest picks one.', 'one', 'locker'],
    ['The editor checks each poem for length. She returns the long ones.', 'ones', 'long_poem'],
    ['A diver who tears a glove reports this.', 'this', 'fact_that_diver_tears_a_glove'],
    [
      'The clerk puts a notice in the local paper. She rings the florist. She pays him. She files the paperwork.',
      'paperwork',
      'paperwork',
    ],
    ['The guest enters her date of birth. The portal shows the date on which the pass ends.', 'date on', 'date'],
    ['New guides are often nervous. The guide counts the visitors. She locks the gate.', 'She', 'guide'],
    ['The clerk rings the clubs with bookings and offers them a refund.', 'them', 'clubs'],
    ['The sender emits a probe. If the receiver has room, it shall store the probe.', 'it', 'receiver'],
    ['The agent finds a new tenant. She writes to the current tenant.', 'tenant', 'tenant'],
    ['The buyer asks whether the vase fits our policy. If it is chipped, she returns the vase.', 'it is', 'vase'],
    ['The clerk checks the length of the tape. She plays it.', 'it.', 'tape'],
    ['When a can is inserted, the machine reads its barcode and weighs it.', 'it.', 'can'],
    ['The nurse asks the donor for consent. If he refuses, the visit ends.', 'he refuses', 'donor'],
    ['The marker inspects each stamp under a lens and rejects any that are blurred.', 'any', 'stamp'],
    ['Test the fuse against the meter. Discard the fuse and take another.', 'another', 'other_fuse'],
    ['The pump compares the tank level with the level in the drain.', 'level in', 'level'],
  ])
    t.equal(await meaning(text, phrase), thing, text);
});

t.test('a step that brings something back needs no object', async (t) => {
  const text = '1. Stop the web server and disable the monitor.\n2. Install the patch.\n3. Restart afterwards.\n';
  t.match((await compiled(text)).specification, /restart\(reader, web_server\)/);
});

t.test('an even rival is a warning, and a near one a note', async (t) => {
  const severities = async (text) =>
    (await compiled(text)).result.findings
      .filter(({ code }) => code === 'ambiguous-reference')
      .map((one) => one.severity);
  t.same(await severities('The clerk receives a map and a chart. She copies it.'), ['warning']);
  t.same(await severities('The clerk takes the map to the archive. She locks it.'), ['note']);
});

t.test('a sentence is sure only where its statement rests on no guess', async (t) => {
  const isSure = async (text) => (await compiled(text)).result.sentences.at(-1).sure;
  t.equal(await isSure('The clerk receives a map. She copies it.'), true);
  t.equal(await isSure('The clerk receives a map and a chart. She copies it.'), false);
  t.equal(await isSure('The clerk stops the press. She reports this.'), false);
});

t.test('phrases that pick among things', async (t) =>
  table(t, [
    [
      'the rest is the other case',
      'The editor checks each poem for length. Unsuitable ones are rejected; the rest are printed.',
      'for all poem: Poem do; check(editor, poem, for length); if unsuitable(poem) then; reject(someone, poem); else; print(someone, poem); end; end',
    ],
    [
      'a different one',
      'If the next order is a different colour, the painter rinses the gun.',
      'if different_colour(next_order) then; rinse(painter, gun); end',
    ],
    ['two who differ', 'The witness must be a different person from the signer.', 'constraint: witness != signer'],
  ]),
);

t.test('an object that is left out is not filled from a condition', async (t) =>
  t.match(await planned('If the scene involves animals, the manager declines.'), /decline\(manager(, _)?\)/),
);

t.test('a "whoever" may end a sentence', async (t) =>
  t.ok((await compiled('Give the key to whoever')).result.sentences.length > 0),
);

t.test('a pair that is merged is not all things of its kind', async (t) =>
  t.notMatch(
    await planned('A ticket must not be lost. If a ticket is late, the clerk merges the two tickets.'),
    /for all/,
  ),
);

t.test('the shipped kinds', async (t) => {
  const kinds = new Taxonomy(gunzipSync(readFileSync('models/kinds.gz')).toString());
  t.ok(kinds.widerThan('mare', 'animal').includes('animal'));
  t.same(kinds.widerThan('sonnet', 'animal', 'object'), []);
  t.same(kinds.widerThan('sonnet', 'text'), ['poem']);
  t.same(kinds.widerThan('manager', 'animal', 'object', 'text'), []);
});

t.test('a printed table gives each noun the nouns above it', async (t) => {
  const wordOf = (i) => 'a'.repeat(i + 1);
  const agrees = fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 30 }), (picks) => {
    const senses = [];
    for (const [i, pick] of picks.entries())
      senses.push({ realm: 'object', words: [wordOf(i)], wider: senses[pick % (i + 1)] });
    const kinds = new Taxonomy(printKinds(senses));
    const above = ({ wider }) => (wider ? [...wider.words, ...above(wider)] : []);
    return senses.every((sense) => kinds.widerThan(sense.words[0], 'object').join() === above(sense).join());
  });
  t.doesNotThrow(() => fc.assert(agrees, { seed: 1 }));
});
