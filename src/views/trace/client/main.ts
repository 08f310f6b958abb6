// Turns the actors' names on end where one is wider than its lane, so that no word is broken.
import './sequence.css';

function fitNames(heads: Element): void {
  heads.classList.remove('upright');
  const isCramped = [...heads.querySelectorAll('span')].some((lane) => lane.scrollWidth > lane.clientWidth);
  heads.classList.toggle('upright', isCramped);
}

const fitAll = (): void => document.querySelectorAll('.heads').forEach(fitNames);

fitAll();
addEventListener('resize', fitAll);
