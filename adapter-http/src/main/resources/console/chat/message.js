// One message, with what became of it and what can be done with it.
import { api } from '../core/api.js';
import { directory, handleOf } from '../core/directory.js';
import { go, links } from '../core/route.js';
import { h, useState } from '../core/view.js';
import { ask } from '../ui/dialog.js';
import { icon } from '../ui/icon.js';
import { Markdown } from '../ui/markdown.js';
import { action } from '../ui/notices.js';
import { avatar, badge, inWords, time } from '../ui/parts.js';
import { Why } from './why.js';

const TRIGGER_STATES = {
  received: ['waiting for the agent', 'warn'],
  queued: ['delivered to the agent', 'warn'],
  working: ['agent is working', 'accent'],
  followup_delivered: ['joined the run', 'good'],
  done: ['done', 'good'],
  failed: ['failed', 'bad'],
  cancelled: ['cancelled'],
};

function stateBadge({ trigger_state: state, trigger_state_reason: reason, dispatch }) {
  const [name, tone] = dispatch.outcome === 'reject' ? ['rejected', 'bad'] : (TRIGGER_STATES[state] ?? [state]);
  return state && badge(reason ? `${name}: ${inWords(reason)}` : name, tone);
}

const redact = (message) =>
  ask({
    title: 'Redact this message?',
    about: 'Its text is removed for everyone, and cannot be brought back. An agent that has read it may still know it.',
    label: 'Redact',
    danger: true,
    submit: () => api.post(`/messages/${message.id}/redact`),
  });

async function reply({ id, channel_id: channelId }) {
  const thread = await api.post(`/channels/${channelId}/threads`, { parent_message_id: id });
  go(links.thread(channelId, thread.id));
}

/** `threaded` is whether a thread can grow from it, and `thread` the one that did. */
export function Message({ place, message, threaded, thread }) {
  const [why, setWhy] = useState(false);
  const { author, redacted } = message;
  const mine = author.id === directory.get().me.id;
  return h(
    'article.message',
    { class: why && 'open' },
    avatar(author),
    h(
      'div.body',
      h(
        'header',
        h('bdi.author', { title: `@${author.handle}` }, author.display_name),
        author.kind !== 'user' && badge(author.kind),
        message.kind === 'voice' && badge('voice'),
        time(message.created_at),
        h(
          'span.tools',
          threaded && !thread && !place.closed && action('Reply in thread', () => reply(message), 'quiet'),
          !redacted && (mine || place.manage) && action('Redact', () => redact(message), 'quiet'),
        ),
        h('button.quiet.why-toggle', { 'aria-expanded': why, onClick: () => setWhy(!why) }, 'Why?'),
      ),
      redacted
        ? h('p.redacted', 'This message was redacted.')
        : h(Markdown, { text: message.content_md, mentions: message.mention_ids.map((id) => handleOf(id)) }),
      h(
        'footer',
        stateBadge(message),
        thread &&
          h(
            'a.thread-link',
            { href: links.thread(thread.channel_id, thread.id) },
            icon('thread'),
            h('bdi', thread.title || 'Open thread'),
          ),
      ),
      why && h(Why, { place, message }),
    ),
  );
}
