// Self-contained pages. Whatever is put into an `html` template is escaped, unless it is itself such a template.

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

const STYLE = html`
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 90rem; margin: 2rem auto; padding: 0 1rem; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 2rem; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; background: #8881; padding: 1rem; font-size: 0.875rem; }
table { border-collapse: collapse; }
th, td { padding: 0.3rem 0.8rem; border-bottom: 1px solid #8884; text-align: right; }
tr > :first-child, td[colspan] { text-align: left; }
.error, .rejected { color: #d33; } .warning { color: #b70; } .chosen { color: #292; }
`;

export const page = (title: string, body: Html): string =>
  html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
${body}
</html>
`.markup;
