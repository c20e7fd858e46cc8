// A channel: its main thread or its list of threads, and one open thread beside it.
import { BehaviorPage } from '../behavior/behavior.js';
import { api } from '../core/api.js';
import { channelName, directory, handleOf } from '../core/directory.js';
import { useLivePages, useLoad } from '../core/load.js';
import { links } from '../core/route.js';
import { h } from '../core/view.js';
import { icon } from '../ui/icon.js';
import { Bar } from '../ui/page.js';
import { badge } from '../ui/parts.js';
import { loaded } from '../ui/states.js';
import { Conversation } from './conversation.js';
import { Forum } from './forum.js';
import { ThreadPane } from './thread.js';

const newestFirst = (a, b) => Date.parse(b.created_at) - Date.parse(a.created_at);

export function ChannelPage({ channel, part, partId }) {
  const rights = useLoad(() => api.get(`/channels/${channel.id}/rights`), [directory.get()]);
  const threads = useLivePages(
    `/channels/${channel.id}/threads`,
    { limit: 100 },
    ({ payload: { thread } }) => thread?.channel_id === channel.id && thread,
    newestFirst,
  );

  return loaded(rights, ({ level, manage }) => {
    if (part === 'behavior') return h(BehaviorPage, { channel });
    const place = { channel, manage, threads, closed: whyClosed(channel, level) };
    const openId = part === 'threads' && partId !== channel.main_thread_id && partId;
    return h(
      'div.split',
      { class: openId && 'with-thread' },
      h(
        'section.pane',
        { 'aria-label': 'Channel' },
        h(
          Bar,
          { title: channelName(channel), lead: icon(channel.kind) },
          channel.operator_agent_id && badge(`@${handleOf(channel.operator_agent_id)}`, 'accent'),
          (channel.archived || channel.read_only) && badge(channel.archived ? 'archived' : 'read-only', 'warn'),
          manage && h('a.button.quiet.last', { href: links.behavior(channel.id) }, icon('sliders'), 'Behaviour'),
        ),
        channel.main_thread_id
          ? h(Conversation, { place, threadId: channel.main_thread_id })
          : h(Forum, { place, openId }),
      ),
      openId && h(ThreadPane, { key: openId, place, id: openId }),
    );
  });
}

/** What stands in place of the composer, if anything. */
function whyClosed(channel, level) {
  if (channel.archived) return 'This channel is archived.';
  if (channel.read_only) return 'This channel is read-only.';
  return level === 'read' && 'You can read this channel, but not write in it.';
}
