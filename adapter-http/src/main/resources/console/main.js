import { render } from 'preact';
import { App } from './app.js';
import { h } from './core/view.js';

render(h(App), document.getElementById('root'));
