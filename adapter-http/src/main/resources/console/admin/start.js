// From an empty instance to an agent that answers. What is done is read from the directory, so it can be left and resumed.
import { api } from '../core/api.js';
import { activeOf, channelsOf, directory } from '../core/directory.js';
import { kept } from '../core/kept.js';
import { go, links } from '../core/route.js';
import { h, useState } from '../core/view.js';
import { Form } from '../ui/form.js';
import { icon } from '../ui/icon.js';
import { action } from '../ui/notices.js';
import { Page, Section } from '../ui/page.js';
import { copyable } from '../ui/parts.js';
import { applied, identityFields } from './change.js';
import { agentCommand } from './tokens.js';

/** Takes what exists by these names, so that a second try after a refusal makes nothing twice. */
async function placeAgent(agent, { space: spaceName, channel: channelName }) {
  const named = (items, name) => [...items].find((item) => item.name === name && !item.archived);
  const space =
    named(directory.get().spaces.values(), spaceName) ?? (await applied(api.post('/spaces', { name: spaceName })));
  const channel =
    named(channelsOf(space.id), channelName) ??
    (await applied(api.post(`/spaces/${space.id}/channels`, { name: channelName })));
  await applied(api.put(`/channels/${channel.id}/operator`, { mode: 'agent', agent_id: agent.id }));
}

export function Start() {
  const [token, setToken] = useState();
  const agents = activeOf('agent');
  const channel = [...directory.get().channels.values()].find(
    (one) => one.main_thread_id && !one.archived && agents.some(({ id }) => id === one.operator_agent_id),
  );
  const agent = agents.find(({ id }) => id === channel?.operator_agent_id) ?? agents[0];

  function greet() {
    const draft = kept(channel.main_thread_id);
    draft.set(draft.get() || `@${agent.handle} hello`);
    go(links.channel(channel.id));
  }

  const step = (number, title, done, content) =>
    h(
      'li.card',
      { class: done ? 'done' : !content && 'later' },
      h('span.number', done ? [icon('check'), h('span.unseen', 'Done')] : number),
      h('div.stack', h('h3', title), content),
    );

  return h(
    Page,
    { title: 'First steps' },
    h(
      Section,
      { title: 'Get an agent to answer', about: 'Any program that reads a question and prints an answer will do.' },
      h(
        'ol.steps',
        step(
          1,
          'Add an agent',
          agent,
          agent
            ? h('p.muted', `@${agent.handle} is there.`)
            : h(Form, {
                fields: identityFields({ handle: 'scout', display_name: 'Scout' }),
                label: 'Add agent',
                submit: (body) => applied(api.post('/agents', body)),
              }),
        ),
        step(
          2,
          'Give it a channel',
          channel,
          channel
            ? h('p.muted', `@${agent.handle} is the operator of ${channel.name}.`)
            : agent &&
                h(Form, {
                  fields: [
                    { name: 'space', label: 'Space', required: true, value: 'Team', hint: 'A space groups channels.' },
                    { name: 'channel', label: 'Channel', required: true, value: 'General' },
                  ],
                  label: 'Add channel',
                  submit: (names) => placeAgent(agent, names),
                }),
        ),
        step(
          3,
          'Start its program',
          false,
          channel &&
            (token
              ? [
                  h(
                    'p.muted',
                    'Run this in a terminal, and leave it running. It holds the token, which is shown only this once.',
                  ),
                  copyable(agentCommand(token)),
                  h('p.muted', 'This program answers in capitals. Put your own after the two dashes.'),
                ]
              : [
                  h('p.muted', 'The program signs in with a token.'),
                  h(
                    'div.row',
                    action(
                      'Make token',
                      async () => setToken((await api.post(`/principals/${agent.id}/tokens`)).token),
                      'primary',
                    ),
                  ),
                ]),
        ),
        step(
          4,
          'Talk to it',
          false,
          channel && [
            h(
              'p.muted',
              'Then press Why? on any message. To bring in your team, ',
              h('a', { href: '#/admin/people' }, 'add people'),
              ' and give them ',
              h('a', { href: '#/admin/grants' }, 'a grant'),
              '.',
            ),
            h('div.row', action(`Say hello to @${agent.handle}`, greet, token && 'primary')),
          ],
        ),
      ),
    ),
  );
}
