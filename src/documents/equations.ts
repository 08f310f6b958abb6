// An equation as one line, from Word's own markup or from MathML: "a/b", "x^2", "√(n)".
import { raised } from './parts.js';
import { child, contentOf, type Element, elementsOf } from './xml.js';

const grouped = (term = ''): string => (/^[\p{L}\d.]*$/u.test(term) ? term : `(${term})`);

const power = (exponent = ''): string =>
  raised(exponent) === exponent ? exponent && `^${grouped(exponent)}` : raised(exponent);

const index = (term = ''): string => term && `_${grouped(term)}`;

function linear(element: Element): string {
  if (/Pr$|^(annotation(-xml)?|del)$/.test(element.name)) return '';
  if (/^(t|m[ino]|mtext)$/.test(element.name)) return contentOf(element);
  const terms = elementsOf(element)
    .filter(({ name }) => !name.endsWith('Pr'))
    .map(linear);
  const [first = '', second = '', third = ''] = terms;
  const sign = (name: string): string | undefined => child(element, `${element.name}Pr`, name)?.attributes.val;
  switch (element.name) {
    case 'f':
    case 'mfrac':
      return `${grouped(first)}/${grouped(second)}`;
    case 'sSup':
    case 'msup':
      return first + power(second);
    case 'sSub':
    case 'msub':
      return first + index(second);
    case 'sSubSup':
    case 'msubsup':
    case 'munderover':
      return first + index(second) + power(third);
    case 'rad':
      return `${raised(first)}√(${second})`;
    case 'mroot':
      return `${raised(second)}√(${first})`;
    case 'msqrt':
      return `√(${terms.join('')})`;
    case 'nary':
      return `${sign('chr') ?? '∫'}${index(first)}${power(second)} ${third}`;
    case 'd':
      return (sign('begChr') ?? '(') + terms.join(sign('sepChr') ?? '|') + (sign('endChr') ?? ')');
    default:
      return terms.join(/^(func|eqArr|mr?|mtable|mtr)$/.test(element.name) ? ' ' : '');
  }
}

/** An equation editor adds the spaces around a comparison when it draws. */
export const equationText = (equation: Element): string => linear(equation).replace(/\s*([<>=≤≥≠]+)\s*/g, ' $1 ');
