// Modal dialogs. They stack, so that a step-up can open over a form that keeps its values.
import { token } from '../core/api.js';
import { store, useStore } from '../core/store.js';
import { h, useId, useLayoutEffect, useRef } from '../core/view.js';
import { Form } from './form.js';

const open = store([]);
token.listen(() => open.get().forEach((dialog) => dialog.close()));
let count = 0;

/** Shows what `content` makes of a function `close`, and resolves to what that is called with. */
export function showDialog(title, content) {
  return new Promise((resolve) => {
    const dialog = { key: count++, title, content };
    dialog.close = (result) => {
      open.set(open.get().filter((other) => other !== dialog));
      resolve(result);
    };
    open.set([...open.get(), dialog]);
  });
}

/** Shows a `Form`, and resolves to the result of its `submit`, or to nothing if it is cancelled. */
export const ask = ({ title, about, submit, ...form }) =>
  showDialog(title, (close) => [
    about && h('p.muted', about),
    h(Form, { label: 'Save', ...form, submit: async (values) => close(await submit(values)), onCancel: () => close() }),
  ]);

function Dialog({ title, content, close }) {
  const element = useRef();
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog.showModal();
    // Closing gives the focus back to where it was, which removing alone does not.
    return () => dialog.close();
  }, []);
  return h(
    'dialog',
    { ref: element, 'aria-labelledby': id, onClose: () => close() },
    h('div.stack', h('h2', { id }, title), content(close)),
  );
}

export const Dialogs = () => useStore(open).map((dialog) => h(Dialog, dialog));
