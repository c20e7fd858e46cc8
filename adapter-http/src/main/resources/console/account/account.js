// The person's own password, tokens and session.
import { Tokens } from '../admin/tokens.js';
import { api, token } from '../core/api.js';
import { directory } from '../core/directory.js';
import { forgetKept } from '../core/kept.js';
import { go } from '../core/route.js';
import { h } from '../core/view.js';
import { ask } from '../ui/dialog.js';
import { action, notify } from '../ui/notices.js';
import { Page, Section } from '../ui/page.js';
import { badge, who } from '../ui/parts.js';

const changePassword = () =>
  ask({
    title: 'Change your password',
    about: 'Your other sessions end.',
    fields: [
      { name: 'password', label: 'New password', type: 'password', required: true, autocomplete: 'new-password' },
    ],
    submit: (body) => api.put('/me/password', body).then(() => notify('Your password is changed.')),
  });

async function signOut() {
  try {
    await api.delete('/auth/sessions/current');
  } finally {
    // Whoever leaves a shared machine must be out of this tab, even if the server cannot be told.
    forgetKept();
    token.set(null);
    go('#/');
  }
}

export function Account() {
  const { me } = directory.get();
  return h(
    Page,
    { title: 'Your account' },
    h(
      Section,
      { title: 'You', actions: [action('Change password', changePassword), action('Sign out', signOut)] },
      h('div.card.padded.row', who(me), me.owner && badge('owner', 'accent')),
    ),
    h(Tokens, { holder: me }),
  );
}
