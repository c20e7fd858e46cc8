// Short messages that pass by themselves.
import { store, useStore } from '../core/store.js';
import { h } from '../core/view.js';

const SHOWN_MS = 6000;
const notices = store([]);

export function notify(text, tone = 'good') {
  const notice = { text, tone };
  notices.set([...notices.get(), notice]);
  setTimeout(() => notices.set(notices.get().filter((other) => other !== notice)), SHOWN_MS);
}

/** A button that does something which can be refused, and says so if it is. */
export function action(label, run, kind = '') {
  async function onClick() {
    try {
      await run();
    } catch (error) {
      notify(error.message, 'bad');
    }
  }
  return h('button', { type: 'button', class: kind, onClick }, label);
}

export const Notices = () =>
  h(
    'div.notices',
    { role: 'status' },
    useStore(notices).map(({ text, tone }) => h('p', { class: tone }, text)),
  );
