// What someone else saved while this person was editing.
import { h } from '../core/view.js';
import { INSTRUCTIONS, SWITCHES, toValues } from './settings.js';

const shown = (value) => (typeof value === 'boolean' ? (value ? 'on' : 'off') : value || '(empty)');

export function Conflict({ before, now, edits = {} }) {
  const [old, theirs] = [before, now].map(toValues);
  const changed = [...SWITCHES, ...INSTRUCTIONS].filter(({ name }) => old[name] !== theirs[name]);
  return h(
    'div.callout.warn',
    { role: 'alert' },
    h(
      'p',
      h('strong', 'Someone else saved first.'),
      ' The form now has your edits on top of theirs. Check it, and save again.',
    ),
    h(
      'ul',
      changed.map(({ name, label }) =>
        h(
          'li',
          `${label}, ${name in edits ? 'which your edit would replace' : 'taken over'}: `,
          h('code.literal', shown(theirs[name])),
        ),
      ),
    ),
  );
}
