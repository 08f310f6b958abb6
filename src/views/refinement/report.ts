// The verdicts of a refinement, for a terminal.

import { listed } from '../../refinement/names.js';
import type { Refinement } from '../../refinement/refine.js';
import type { Reason } from '../../refinement/side.js';
import type { RefinementVerdict } from '../../refinement/verdicts.js';
import { inert } from '../../source/inert.js';
import { Lines } from '../../source/position.js';
import { placeOf } from '../terminal/findings.js';
import { snippet } from '../terminal/snippet.js';
import type { Paint } from '../terminal/style.js';
import { VERDICT_TONES } from '../tones.js';
import { showRun } from './run.js';

export interface Text {
  readonly file: string;
  readonly text: string;
}

export type Texts = Readonly<Record<'abstract' | 'concrete', Text>>;

function showReason(
  { name, message, span, side }: Reason,
  texts: Texts,
  isConstraint: boolean,
  paint: Paint,
): string[] {
  const words = inert(isConstraint ? `${side} ${name ? `\`${name}\`` : 'constraint'}: ${message}` : message);
  if (!span || !side) return [`  ${words}`];
  const lines = new Lines(texts[side].text);
  return [
    `  ${paint('bold', placeOf(texts[side].file, lines, span))} ${words}`,
    ...snippet(lines, [{ span, tone: 'error' }], paint),
  ];
}

const showFailure = (verdict: RefinementVerdict, texts: Texts, paint: Paint): string[] => [
  paint('error', `${inert(verdict.name)} fails`),
  ...(verdict.reasons ?? []).flatMap((reason) => showReason(reason, texts, verdict.name === 'invariants', paint)),
  '',
  ...showRun(verdict, paint),
  '',
];

/** Most verdicts share one basis, which is said once. */
export function showRefinement(refinement: Refinement, texts: Texts, paint: Paint): string {
  const { verdicts, refines, compared, unrefined, basis } = refinement;
  const width = Math.max(...verdicts.map(({ name }) => name.length));
  const rows = verdicts.map(({ name, verdict, basis: own }, i) => {
    const isAction = i > 1 && name !== 'deadlock-free';
    const role = !isAction ? '' : Object.hasOwn(refines, name) ? `refines ${refines[name]}` : 'stutters';
    const remark = [role, own.replace(basis, '').replace(/; $/, '')].filter(Boolean).join('; ');
    return `${paint(VERDICT_TONES[verdict], verdict.padEnd(7))}  ${inert(`${name.padEnd(width)}  ${remark}`)}`.trimEnd();
  });
  const notes = [
    `Basis: ${basis}.`,
    compared.length > 0 ? `Compared: the actions, and ${listed(compared)}.` : 'Compared: the actions alone.',
    ...(unrefined.length > 0 ? [`Nothing refines ${listed(unrefined)}.`] : []),
  ];
  // A broken invariant is often only what comes of a wrong step, so it is told last.
  const rank = ({ name }: RefinementVerdict): number => Number(name === 'invariants');
  const failures = verdicts.filter(({ verdict }) => verdict === 'fails').sort((a, b) => rank(a) - rank(b));
  const story = failures.flatMap((verdict) => showFailure(verdict, texts, paint));
  return [...story, ...rows, '', ...notes.map((note) => paint('dim', inert(note))), ''].join('\n');
}
