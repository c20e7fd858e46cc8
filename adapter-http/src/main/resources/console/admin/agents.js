import { api } from '../core/api.js';
import { activeOf, handleOf, principalsOf } from '../core/directory.js';
import { h } from '../core/view.js';
import { action } from '../ui/notices.js';
import { Section } from '../ui/page.js';
import { badge, who } from '../ui/parts.js';
import { table } from '../ui/table.js';
import { formButton, identityFields, principalOptions, statusButton } from './change.js';
import { issueToken } from './tokens.js';

const fields = (agent = {}) => [
  ...identityFields(agent),
  {
    name: 'billing_mode',
    label: 'Who pays',
    value: agent.billing_mode,
    options: [
      ['organization', 'The organization'],
      ['personal', 'One person, who alone can start it'],
    ],
  },
  {
    name: 'credential_holder_id',
    label: 'That person',
    value: agent.credential_holder_id,
    options: principalOptions(activeOf('user')),
    when: (values) => values.billing_mode === 'personal',
  },
  {
    name: 'tool_class',
    label: 'What it can reach',
    value: agent.tool_class,
    options: [
      ['chat', 'Only the chat'],
      ['scoped', 'Some tools'],
      ['host', 'Its whole machine, so only owners can start it'],
    ],
  },
  { name: 'voice_input', label: 'Understands voice messages', type: 'switch', value: agent.voice_input ?? false },
];

const Status = ({ status }) => badge(status, status === 'active' && 'good');
const tokenButton = (principal) => principal.status === 'active' && action('New token', () => issueToken(principal));

export const Agents = () => [
  h(
    Section,
    {
      title: 'Agents',
      about: 'An agent answers where it is the operator, and a program with its token does the work.',
      actions: formButton(
        'Add agent',
        { title: 'Add an agent', fields: fields(), label: 'Add', submit: (body) => api.post('/agents', body) },
        'primary',
      ),
    },
    table(
      principalsOf('agent'),
      {
        Agent: who,
        'Paid by': (agent) =>
          agent.billing_mode === 'personal' ? `@${handleOf(agent.credential_holder_id)}` : agent.billing_mode,
        Tools: (agent) => agent.tool_class,
        Status,
        Actions: (agent) => [
          tokenButton(agent),
          formButton('Edit', {
            title: `Edit @${agent.handle}`,
            fields: fields(agent),
            submit: (body) => api.patch(`/agents/${agent.id}`, body),
          }),
          statusButton(agent),
        ],
      },
      'No agents yet.',
    ),
  ),
  h(
    Section,
    {
      title: 'Apps',
      about: 'An app reads and posts, but never starts an agent.',
      actions: formButton('Add app', {
        title: 'Add an app',
        fields: identityFields(),
        label: 'Add',
        submit: (body) => api.post('/apps', body),
      }),
    },
    table(
      principalsOf('app'),
      { App: who, Status, Actions: (app) => [tokenButton(app), statusButton(app)] },
      'No apps yet.',
    ),
  ),
];
