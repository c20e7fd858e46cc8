import { api } from '../core/api.js';
import { principalsOf } from '../core/directory.js';
import { h } from '../core/view.js';
import { Section } from '../ui/page.js';
import { badge, who } from '../ui/parts.js';
import { table } from '../ui/table.js';
import { formButton, identityFields, statusButton } from './change.js';

const fields = (person) => [
  ...identityFields(person),
  {
    name: 'password',
    label: person ? 'New password' : 'Password',
    type: 'password',
    autocomplete: 'new-password',
    required: !person,
    hint: person && 'Leave it empty to keep the old one. A new one ends all their sessions.',
  },
  {
    name: 'owner',
    label: 'Owner',
    type: 'switch',
    value: person?.owner ?? false,
    hint: 'Administers everything, and reads all but direct messages.',
  },
];

export const People = () =>
  h(
    Section,
    {
      title: 'People',
      about: 'Someone new sees no channel until a grant covers them.',
      actions: formButton(
        'Add person',
        { title: 'Add a person', fields: fields(), label: 'Add', submit: (body) => api.post('/users', body) },
        'primary',
      ),
    },
    table(principalsOf('user'), {
      Person: who,
      Status: (person) => [
        person.owner && badge('owner', 'accent'),
        badge(person.status, person.status === 'active' && 'good'),
      ],
      Actions: (person) => [
        formButton('Edit', {
          title: `Edit @${person.handle}`,
          fields: fields(person),
          submit: (body) => api.patch(`/users/${person.id}`, body),
        }),
        statusButton(person),
      ],
    }),
  );
