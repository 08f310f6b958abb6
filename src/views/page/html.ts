// Whatever is put into an `html` template is escaped, unless it is itself such a template.

export interface Html {
  readonly markup: string;
}

type Content = string | number | Html | readonly Content[];

function markupOf(content: Content): string {
  if (typeof content !== 'object')
    return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return 'markup' in content ? content.markup : content.map(markupOf).join('');
}

export const html = (parts: TemplateStringsArray, ...contents: readonly Content[]): Html => ({
  markup: parts.map((part, i) => part + markupOf(contents[i] ?? '')).join(''),
});
