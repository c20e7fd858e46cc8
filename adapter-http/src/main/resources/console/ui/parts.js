// Small pieces that many pages show.
import { h } from '../core/view.js';
import { action, notify } from './notices.js';

const HUES = 6;
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const CALENDAR = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** `tone` is `good`, `bad`, `warn` or `accent`. */
export const badge = (text, tone) => h('span.badge', { class: tone }, text);

export function avatar({ kind, handle, display_name: name }) {
  const hue = [...handle].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % HUES;
  return h(
    'span.avatar',
    { class: kind === 'user' ? `hue-${hue}` : 'machine', 'aria-hidden': true },
    [...name][0].toUpperCase(),
  );
}

export const who = (principal) =>
  h('span.who', avatar(principal), h('bdi', principal.display_name), h('span.muted', `@${principal.handle}`));

export function time(text) {
  const date = new Date(text);
  const today = date.toDateString() === new Date().toDateString();
  return h('time', { dateTime: text, title: CALENDAR.format(date) }, (today ? CLOCK : CALENDAR).format(date));
}

/** A code such as `agent_disabled`, for people. */
export const inWords = (code) => code.replaceAll('_', ' ');

/** A sentence, with the names of settings in it set as code. */
export const withCodes = (text) =>
  text.split(/(\b[a-z]+(?:_[a-z]+)+)/).map((part, i) => (i % 2 ? h('code', part) : part));

/** Text to take elsewhere. Only HTTPS and loopback have a clipboard, so a click also selects all of it. */
export function copyable(text) {
  const copy = () => navigator.clipboard.writeText(text).then(() => notify('Copied.'));
  return h('div.copyable', h('code', text), navigator.clipboard && action('Copy', copy));
}
