// A verb among steps is likelier to be a step. Once each verb has been judged alone, these signs say how its neighbours
// were judged.

import type { Atom } from '../../english/frames/frame.js';
import type { Sentence } from '../../english/layout/layout.js';
import { groupBy } from '../../source/collections.js';
import { signIf } from './commentary.js';
import { orderOrStatement, type SentencePlace } from './places.js';

/** For each sentence, whether each of its actions asks for something. */
export type FirstJudgements = ReadonlyMap<Sentence, ReadonlyMap<Atom, boolean>>;

const wordFor = (asks: boolean): string => (asks ? 'a step' : 'commentary');

/** The signs from a verb's neighbours, given the sentences in the order of the text. */
export function neighbourSignsIn(
  judgements: FirstJudgements,
  places: ReadonlyMap<Sentence, SentencePlace>,
): (atom: Atom, sentence: Sentence) => string[] {
  const sentences = [...judgements.keys()];
  const order = new Map(sentences.map((one, i) => [one, i]));
  const asking = new Set(sentences.filter((one) => [...(judgements.get(one)?.values() ?? [])].includes(true)));
  const bySection = groupBy(sentences, (one) => [places.get(one)?.section]);
  const counts = new Map<readonly Sentence[], number>();
  const shareAmong = (all: readonly Sentence[], own: Sentence): string => {
    const count = counts.get(all) ?? all.filter((one) => asking.has(one)).length;
    counts.set(all, count);
    const share = (count - Number(asking.has(own))) / (all.length - 1);
    return all.length < 2 ? 'alone' : share < 0.2 ? 'few' : share < 0.5 ? 'some' : share < 0.8 ? 'many' : 'most';
  };
  return (atom, sentence) => {
    const { peers = [], leadIn, section } = places.get(sentence) ?? {};
    const kind = orderOrStatement(atom);
    const verbs = [...(judgements.get(sentence) ?? [])];
    const at = verbs.findIndex(([one]) => one === atom);
    const beside = (step: number): string => {
      const other = sentences[(order.get(sentence) ?? 0) + step];
      return other && places.get(other)?.section === section ? wordFor(asking.has(other)) : 'nothing';
    };
    return [
      ...signIf(at > 0, `joined to ${wordFor(verbs.slice(0, at).some(([, asks]) => asks))}`),
      ...signIf(at < verbs.length - 1, `leading to ${wordFor(verbs.slice(at + 1).some(([, asks]) => asks))}`),
      `${kind}: after ${beside(-1)}`,
      `${kind}: before ${beside(1)}`,
      `${kind}: steps in its ${peers.length > 1 && sentence.position.listed ? 'list' : 'paragraph'}: ${shareAmong(peers, sentence)}`,
      `${kind}: steps in its section: ${shareAmong(bySection.get(section) ?? [], sentence)}`,
      `${kind}: steps in the text: ${shareAmong(sentences, sentence)}`,
      ...signIf(leadIn, `${kind}: led in by ${wordFor(leadIn !== undefined && asking.has(leadIn))}`),
    ];
  };
}
