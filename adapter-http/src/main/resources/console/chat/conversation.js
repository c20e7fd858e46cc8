// One thread's messages as they come, with the composer below them.
import { handleOf } from '../core/directory.js';
import { useLivePages } from '../core/load.js';
import { go, links } from '../core/route.js';
import { h, useLayoutEffect, useRef } from '../core/view.js';
import { action } from '../ui/notices.js';
import { Empty, loaded } from '../ui/states.js';
import { Composer } from './composer.js';
import { Message } from './message.js';
import { RunCard } from './run.js';

const AT_END_PX = 40;

/** Follows what grows at the end, unless the reader has scrolled up or opened something. */
function useFollowing() {
  const box = useRef();
  const following = useRef(true);
  useLayoutEffect(() => {
    const element = box.current;
    const observer = new ResizeObserver(() => following.current && element.scrollTo(0, element.scrollHeight));
    [element, element.firstChild].forEach((part) => observer.observe(part));
    return () => observer.disconnect();
  }, []);
  const check = ({ currentTarget: element }) => {
    following.current = element.scrollHeight - element.scrollTop - element.clientHeight < AT_END_PX;
  };
  const onClick = ({ target }) => {
    // Only the last message can open without pushing its own text out of sight.
    if (target.closest('[aria-expanded]') && target.closest('article').nextSibling) following.current = false;
  };
  return { following, props: { ref: box, onScroll: check, onClick } };
}

export function Conversation({ place, threadId, lead }) {
  const { channel, threads } = place;
  const isMain = threadId === channel.main_thread_id;
  const messages = useLivePages(`/threads/${threadId}/messages`, { order: 'newest' },
    ({ payload: { message } }) => message?.thread_id === threadId && message, (a, b) => b.seq - a.seq);
  const scroll = useFollowing();
  const grown = new Map(threads.value?.map((thread) => [thread.parent_message_id, thread]));
  const older = () => Promise.all([messages.more(), isMain && threads.more && threads.more()]);

  function onSent(message) {
    scroll.following.current = true;
    messages.put(message);
    const target = message.dispatch.thread_id;
    if (target && target !== threadId) go(links.thread(channel.id, target));
  }

  const show = (message) => (message.kind === 'run'
    ? h(RunCard, { key: message.id, place, anchor: message })
    : h(Message, { key: message.id, place, message, threaded: isMain && channel.kind === 'text', thread: grown.get(message.id) }));

  return [
    h('div.scroll', scroll.props, h('div.timeline', { class: !isMain && 'from-top' },
      lead,
      loaded(messages, (items) => [
        messages.more && action('Show older messages', older, 'older'),
        !items.length && !lead && h(Empty, { title: 'No messages yet' }, invitation(place)),
        h('div.messages', { role: 'log', 'aria-label': 'Messages' }, items.toReversed().map(show)),
      ]))),
    place.closed ? h('p.closed', place.closed) : h(Composer, { channel, threadId, onSent }),
  ];
}

function invitation({ channel, closed }) {
  if (closed) return '';
  return channel.operator_agent_id ? `Say hello to @${handleOf(channel.operator_agent_id)}.` : 'Write the first one.';
}
