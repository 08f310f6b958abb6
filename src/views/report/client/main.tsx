import { render } from 'preact';
import { Report } from './report.js';
import './frame.css';
import './text.css';
import './review.css';
import './flow.css';

render(<Report />, document.getElementById('report') as HTMLElement);
