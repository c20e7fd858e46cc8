// Signing in, and entering the password again when a change asks for it.
import { api, onStepUp, token } from '../core/api.js';
import { directory } from '../core/directory.js';
import { h } from '../core/view.js';
import { ask } from '../ui/dialog.js';
import { Form } from '../ui/form.js';

const PASSWORD = {
  name: 'password',
  label: 'Password',
  type: 'password',
  required: true,
  autocomplete: 'current-password',
};

onStepUp(() =>
  ask({
    title: 'Confirm that it is you',
    about: `This change needs the password of @${directory.get().me.handle} again.`,
    fields: [PASSWORD],
    label: 'Confirm',
    submit: (body) => api.post('/auth/step-up', body),
  }),
);

export const SignIn = () =>
  h(
    'main.sign-in',
    h(
      'div.card.stack',
      h('img', { src: 'console/icon.svg', alt: '', width: 40, height: 40 }),
      h('h1', 'Sign in to Beckon'),
      h(Form, {
        fields: [
          {
            name: 'handle',
            label: 'Handle',
            required: true,
            autocomplete: 'username',
            autocapitalize: 'none',
            autofocus: true,
          },
          PASSWORD,
        ],
        label: 'Sign in',
        submit: async (body) => token.set((await api.post('/auth/sessions', body)).token),
      }),
    ),
    h(
      'p.muted',
      'On a new instance, sign in as ',
      h('code', 'owner'),
      ' with the password that the first start printed.',
    ),
    h('a', { href: '#/api' }, 'API reference'),
  );
