// Spaces, their channels, and the operators of both.
import { api } from '../core/api.js';
import { activeOf, channelsOf, directory, handleOf } from '../core/directory.js';
import { links } from '../core/route.js';
import { h } from '../core/view.js';
import { icon } from '../ui/icon.js';
import { Section } from '../ui/page.js';
import { badge } from '../ui/parts.js';
import { table } from '../ui/table.js';
import { formButton, nameField, principalOptions } from './change.js';
import { archiveButton, channelActions, renameButton } from './channel-actions.js';

const operatorOf = ({ operator_agent_id: id }) => (id ? `@${handleOf(id)}` : 'none');

const existingThreads = ({ operator_agent_id: former }) => ({
  name: 'existing_threads',
  label: `The threads of @${handleOf(former)}`,
  options: [
    ['keep', 'Keep their operator'],
    ['move', 'Move to the new operator'],
    ['release', 'Have no operator any more'],
  ],
  when: () => !!former,
});

const spaceOperator = (space) =>
  formButton('Operator', {
    title: `Operator of ${space.name}`,
    about: 'It answers in every channel that inherits it.',
    fields: [
      {
        name: 'agent_id',
        label: 'Agent',
        value: space.operator_agent_id,
        options: [['', 'None'], ...principalOptions(activeOf('agent'))],
      },
      existingThreads(space),
    ],
    submit: (body) => api.put(`/spaces/${space.id}/operator`, body),
  });

const channelOperator = (channel) =>
  formButton('Operator', {
    title: `Operator of ${channel.name}`,
    fields: [
      {
        name: 'mode',
        label: 'Who answers',
        value: channel.operator_mode,
        options: [
          ['inherit', 'The operator of the space'],
          ['agent', 'An agent of its own'],
          ['none', 'Nobody'],
        ],
      },
      {
        name: 'agent_id',
        label: 'Agent',
        required: true,
        value: channel.operator_agent_id,
        options: principalOptions(activeOf('agent')),
        when: ({ mode }) => mode === 'agent',
      },
      existingThreads(channel),
    ],
    submit: (body) => api.put(`/channels/${channel.id}/operator`, body),
  });

const addChannel = (space) =>
  formButton('Add channel', {
    title: `Add a channel to ${space.name}`,
    fields: [
      nameField(),
      {
        name: 'kind',
        label: 'Kind',
        options: [
          ['text', 'Text: one running conversation'],
          ['forum', 'Forum: threads with titles'],
        ],
      },
    ],
    label: 'Add',
    submit: (body) => api.post(`/spaces/${space.id}/channels`, body),
  });

const CHANNEL_COLUMNS = {
  Channel: (channel) =>
    h(
      'span.row',
      h('a.who', { href: links.channel(channel.id) }, icon(channel.kind), h('bdi', channel.name)),
      (channel.archived || channel.read_only) && badge(channel.archived ? 'archived' : 'read-only', 'warn'),
    ),
  Operator: (channel) => [operatorOf(channel), channel.operator_mode === 'inherit' && h('span.muted', ' (inherited)')],
  Actions: (channel) =>
    !channel.archived && [
      h('a.button', { href: links.behavior(channel.id) }, 'Behaviour'),
      channelOperator(channel),
      channelActions(channel),
    ],
};

export function Spaces() {
  const spaces = [...directory.get().spaces.values()];
  return [
    h(
      Section,
      {
        title: 'Spaces',
        about: 'A space groups channels. The operator is the agent that answers there.',
        actions: formButton(
          'Add space',
          { title: 'Add a space', fields: [nameField()], label: 'Add', submit: (body) => api.post('/spaces', body) },
          'primary',
        ),
      },
      !spaces.length && h('p.card.none', 'No spaces yet.'),
    ),
    spaces.map((space) =>
      h(
        'div.space',
        { key: space.id },
        h(
          Section,
          {
            title: space.name,
            about: space.archived ? 'Archived' : `Operator: ${operatorOf(space)}`,
            actions: !space.archived && [
              addChannel(space),
              spaceOperator(space),
              renameButton(`/spaces/${space.id}`, space.name),
              archiveButton(`/spaces/${space.id}`, space.name),
            ],
          },
          table(channelsOf(space.id), CHANNEL_COLUMNS, 'No channels yet.'),
        ),
      ),
    ),
  ];
}
