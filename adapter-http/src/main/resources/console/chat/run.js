// A run in its thread: its state, the agent's draft while it grows, and how it ended.
import { api } from '../core/api.js';
import { directory } from '../core/directory.js';
import { useEvents } from '../core/gateway.js';
import { useLoad } from '../core/load.js';
import { h, useState } from '../core/view.js';
import { Markdown } from '../ui/markdown.js';
import { action } from '../ui/notices.js';
import { avatar, inWords } from '../ui/parts.js';

const AT_WORK = { queued: 'has not started yet', running: 'is working', waiting_input: 'waits for your answer' };
const ENDED = { completed: 'finished', failed: 'failed', cancelled: 'was stopped' };

/** One sentence on where a run stands, after its agent's name. */
export function runStatus({ state, state_reason: reason, reply_count: replies, cancel_requested: stopping }) {
  if (state in AT_WORK) return stopping ? 'is stopping' : AT_WORK[state];
  return `${ENDED[state]}${replies ? '' : ' without a reply'}${reason ? `: ${inWords(reason)}` : ''}`;
}

export function RunCard({ place, anchor: { run_id: id, author: agent } }) {
  const load = useLoad(() => api.get(`/runs/${id}`), []);
  const [pushed, setPushed] = useState();
  const [draft, setDraft] = useState('');
  useEvents(({ type, payload }) => {
    if (payload.run?.id === id) setPushed(payload.run);
    if (type === 'run.progress' && payload.run_id === id) setDraft(payload.content_md);
    if (type === 'message.created' && payload.message.run_id === id && payload.message.author.id === agent.id)
      setDraft('');
  });
  const run = pushed && !(load.value?.version > pushed.version) ? pushed : load.value;
  const name = h('bdi.author', agent.display_name);

  if (!run)
    return load.error && h('p.run-end', 'A run of ', name, ' did not load. ', action('Try again', load.retry, 'quiet'));
  if (run.state in ENDED) {
    const spoke = run.state === 'completed' && run.reply_count > 0;
    return !spoke && h('p.run-end', { class: run.state }, name, ` ${runStatus(run)}.`);
  }
  const mayStop = !run.cancel_requested && (place.manage || run.triggered_by.id === directory.get().me.id);
  return h(
    'article.message.run',
    avatar(agent),
    h(
      'div.body',
      h(
        'header',
        name,
        h('span.muted', runStatus(run)),
        run.state === 'running' && h('span.spinner'),
        mayStop && action('Stop', async () => setPushed(await api.post(`/runs/${id}/cancel`)), 'stop'),
      ),
      // Read aloud, a draft would repeat with every word.
      draft && h('div.draft', { 'aria-live': 'off' }, h(Markdown, { text: draft })),
      run.state === 'queued' && h('p.hint.late', 'If this lasts, the agent is busy or its program is not connected.'),
    ),
  );
}
