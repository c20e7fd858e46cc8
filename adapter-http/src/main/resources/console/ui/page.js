// The frame of a page: a bar with its title, and what scrolls below it.
import { store, useStore } from '../core/store.js';
import { h, useEffect } from '../core/view.js';
import { iconButton } from './icon.js';

/** Whether a narrow screen shows the sidebar. */
export const drawer = store(false);

export function Bar({ title, lead, children }) {
  const open = useStore(drawer);
  useEffect(() => {
    document.title = `${title} · Beckon`;
  }, [title]);
  return h(
    'header.bar',
    iconButton('menu', 'Menu', { class: 'menu', 'aria-expanded': open, onClick: () => drawer.set(!open) }),
    lead,
    h('h1', title),
    children,
  );
}

export const Page = ({ title, tabs, children }) =>
  h('div.pane', h(Bar, { title }), tabs, h('div.scroll', h('div.page', children)));

/** A part of a page, with its heading, a sentence about it and its buttons. */
export const Section = ({ title, about, actions, children }) =>
  h(
    'section.section',
    h('header', h('div', h('h2', title), about && h('p.muted', about)), h('div.row', actions)),
    children,
  );

export const navLink = (href, current, ...content) => h('a', { href, 'aria-current': current && 'page' }, ...content);
