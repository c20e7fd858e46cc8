// One labelled input of a form.
import { h, useId } from '../core/view.js';

/**
 * `type` is that of an input, or `textarea` or `switch`; with `options`, as pairs of value and label, it is a select.
 * Other properties go to the input.
 */
export function Field({ label, hint, error, type = 'text', options, value, onValue, ...rest }) {
  const id = useId();
  const common = { id, 'aria-describedby': `${id}-about`, 'aria-invalid': !!error, ...rest };
  const typed = { ...common, value: value ?? '', onInput: (e) => onValue(e.target.value) };
  const about = h(
    'div',
    { id: `${id}-about` },
    hint && h('p.hint', hint),
    error && h('p.error', { role: 'alert' }, error),
  );
  if (type === 'switch') {
    const onChange = (e) => onValue(e.target.checked);
    return h(
      'div.field.switch',
      h('input', { ...common, type: 'checkbox', role: 'switch', checked: !!value, onChange }),
      h('div', h('label', { for: id }, label), about),
    );
  }
  let input = type === 'textarea' ? h('textarea', typed) : h('input', { autocomplete: 'off', ...typed, type });
  if (options) {
    input = h(
      'select',
      { ...common, value: value ?? '', onChange: typed.onInput },
      options.map(([option, text]) => h('option', { value: option }, text)),
    );
  }
  return h('div.field', h('label', { for: id }, label), input, about);
}

/** What a refusal says about one member of the body. */
export const faultOf = (problem, name) =>
  problem?.errors
    ?.filter(({ pointer }) => pointer.split('/')[1] === name)
    .map((fault) => fault.detail ?? fault.code)
    .join(' ');
