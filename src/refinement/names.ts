/** `ml_out`, `mlOut` and `ML_OUT` are one name, so that code can keep the style of its language. */
export const normaliseName = (name: string): string => name.replace(/(?<=.)[_\- ]/g, '').toLowerCase();

/** The one among `names` that `name` means. The exact spelling comes first. */
export const namesake = (name: string, names: readonly string[]): string | undefined =>
  names.includes(name) ? name : names.find((other) => normaliseName(other) === normaliseName(name));

const MOST_LISTED = 12;

export function listed(names: readonly string[]): string {
  const shown = names.slice(0, MOST_LISTED).map((name) => `\`${name}\``);
  const rest = names.length > MOST_LISTED ? [`${names.length - MOST_LISTED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...shown, ...rest]) || 'none';
}

/** The action that builds the object for one thing. */
export const CONSTRUCT = 'constructor';
