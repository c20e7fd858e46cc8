// Who and what the person can see: `me`, and `principals`, `spaces` and `channels` by id.
import { api, token } from './api.js';
import { connection, useEvents } from './gateway.js';
import { useLoad } from './load.js';
import { store, useStore } from './store.js';
import { useEffect } from './view.js';

export const directory = store(null);
token.listen(() => directory.set(null));

const byId = (items) => new Map(items.map((item) => [item.id, item]));
let latest = 0;

export async function refresh() {
  const turn = ++latest;
  const asked = token.get();
  const [me, ...lists] = await Promise.all([
    api.get('/me'),
    ...['/principals', '/spaces', '/channels'].map((path) => api.all(path)),
  ]);
  const [principals, spaces, channels] = lists.map(byId);
  if (asked === token.get() && turn > (directory.get()?.turn ?? 0)) {
    directory.set({ me, principals, spaces, channels, turn });
  }
}

/** Keeps it current. Grants and people have no events, so it also loads when the tab returns or a stranger writes. */
export function useDirectory() {
  useStore(directory);
  const { epoch, lost } = useStore(connection);
  // Loading only once the socket is open leaves no gap between the lists and the events.
  const known = useLoad(() => (epoch || lost) && refresh(), [lost], 20);
  useEffect(() => {
    addEventListener('focus', known.retry);
    return () => removeEventListener('focus', known.retry);
  }, []);
  useEvents(({ type, scope, payload: { message } }) => {
    const { channels, principals } = directory.get() ?? {};
    const strange = message && (!channels?.has(scope.channel_id) || !principals.has(message.author.id));
    if (strange || type === 'channel.updated' || type === 'channel.settings_changed') known.retry();
  });
  return known;
}

export const principalsOf = (...kinds) =>
  [...directory.get().principals.values()].filter((principal) => kinds.includes(principal.kind));

export const activeOf = (...kinds) => principalsOf(...kinds).filter((principal) => principal.status === 'active');

export const channelsOf = (spaceId) =>
  [...directory.get().channels.values()].filter((channel) => channel.space_id === spaceId);

export const handleOf = (id, otherwise = 'the agent') => directory.get().principals.get(id)?.handle ?? otherwise;

/** A direct message goes by the other people in it. */
export function channelName(channel) {
  const { me, principals } = directory.get();
  return (
    channel.name ??
    channel.participant_ids
      .filter((id) => id !== me.id)
      .map((id) => principals.get(id)?.display_name ?? 'Someone')
      .join(', ')
  );
}
