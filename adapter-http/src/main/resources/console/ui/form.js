// A form from a list of fields. The server checks the values, and a refusal leaves them as they were typed.
import { h, useState } from '../core/view.js';
import { faultOf, Field } from './field.js';

/**
 * A field has the properties of a `Field`, its first `value`, and maybe `when`, which hides it for some values.
 * `submit` gets the values of the shown fields that are not empty.
 */
export function Form({ fields = [], submit, label, danger, onCancel }) {
  const [values, setValues] = useState(() =>
    Object.fromEntries(fields.map((field) => [field.name, field.value ?? field.options?.[0]?.[0] ?? ''])),
  );
  const [problem, setProblem] = useState();
  const [busy, setBusy] = useState(false);
  const shown = fields.filter((field) => field.when?.(values) ?? true);

  async function onSubmit(event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    const given = shown.map(({ name, type }) => [name, type ? values[name] : values[name].trim()]);
    try {
      await submit(Object.fromEntries(given.filter(([, value]) => value !== '')));
    } catch (error) {
      setProblem(error);
    }
    setBusy(false);
  }

  return h(
    'form.stack',
    { onSubmit },
    shown.map(({ when, ...field }) =>
      h(Field, {
        ...field,
        key: field.name,
        value: values[field.name],
        error: faultOf(problem, field.name),
        onValue: (value) => setValues((last) => ({ ...last, [field.name]: value })),
      }),
    ),
    problem && !shown.some(({ name }) => faultOf(problem, name)) && h('p.error', { role: 'alert' }, problem.message),
    h(
      'div.row.end',
      onCancel && h('button', { type: 'button', onClick: onCancel }, 'Cancel'),
      h('button', { class: danger ? 'danger' : 'primary', 'aria-busy': busy }, label),
    ),
  );
}
