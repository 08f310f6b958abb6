// The words that bear on what a reference means, and on whether a sentence states an aim.
import { WordClasses } from './word-classes.js';

export const REFERENCE_WORDS = new WordClasses({
  /** "She locks it *too*": the same was done to something else before. */
  additive: 'too, as well',
  /** Nouns that writers use to speak again of something narrower. After "the diesel", "the engine" is another thing. */
  category: `garment, clothing, footwear, shoe, tool, utensil, weapon, furniture, fruit, vegetable, food, dish, meat, bread,
    cheese, drink, beverage, wine, drug, medicine, medication, antibiotic, vehicle, boat, vessel, craft, ship, aircraft, car,
    building, room, plant, tree, shrub, flower, herb, fabric, cloth, toy, jewellery, jewelry, book, bag, knife`,
  /** "A *batch* of dough" is the dough. */
  portion: 'batch, dose, piece, lot, load, portion, slice, pinch',
  /** "The *final* report" is the report as it is by then, whatever it was called before. */
  latest: 'final, complete, full, finished, completed, latest, finalised, finalized',
  /** With a preposition, these lack no object: "writes to the bank", "chooses between two". */
  whole:
    'write, choose, select, count, log, pull, drive, return, search, test, draw, sort, read, change, work, cut, fly',
  /** A label may stand for one of these: "a GRANT" is a GRANT message. */
  carrier: 'message, packet, frame, request, response, reply, notice, command, signal, segment, datagram, pdu, event',
  /** Of an organisation, these are people: "the head of department". */
  leader: 'head, chair, lead, principal',
});

export const AIM_WORDS = new WordClasses({
  /** Nouns for what the steps are for. */
  aim: 'purpose, aim, goal, point, objective, intent, intention, idea',
  /** Nouns for the steps themselves. */
  means: 'step, procedure, process, routine, sequence, workflow',
  /** Their object is said to end up in a state: "to *have* the server running". */
  achieving: 'have, get, leave, keep',
});
