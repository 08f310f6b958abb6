import { render } from 'preact';
import { pageData } from '../../page/client/data.js';
import type { AnimationData } from '../data.js';
import { Animation } from './animation.js';
import './animation.css';

render(<Animation {...pageData<AnimationData>()} />, document.getElementById('animation') as HTMLElement);
