// The page's address after `#/`, as a list of segments.
import { store } from './store.js';

// Segments reach API paths, so nothing but words and ids passes.
const read = () =>
  location.hash
    .split('/')
    .slice(1)
    .map((segment) => segment.replace(/[^\w-]/g, '_'));

export const route = store(read());
addEventListener('hashchange', () => route.set(read()));

export const links = {
  channel: (id) => `#/channels/${id}`,
  thread: (channelId, id) => `#/channels/${channelId}/threads/${id}`,
  behavior: (id) => `#/channels/${id}/behavior`,
};

export function go(link) {
  location.hash = link;
}
