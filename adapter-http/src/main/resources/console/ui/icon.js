import { h } from '../core/view.js';

const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  arrow: 'M5 12h14M13 6l6 6-6 6',
  send: 'M12 19V5M6 11l6-6 6 6',
  text: 'M5 9h15M4 15h15M10.5 4l-2 16M15.5 4l-2 16',
  forum: 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1',
  dm: 'M12 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM5 20a7 6 0 0 1 14 0',
  thread: 'M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H9l-5 4V7a2 2 0 0 1 2-2z',
  sliders: 'M4 8h8M16 8h4M4 16h4M12 16h8M14 5.5v5M10 13.5v5',
  shield: 'M12 3.5l7 2.5v6c0 4-3 7-7 8.5C8 19 5 16 5 12V6z',
  code: 'M8.5 7l-5 5 5 5M15.5 7l5 5-5 5',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
};

/** Decoration only: whatever shows one also has a text or a label. */
export const icon = (name) =>
  h('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d: PATHS[name] }));

export const iconButton = (name, label, props) =>
  h(props.href ? 'a.button.square' : 'button.square', { 'aria-label': label, title: label, ...props }, icon(name));
