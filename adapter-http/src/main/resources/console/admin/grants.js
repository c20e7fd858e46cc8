import { api } from '../core/api.js';
import { activeOf, channelsOf, directory } from '../core/directory.js';
import { usePages } from '../core/load.js';
import { h } from '../core/view.js';
import { Section } from '../ui/page.js';
import { badge, time, who } from '../ui/parts.js';
import { pagedTable } from '../ui/table.js';
import { formButton, principalOptions } from './change.js';

const EVERYONE = 'Everyone (all people, now and later)';

/** Everything that a grant can be on, by id. */
function targets() {
  const places = [...directory.get().spaces.values()].flatMap((space) => [
    [space.id, { kind: 'space', name: space.name }],
    ...channelsOf(space.id).map((channel) => [
      channel.id,
      { kind: 'channel', name: `${space.name} / ${channel.name}` },
    ]),
  ]);
  return new Map([...places, ['instance', { kind: 'instance', name: 'The whole instance' }]]);
}

const addGrant = (places) =>
  formButton(
    'Add grant',
    {
      title: 'Add a grant',
      fields: [
        {
          name: 'subject_id',
          label: 'To',
          required: true,
          options: [['', 'Choose…'], ['everyone', EVERYONE], ...principalOptions(activeOf('user', 'agent', 'app'))],
        },
        {
          name: 'target_id',
          label: 'On',
          required: true,
          options: [['', 'Choose…'], ...[...places].map(([id, { name }]) => [id, name])],
        },
        {
          name: 'level',
          label: 'Level',
          options: [
            ['read', 'Read'],
            ['write', 'Write: read and post'],
            ['trigger', 'Trigger: write, and start agents'],
          ],
        },
        {
          name: 'manage',
          label: 'Manage',
          type: 'switch',
          value: false,
          hint: 'Change the behaviour, redact messages and stop runs.',
        },
        { name: 'expires_at', label: 'Until', type: 'datetime-local', hint: 'Optional.' },
      ],
      label: 'Add',
      submit: ({ subject_id: subject, target_id: target, expires_at: until, ...rest }) =>
        api.post('/grants', {
          ...rest,
          ...(subject === 'everyone' ? { everyone: true } : { subject_id: subject }),
          target_kind: places.get(target).kind,
          target_id: target === 'instance' ? undefined : target,
          expires_at: until && new Date(until).toISOString(),
        }),
    },
    'primary',
  );

export function Grants() {
  const grants = usePages('/grants', {}, [directory.get()]);
  const { principals } = directory.get();
  const places = targets();
  return h(
    Section,
    {
      title: 'Grants',
      about: 'The highest level that reaches a channel counts. Nothing subtracts.',
      actions: addGrant(places),
    },
    pagedTable(
      grants,
      {
        To: ({ subject_id: id }) => (principals.has(id) ? who(principals.get(id)) : (id ?? EVERYONE)),
        On: ({ target_id: id = 'instance' }) => h('bdi', places.get(id)?.name ?? id),
        Level: (grant) => [badge(grant.level, 'accent'), grant.manage && badge('manage', 'warn')],
        Until: (grant) => (grant.expires_at ? time(grant.expires_at) : h('span.muted', 'no end')),
        Actions: ({ id }) =>
          formButton('Revoke', {
            title: 'Revoke this grant?',
            about: 'It ends with the very next request, and so do runs that depend on it.',
            label: 'Revoke',
            danger: true,
            submit: () => api.delete(`/grants/${id}`),
          }),
      },
      'No grants yet, so only owners and operators see any channel.',
    ),
  );
}
