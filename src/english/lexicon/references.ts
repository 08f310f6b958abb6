// The words that help to tell what a pronoun or a short noun phrase refers to.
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
  /** A clause after "the name of the pod" describes the pod. */
  listing: 'name, list, number, detail, address, owner, status, identity',
  /** What is described after one of these is made by the step, and is not picked out. */
  unspecific: 'something',
  standIn: 'deputy, vice, acting',
  bygone: 'last, previous, preceding, earlier, former',
  /** "These" are the things just named, where "those" are some that are yet to be told apart. */
  near: 'these',
  current: 'current, present',
  /** They set a thing against the current one. */
  successive: 'new, old, next, previous, former, future, prospective',
  /** With a preposition, these lack no object: "writes to the bank", "chooses between two". */
  whole:
    'write, choose, select, count, log, pull, drive, return, search, test, draw, sort, read, change, work, cut, fly',
  /** A label may stand for one of these: "a GRANT" is a GRANT message. */
  carrier: 'message, packet, frame, request, response, reply, notice, command, signal, segment, datagram, pdu, event',
  /** Words for people that companies and programs bear too, which are then called "it". */
  party: `sender, receiver, listener, recipient, subscriber, initiator, responder, requester, requestor, originator, caller, coordinator, leader, holder,
    participant, producer, consumer, observer, lender, borrower, licensee, lessee, lessor, tenant, buyer, purchaser, seller,
    bidder, applicant, sponsor, importer, exporter, haulier, caterer, consignee, franchisee, customer, owner, operator`,
  /** One of these is several people, and may be called "they". */
  collective: 'family, household, couple, crew, jury',
  /** After "its", these tend to be of what is worked on: "shows the recipe with its title". */
  trait: `title, name, detail, content, condition, cause, signature, label, tag, lifetime, validity, impact, effect, use, date, type,
    owner, barcode, photograph, loudness, origin, history, description, purpose, source, destination`,
  /** After "its", these tend to be the doer's: "closes the stream and frees its buffers". */
  belonging: `buffer, cache, queue, clock, timer, cursor, table, identifier, reply, response, answer, copy, work, output, side, storage,
    memory, log, key, counter, index, neighbour, neighbor, peer, parent, coordinator, leader, successor`,
  /** Only people are these. */
  feeling: 'happy, unhappy, satisfied, dissatisfied, content, willing, unwilling, interested, unsure, confident, aware',
  /** Their "this" is a fact or a step, and no thing: "report this", "this is repeated". */
  factual: `report, declare, note, record, log, confirm, verify, check, inform, notify, tell, explain, mention, state, indicate, disclose,
    document, discuss, flag, signal, notice, know, ensure, prevent, avoid, repeat, undo, skip, diagnose, achieve, allow, permit`,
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
