import type { JSX } from 'preact';
import { Code } from './code.js';
import { data, placed, type Selection, sentences } from './model.js';
import { Place } from './place.js';

export function Rules({ selection }: { selection: Selection }): JSX.Element {
  if (data.rules.length === 0) return <p class="empty">The text states no rules.</p>;
  return (
    <div class="scrolls cards rules">
      {data.rules.map(({ span, sentence, reading, formal, isPartial }, i) => {
        const { sentence: index = -1 } = placed(span);
        return (
          <article key={i} class={`card ${index === selection.sentence ? 'current' : ''}`}>
            <header>
              <h3>{sentence ?? 'Implied by the text'}</h3>
              <Place span={span} />
            </header>
            <p>
              {isPartial && <span class="chip warning">not all read</span>}
              {!isPartial && sentences[index]?.sure === false && <span class="chip warning">not sure</span>}{' '}
              <span class="faint">Read as:</span> {reading}
            </p>
            <Code>{formal}</Code>
          </article>
        );
      })}
    </div>
  );
}
