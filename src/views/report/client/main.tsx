import { render } from 'preact';
import { Drafting, useStoredDrafts } from './drafts.js';
import { Report } from './report.js';
import './frame.css';
import './text.css';
import './review.css';
import './replay.css';
import './flow.css';

// Made once, so that typing a correction redraws only what shows the drafts.
const report = <Report />;
const WithDrafts = () => <Drafting.Provider value={useStoredDrafts()}>{report}</Drafting.Provider>;

render(<WithDrafts />, document.getElementById('report') as HTMLElement);
