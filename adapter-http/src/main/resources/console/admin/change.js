// What the forms that change the directory have in common.
import { api } from '../core/api.js';
import { refresh } from '../core/directory.js';
import { ask } from '../ui/dialog.js';
import { action } from '../ui/notices.js';

/** The result of a call, once the pages show it. The change stands even if they cannot load now. */
export async function applied(call) {
  const result = await call;
  await refresh().catch(() => {});
  return result;
}

/** A button that opens a form. */
export const formButton = (label, { submit, ...form }, kind) =>
  action(label, () => ask({ ...form, submit: (values) => applied(submit(values)) }), kind);

export const nameField = (value) => ({ name: 'name', label: 'Name', required: true, value });

export const identityFields = (principal = {}) => [
  {
    name: 'handle',
    label: 'Handle',
    required: true,
    value: principal.handle,
    autocapitalize: 'none',
    hint: 'What follows the @ in a mention.',
  },
  { name: 'display_name', label: 'Name', required: true, value: principal.display_name },
];

export const principalOptions = (principals) =>
  principals.map((one) => [one.id, `${one.display_name} (@${one.handle})`]);

export const statusButton = ({ id, handle, status }) =>
  status === 'active'
    ? formButton('Disable', {
        title: `Disable @${handle}?`,
        about: 'Its sessions and tokens end at once, and stay ended if you enable it again.',
        label: 'Disable',
        danger: true,
        submit: () => api.post(`/principals/${id}/disable`),
      })
    : action('Enable', () => applied(api.post(`/principals/${id}/enable`)));
