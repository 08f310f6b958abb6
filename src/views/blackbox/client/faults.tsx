// What `check` says of the box.

import type { Move } from '../../../blackbox/animation.js';
import type { Case } from '../../../blackbox/cases.js';
import { Prose } from '../../page/client/prose.js';
import { VERDICT_TONES } from '../../tones.js';
import type { AnimationData } from '../data.js';

export interface Replayable {
  readonly cases: readonly Case[];
  replay(moves: readonly Move[]): void;
}

export const VerdictChips = ({ verdicts }: Pick<AnimationData, 'verdicts'>) => (
  <>
    {verdicts.map(({ name, verdict, basis }) => (
      <span key={name} class={`chip ${VERDICT_TONES[verdict]}`} title={basis}>
        {name}: {verdict}
      </span>
    ))}
  </>
);

export function Faults({ cases, replay }: Replayable) {
  const faults = cases.filter(({ kind }) => kind !== 'witness');
  if (faults.length === 0) return null;
  return (
    <section class="card faults" aria-label="Faults">
      <h2>Faults</h2>
      <ul>
        {faults.map(({ kind, message, moves, add }) => (
          <li key={message}>
            <span class={`chip ${kind === 'unknown' ? 'warning' : 'error'}`}>{kind}</span>
            <div>
              <Prose>{message}</Prose>
              {add && (
                <p>
                  <span class="faint">Add this row, with the response that is due:</span> <code class="add">{add}</code>
                </p>
              )}
            </div>
            {moves && (
              <button type="button" onClick={() => replay(moves)}>
                Replay
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
