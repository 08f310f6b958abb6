/** A user's text with nothing in it that a terminal would obey. Its length stays, so that marks line up under it. */
export const inert = (text: string): string => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, ' ');

/** As `inert`, but lines and tabs stay. */
export const inertLines = (text: string): string => text.replace(/\r+\n?/g, '\n').replace(/[^\n\t]+/g, inert);
