// What a holder of `manage` can do with a channel or a space.
import { api } from '../core/api.js';
import { action } from '../ui/notices.js';
import { applied, formButton, nameField } from './change.js';

export const renameButton = (path, name) =>
  formButton('Rename', { title: `Rename ${name}`, fields: [nameField(name)], submit: (body) => api.patch(path, body) });

export const archiveButton = (path, name) =>
  formButton('Archive', {
    title: `Archive ${name}?`,
    about: 'Everything in it stays readable, but nobody can write there again. Archiving is final.',
    label: 'Archive',
    danger: true,
    submit: () => api.post(`${path}/archive`),
  });

export function channelActions({ id, name, read_only: frozen }) {
  const path = `/channels/${id}`;
  return [
    renameButton(path, name),
    action(frozen ? 'Make writable' : 'Make read-only', () =>
      applied(api.put(`${path}/read-only`, { read_only: !frozen })),
    ),
    archiveButton(path, name),
  ];
}
