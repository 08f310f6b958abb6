// What was learnt about the world from the text alone.
import type { JSX } from 'preact';
import { groupBy } from '../../../meta/collections.js';
import { Code } from './code.js';
import { data, things, useSelect } from './model.js';
import { Place } from './place.js';

export function Domain(): JSX.Element {
  const select = useSelect();
  const byType = groupBy(things.entries(), ([, { type }]) => [type]);
  return (
    <div class="scrolls domain">
      <h3>Things</h3>
      <table>
        {[...byType]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([type, own]) => (
            <tr key={type}>
              <th scope="row">
                <Code>{type}</Code>
              </th>
              <td>
                {own.map(([thing, { name, mentions }]) => (
                  <button
                    key={thing}
                    type="button"
                    data-thing={thing}
                    onClick={() => select({ thing, span: mentions[0] })}
                  >
                    {name}
                  </button>
                ))}
              </td>
            </tr>
          ))}
      </table>
      {data.domain.map(({ title, entries }) => (
        <>
          <h3>{title}</h3>
          {entries.map(({ text, span }) => (
            <p key={text}>
              <Code>{text}</Code> <Place span={span} />
            </p>
          ))}
        </>
      ))}
    </div>
  );
}
