// What stands in for content that is loading, missing or refused.
import { h } from '../core/view.js';

export const Loading = () => h('div.state', { role: 'status' }, h('span.spinner'), 'Loading…');

export const Empty = ({ title, children }) => h('div.state', h('h3', title), h('p', children));

export const Failed = ({ error, retry }) =>
  h(
    'div.state',
    { role: 'alert' },
    h('h3', 'That did not load'),
    h('p', error.message),
    h('button', { onClick: retry }, 'Try again'),
  );

/** What `show` makes of a load's value, once there is one. A value outlasts a failure unless the server refused it. */
export function loaded(load, show) {
  if (load.error && (!load.value || load.error.status)) return h(Failed, load);
  return load.value ? show(load.value) : h(Loading);
}
