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
  const lastTop = useRef(0);
  const onScroll = ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
    // A draft can grow between a scroll and its event, so only a move upwards ends the following.
    following.current =
      scrollHeight - scrollTop - clientHeight < AT_END_PX || (following.current && scrollTop >= lastTop.current);
    lastTop.current = scrollTop;
  };
  const onClick = ({ target }) => {
    // Only the last message can open without pushing its own text out of sight.
    if (target.closest('[aria-expanded]') && target.closest('article').nextSibling) following.current = false;
  };
  /** Keeps the reader's place while something loads above it. */
  async function holding(load) {
    const element = box.current;
    const fromEnd = element.scrollHeight - element.scrollTop;
    await load();
    requestAnimationFrame(() => element.scrollTo(0, element.scrollHeight - fromEnd));
  }
  return { following, holding, props: { ref: box, onScroll, onClick } };
}

export function Conversation({ place, threadId, lead }) {
  const { channel, threads } = place;
  const isMain = threadId === channel.main_thread_id;
  const messages = useLivePages(
    `/threads/${threadId}/messages`,
    { order: 'newest' },
    ({ payload: { message } }) => message?.thread_id === threadId && message,
    (a, b) => b.seq - a.seq,
  );
  const scroll = useFollowing();
  const grown = new Map(threads.value?.map((thread) => [thread.parent_message_id, thread]));
  const older = () => Promise.all([scroll.holding(messages.more), isMain && threads.more && threads.more()]);

  function onSent(message) {
    scroll.following.current = true;
    messages.put(message);
    const target = message.dispatch.thread_id;
    if (target && target !== threadId) go(links.thread(channel.id, target));
  }

  const show = (message) =>
    message.kind === 'run'
      ? h(RunCard, { key: message.id, place, anchor: message })
      : h(Message, {
          key: message.id,
          place,
          message,
          threaded: isMain && channel.kind === 'text',
          thread: grown.get(message.id),
        });

  return [
    h(
      'div.scroll',
      scroll.props,
      h(
        'div.timeline',
        { class: !isMain && 'from-top' },
        lead,
        loaded(messages, (items) => [
          messages.more && action('Show older messages', older, 'older'),
          !items.length && !lead && h(Empty, { title: 'No messages yet' }, invitation(place)),
          h('div.messages', { role: 'log', 'aria-label': 'Messages' }, items.toReversed().map(show)),
        ]),
      ),
    ),
    place.closed ? h('p.closed', place.closed) : h(Composer, { channel, threadId, onSent }),
  ];
}

function invitation({ channel, closed }) {
  if (closed) return '';
  return channel.operator_agent_id ? `Say hello to @${handleOf(channel.operator_agent_id)}.` : 'Write the first one.';
}
