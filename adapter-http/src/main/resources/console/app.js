// The frame around every page, and which page an address shows.
import { Account } from './account/account.js';
import { SignIn } from './account/sign-in.js';
import { Administration } from './admin/administration.js';
import { Start } from './admin/start.js';
import { ChannelPage } from './chat/channel.js';
import { Sidebar } from './chat/sidebar.js';
import { token } from './core/api.js';
import { directory, useDirectory } from './core/directory.js';
import { connect, connection } from './core/gateway.js';
import { route, links } from './core/route.js';
import { useStore } from './core/store.js';
import { h, useEffect } from './core/view.js';
import { Reference } from './reference/reference.js';
import { Dialogs } from './ui/dialog.js';
import { Notices } from './ui/notices.js';
import { drawer, Page } from './ui/page.js';
import { Empty, Failed, Loading } from './ui/states.js';

export function App() {
  const signedIn = useStore(token);
  const [page] = useStore(route);
  if (!signedIn)
    return page === 'api' ? h('main.alone', h(Reference), h('a.button', { href: '#/' }, 'Sign in')) : h(SignIn);
  return [h(Shell), h(Dialogs), h(Notices)];
}

function Shell() {
  useEffect(connect, []);
  const known = useDirectory();
  const { lost } = useStore(connection);
  const open = useStore(drawer);
  const path = useStore(route);
  useEffect(() => drawer.set(false), [path]);
  useEffect(() => open && document.querySelector('nav a').focus(), [open]);
  const banner = h('div.offline', { role: 'status' }, lost && 'The connection is lost. Reconnecting…');
  if (!directory.get()) return [banner, known.error ? h(Failed, known) : h(Loading)];
  return h(
    'div.shell',
    { 'data-drawer': open, onKeyDown: (e) => e.key === 'Escape' && drawer.set(false) },
    h('button.skip', { onClick: () => document.querySelector('main').focus() }, 'Skip to the content'),
    banner,
    h(Sidebar),
    h('div.scrim', { onClick: () => drawer.set(false) }),
    h('main', { tabIndex: -1 }, pageAt(path)),
  );
}

function pageAt([page, id, part, partId]) {
  const { me, channels } = directory.get();
  if (!page) return h(Home);
  if (page === 'channels' && channels.has(id)) {
    return h(ChannelPage, { key: id, channel: channels.get(id), part, partId });
  }
  if (page === 'admin' && me.owner) return h(Administration, { section: id });
  if (page === 'start' && me.owner) return h(Start);
  if (page === 'account') return h(Account);
  if (page === 'api') return h(Reference);
  return h(
    Page,
    { title: 'Not found' },
    h(Empty, { title: 'There is nothing here' }, 'It does not exist, or you may not see it.'),
  );
}

/** Leads on: an owner without an agent at work to the first steps, anyone else to a channel. */
function Home() {
  const { me, channels } = directory.get();
  const open = [...channels.values()].filter((channel) => !channel.archived);
  const served = open.find((channel) => channel.operator_agent_id);
  const first = served ?? open[0];
  const next = me.owner && !served ? '#/start' : first && links.channel(first.id);
  useEffect(() => next && location.replace(next), [next]);
  return (
    !next &&
    h(
      Page,
      { title: 'Welcome' },
      h(Empty, { title: 'You are in no channel yet' }, 'Ask an owner for a grant on a space or a channel.'),
    )
  );
}
