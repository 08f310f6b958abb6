// Sorts the table by the column whose heading is pressed, and tells each report the way back.
import { withWayBack } from '../../page/client/way-back.js';
import './batch.css';

const body = document.querySelector('tbody') as HTMLTableSectionElement;
const headings = [...document.querySelectorAll('th')];
const byName = new Intl.Collator('en', { numeric: true });

/** A document that was not compiled has no figures, and one of commentary alone has no share. */
function figureIn(row: HTMLTableRowElement, column: number): number {
  const cell = row.cells[column];
  return cell?.matches('.number') ? Number.parseFloat(cell.textContent) : Number.NaN;
}

function sortBy(heading: HTMLTableCellElement, column: number): void {
  // Names start from A, and figures from the largest.
  const isAscending = heading.ariaSort ? heading.ariaSort === 'descending' : column === 0;
  const sign = isAscending ? 1 : -1;
  const compare = (a: HTMLTableRowElement, b: HTMLTableRowElement): number => {
    if (column === 0) return sign * byName.compare(a.cells[0]?.textContent ?? '', b.cells[0]?.textContent ?? '');
    const [x, y] = [figureIn(a, column), figureIn(b, column)];
    // Rows without the figure come last, either way round.
    return Number(Number.isNaN(x)) - Number(Number.isNaN(y)) || sign * (x - y) || 0;
  };
  for (const row of [...body.rows].sort(compare)) body.append(row);
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = isAscending ? 'ascending' : 'descending';
}

for (const [column, heading] of headings.entries()) heading.onclick = () => sortBy(heading, column);
for (const link of body.querySelectorAll('a')) link.href = withWayBack(link.getAttribute('href') ?? '');
