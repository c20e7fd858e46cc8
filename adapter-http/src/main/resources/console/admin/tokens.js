// Tokens: all of them for an owner, or a person's own.
import { api, root } from '../core/api.js';
import { activeOf, directory } from '../core/directory.js';
import { usePages } from '../core/load.js';
import { h } from '../core/view.js';
import { ask, showDialog } from '../ui/dialog.js';
import { action } from '../ui/notices.js';
import { Section } from '../ui/page.js';
import { copyable, time, who } from '../ui/parts.js';
import { pagedTable } from '../ui/table.js';
import { formButton, principalOptions } from './change.js';

/** The command that makes a program this token's agent. */
export const agentCommand = (token) =>
  `BECKON_TOKEN=${token} java -jar server/target/beckon.jar agent --url ${root.href.slice(0, -1)} -- tr a-z A-Z`;

/** Makes a token for a principal, or for one that the form asks for, and shows it once. */
export async function issueToken(holder) {
  const issued = await ask({
    title: holder ? `New token for @${holder.handle}` : 'New token',
    fields: [
      {
        name: 'id',
        label: 'For',
        required: true,
        options: principalOptions(activeOf('agent', 'app')),
        when: () => !holder,
      },
      { name: 'name', label: 'Name', hint: 'Optional. It helps to tell tokens apart.' },
    ],
    label: 'Make token',
    submit: ({ id = holder?.id, ...body }) =>
      api.post(holder?.kind === 'user' ? '/me/tokens' : `/principals/${id}/tokens`, body),
  });
  if (!issued) return;
  const forAgent = directory.get().principals.get(issued.principal_id).kind === 'agent';
  await showDialog('Copy the token now', (close) => [
    h('p.muted', 'It is shown only this once. Beckon keeps just its hash.'),
    copyable(issued.token),
    forAgent && [
      h('p.muted', 'To try it, run this with any program after the two dashes:'),
      copyable(agentCommand(issued.token)),
    ],
    h('div.row.end', h('button.primary', { onClick: () => close() }, 'Done')),
  ]);
}

export function Tokens({ holder }) {
  const tokens = usePages('/tokens', { principal_id: holder?.id }, [directory.get()]);
  const { principals } = directory.get();
  return h(
    Section,
    {
      title: holder ? 'Your tokens' : 'Tokens',
      about: holder
        ? 'For your scripts. A token carries your grants, but never the powers of an owner.'
        : 'A revoked token ends at once.',
      actions: action('New token', () => issueToken(holder).then(tokens.retry), 'primary'),
    },
    pagedTable(
      tokens,
      {
        Holder: ({ principal_id: id }) => (principals.has(id) ? who(principals.get(id)) : id),
        Name: ({ name }) => name && h('bdi', name),
        Made: (token) => time(token.created_at),
        Actions: ({ id }) =>
          formButton('Revoke', {
            title: 'Revoke this token?',
            about: 'Whatever uses it loses its access at once.',
            label: 'Revoke',
            danger: true,
            submit: () => api.delete(`/tokens/${id}`),
          }),
      },
      'No tokens yet.',
    ),
  );
}
