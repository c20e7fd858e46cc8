// The spaces with their channels, and the ways to all other pages.
import { api } from '../core/api.js';
import { activeOf, channelName, channelsOf, directory, refresh } from '../core/directory.js';
import { useEvents } from '../core/gateway.js';
import { go, links, route } from '../core/route.js';
import { h, useEffect, useState } from '../core/view.js';
import { ask } from '../ui/dialog.js';
import { icon, iconButton } from '../ui/icon.js';
import { navLink } from '../ui/page.js';
import { who } from '../ui/parts.js';

const startDirectMessage = (people) =>
  ask({
    title: 'New direct message',
    about: 'Nobody else can read it, and no agent answers in it.',
    fields: [
      { name: 'id', label: 'With', options: people.map((one) => [one.id, `${one.display_name} (@${one.handle})`]) },
    ],
    label: 'Open',
    async submit({ id }) {
      const channel = await api.post('/direct-messages', { participant_ids: [id] });
      await refresh();
      go(links.channel(channel.id));
    },
  });

/** The channels that others have written in since this tab last showed them. */
function useUnread(shownId) {
  const [unread, setUnread] = useState([]);
  useEffect(() => setUnread((ids) => ids.filter((id) => id !== shownId)), [shownId]);
  useEvents(({ type, scope: { channel_id: id }, actor }) => {
    if (type === 'message.created' && id !== shownId && actor?.id !== directory.get().me.id) {
      setUnread((ids) => (ids.includes(id) ? ids : [...ids, id]));
    }
  });
  return unread;
}

export function Sidebar() {
  const { me, spaces } = directory.get();
  const [page, shownId] = route.get();
  const unread = useUnread(shownId);
  const others = activeOf('user').filter(({ id }) => id !== me.id);
  const list = (channels) =>
    h(
      'ul',
      channels.map((channel) =>
        h(
          'li',
          { key: channel.id },
          navLink(
            links.channel(channel.id),
            channel.id === shownId,
            icon(channel.kind),
            h('bdi', channelName(channel)),
            unread.includes(channel.id) && h('span.unread', h('span.unseen', 'has new messages')),
          ),
        ),
      ),
    );
  const open = (spaceId) => channelsOf(spaceId).filter((channel) => !channel.archived);
  const archived = [...directory.get().channels.values()].filter((channel) => channel.archived);
  const entry = (name, symbol, label) => navLink(`#/${name}`, page === name, icon(symbol), label);

  return h(
    'nav.sidebar',
    { 'aria-label': 'Channels and pages' },
    h('a.brand', { href: '#/' }, h('img', { src: 'console/icon.svg', alt: '', width: 24, height: 24 }), 'Beckon'),
    h(
      'div.scroll',
      [...spaces.values()]
        .filter((space) => !space.archived)
        .map((space) => h('section', { key: space.id }, h('h2', h('bdi', space.name)), list(open(space.id)))),
      others.length > 0 &&
        h(
          'section',
          h(
            'h2',
            'Direct messages',
            iconButton('plus', 'New direct message', { onClick: () => startDirectMessage(others) }),
          ),
          list(open(undefined)),
        ),
      archived.length > 0 && h('details', h('summary', 'Archived'), list(archived)),
    ),
    h(
      'footer',
      me.owner && [entry('start', 'flag', 'First steps'), entry('admin', 'shield', 'Administration')],
      entry('api', 'code', 'API reference'),
      navLink('#/account', page === 'account', who(me)),
    ),
  );
}
