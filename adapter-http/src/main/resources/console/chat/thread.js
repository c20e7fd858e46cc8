// A thread beside its channel, below the message that it grew from.
import { api } from '../core/api.js';
import { handleOf } from '../core/directory.js';
import { useEvents } from '../core/gateway.js';
import { useLoad } from '../core/load.js';
import { links } from '../core/route.js';
import { h } from '../core/view.js';
import { iconButton } from '../ui/icon.js';
import { badge } from '../ui/parts.js';
import { loaded } from '../ui/states.js';
import { Conversation } from './conversation.js';
import { Message } from './message.js';

export function ThreadPane({ place, id }) {
  const load = useLoad(async () => {
    const thread = await api.get(`/threads/${id}`);
    return { thread, parent: thread.parent_message_id && (await api.get(`/messages/${thread.parent_message_id}`)) };
  }, []);
  const { thread, parent } = load.value ?? {};
  // Until the parent's id is known, any changed message could be it.
  useEvents(({ type, resource }) => {
    if (resource.id === id || (type === 'message.updated' && (!thread || resource.id === parent?.id))) load.retry();
  });

  return h(
    'section.pane.thread',
    { 'aria-label': 'Thread' },
    h(
      'header.bar',
      h('h2', thread?.title || 'Thread'),
      thread?.operator_agent_id && badge(`@${handleOf(thread.operator_agent_id)}`, 'accent'),
      thread?.closed && badge('closed'),
      iconButton('close', 'Close the thread', { class: 'last', href: links.channel(place.channel.id) }),
    ),
    loaded(load, () =>
      h(Conversation, { place, threadId: id, lead: parent && h('div.parent', h(Message, { place, message: parent })) }),
    ),
  );
}
