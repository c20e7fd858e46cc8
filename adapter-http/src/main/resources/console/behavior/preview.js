// What the switches on the form would do with some example messages. `POST /decisions` decides each.
import { OUTCOMES } from '../chat/forecast.js';
import { api } from '../core/api.js';
import { directory } from '../core/directory.js';
import { useLoad } from '../core/load.js';
import { h } from '../core/view.js';
import { Section } from '../ui/page.js';
import { badge, withCodes } from '../ui/parts.js';
import { loaded } from '../ui/states.js';
import { SWITCHES } from './settings.js';

const PAUSE_MS = 100;

const agentFacts = ({ id, status = 'active', billing_mode = 'organization' }) => ({
  id,
  active: status === 'active',
  billing_mode,
  write_on_channel: true,
  voice_input: false,
});

function examples(channel, agent) {
  const operator = agentFacts(agent);
  const [first, start] = channel.kind === 'forum' ? ['In a thread', 'thread'] : ['In the channel', 'main'];
  const question = 'Is the release ready?';
  const mention = { text: `@${agent.handle} is the release ready?`, mentioned: [operator] };
  return [
    { where: first, kind: start, text: question },
    { where: first, kind: start, ...mention },
    start === 'main' && { where: 'In a thread', kind: 'thread', text: 'And the changelog?' },
    {
      where: 'To another agent that may write here',
      kind: start,
      text: '@guest please check this',
      mentioned: [agentFacts({ id: 'guest' })],
    },
    { where: 'From someone who may only write', kind: start, ...mention, untrusted: true },
  ]
    .filter(Boolean)
    .map(({ kind, mentioned = [], untrusted, ...shown }) => ({
      ...shown,
      facts: {
        message_id: 'example',
        thread_id: 'example',
        channel_id: channel.id,
        channel_kind: channel.kind,
        thread_kind: kind,
        origin: 'human',
        author_has_trigger: !untrusted,
        channel_operator: operator,
        thread_operator: kind === 'thread' ? operator : undefined,
        mentioned,
      },
    }));
}

export function Preview({ channel, values }) {
  const operator = directory.get().principals.get(channel.operator_agent_id);
  const switches = Object.fromEntries(SWITCHES.map(({ name }) => [name, values[name]]));
  const decided = useLoad(
    () =>
      Promise.all(
        examples(channel, operator ?? { id: 'operator', handle: 'operator' }).map(async (example) => ({
          ...example,
          answer: await api.post('/decisions', { message: { ...example.facts, switches } }),
        })),
      ),
    [JSON.stringify(switches), operator?.id],
    PAUSE_MS,
  );

  return h(
    Section,
    { title: operator ? 'What would happen' : 'What would happen once there is an operator' },
    loaded(decided, (rows) =>
      h(
        'ul.card.preview',
        { 'aria-live': 'polite' },
        rows.map(({ where, text, answer }) => {
          const { word, tone } = OUTCOMES[answer.outcome];
          return h(
            'li',
            h('div', h('p.hint', where), h('q', text)),
            badge(answer.new_thread ? `${word} in a new thread` : word, tone),
            h('p.hint', withCodes(answer.explanation)),
          );
        }),
      ),
    ),
  );
}
