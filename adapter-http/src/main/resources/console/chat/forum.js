// The threads of a forum.
import { api } from '../core/api.js';
import { go, links } from '../core/route.js';
import { h } from '../core/view.js';
import { ask } from '../ui/dialog.js';
import { icon } from '../ui/icon.js';
import { action } from '../ui/notices.js';
import { navLink, Section } from '../ui/page.js';
import { badge, time } from '../ui/parts.js';
import { Empty, loaded } from '../ui/states.js';

const startThread = (channel) =>
  ask({
    title: 'New thread',
    fields: [{ name: 'title', label: 'Title', required: true }],
    label: 'Start',
    submit: async (body) => go(links.thread(channel.id, (await api.post(`/channels/${channel.id}/threads`, body)).id)),
  });

export const Forum = ({ place: { channel, threads, closed }, openId }) =>
  h(
    'div.scroll',
    h(
      'div.page',
      h(
        Section,
        {
          title: 'Threads',
          about: closed,
          actions: !closed && action('New thread', () => startThread(channel), 'primary'),
        },
        loaded(threads, (items) =>
          items.length
            ? h(
                'ul.card.topics',
                items.map((thread) =>
                  h(
                    'li',
                    { key: thread.id },
                    navLink(
                      links.thread(channel.id, thread.id),
                      thread.id === openId,
                      icon('thread'),
                      h('bdi', thread.title),
                      thread.closed && badge('closed'),
                      time(thread.created_at),
                    ),
                  ),
                ),
              )
            : h(Empty, { title: 'No threads yet' }, 'In a forum, each conversation is a thread with a title.'),
        ),
        threads.more && h('div.row', action('Show older threads', threads.more)),
      ),
    ),
  );
