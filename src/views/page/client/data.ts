/** What the page was given as its `data`. */
export const pageData = <Data>(): Data => JSON.parse(document.getElementById('data')?.textContent ?? 'null');
