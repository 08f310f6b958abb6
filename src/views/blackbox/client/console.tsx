// The box as its environment meets it: stimuli in, a response out.
import { type AnimationStep, endsHistory, type Move, moveOf } from '../../../blackbox/animation.js';
import { type Box, namesIn } from '../../../blackbox/box.js';
import { isFault, remarkOn, responseOf } from '../wording.js';

interface Props {
  readonly box: Box;
  readonly last: AnimationStep | undefined;
  press(stimulus: string): void;
  /** Takes the last step again, by another row. */
  revise(move: Move): void;
}

function Response({ last, revise }: { last: AnimationStep; revise: Props['revise'] }) {
  const others = last.matched.filter((row) => row !== last.followed);
  const remark = remarkOn(last);
  return (
    <>
      <span class="faint">{last.stimulus} →</span>{' '}
      <strong class={isFault(last) ? 'error' : endsHistory(last) ? 'warning' : 'note'}>{responseOf(last)}</strong>
      {remark && <p>{remark}</p>}
      {others.map((row) => (
        <button key={row.line} type="button" onClick={() => revise(moveOf(row))}>
          Follow line {row.line}: {row.response.name}
        </button>
      ))}
    </>
  );
}

export const Console = ({ box, last, press, revise }: Props) => (
  <>
    <section class="card scrolls keys" aria-label="Stimuli">
      <h2>Stimuli</h2>
      <div class="stimuli">
        {namesIn(box, 'stimulus').map((stimulus) => (
          <button key={stimulus} type="button" disabled={last && endsHistory(last)} onClick={() => press(stimulus)}>
            {stimulus}
          </button>
        ))}
      </div>
    </section>
    <section class="card scrolls answer" aria-label="Response">
      <h2>Response</h2>
      <div class="response" role="status">
        {last ? <Response last={last} revise={revise} /> : <span class="faint">Press a stimulus.</span>}
      </div>
    </section>
  </>
);
