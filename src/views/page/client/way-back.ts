// A report learns of its index from the link that opened it. So the file is the same in any batch, and one that is
// mailed on its own has no dead link.

/** `link` leads from this page down to a report. */
export function withWayBack(link: string): string {
  const index = '../'.repeat(link.split('/').length - 1) + location.pathname.split('/').at(-1);
  return `${link}?${new URLSearchParams({ index })}`;
}

/** Only the name of an index is followed, whatever the address holds. */
export function wayBack(): string | undefined {
  const index = new URLSearchParams(location.search).get('index') ?? '';
  return /^(\.\.\/)*_index(-\d+-of-\d+)?\.html$/.test(index) ? index : undefined;
}
