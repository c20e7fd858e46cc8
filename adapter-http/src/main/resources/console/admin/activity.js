// Recent runs, and why messages were rejected.
import { api } from '../core/api.js';
import { directory, handleOf } from '../core/directory.js';
import { useLivePages, useLoad } from '../core/load.js';
import { go, links } from '../core/route.js';
import { h, useState } from '../core/view.js';
import { Field } from '../ui/field.js';
import { action } from '../ui/notices.js';
import { Section } from '../ui/page.js';
import { badge, inWords, time } from '../ui/parts.js';
import { loaded } from '../ui/states.js';
import { pagedTable, table } from '../ui/table.js';

const HOUR_MS = 3_600_000;
const TONES = {
  queued: 'warn',
  running: 'accent',
  waiting_input: 'warn',
  completed: 'good',
  failed: 'bad',
  cancelled: '',
};

export const Activity = () => [h(Rejections), h(Runs)];

function Rejections() {
  const [hours, setHours] = useState('24');
  const counts = useLoad(
    () => api.get('/rejections', { since: new Date(Date.now() - hours * HOUR_MS).toISOString() }),
    [hours],
  );
  const show = async (id) => go(links.thread((await api.get(`/threads/${id}`)).channel_id, id));
  const options = [
    ['1', 'The last hour'],
    ['24', 'The last day'],
    ['168', 'The last week'],
  ];
  return h(
    Section,
    {
      title: 'Rejections',
      about: 'Messages that asked for an agent and got none.',
      actions: h(Field, { label: 'Period', options, value: hours, onValue: setHours }),
    },
    loaded(counts, ({ items }) =>
      table(
        items,
        {
          Reason: ({ reason }) => h('code', reason),
          Count: ({ count }) =>
            h(
              'span.row',
              h('progress', { value: count, max: Math.max(...items.map((item) => item.count)), 'aria-hidden': true }),
              count,
            ),
          Latest: (item) => time(item.last_at),
          Actions: (item) => action('Open the thread', () => show(item.last_thread_id)),
        },
        'No message was rejected in this period.',
      ),
    ),
  );
}

function Runs() {
  const [state, setState] = useState('');
  const runs = useLivePages(
    '/runs',
    { state },
    ({ payload }) => payload.run,
    (a, b) => Date.parse(b.created_at) - Date.parse(a.created_at),
  );
  const options = [['', 'All'], ...Object.keys(TONES).map((name) => [name, inWords(name)])];
  return h(
    Section,
    {
      title: 'Runs',
      about: 'Newest first.',
      actions: h(Field, { label: 'State', options, value: state, onValue: setState }),
    },
    pagedTable(
      { ...runs, value: runs.value?.filter((run) => !state || run.state === state) },
      {
        Started: (run) => time(run.created_at),
        Agent: (run) => `@${handleOf(run.agent_id)}`,
        'Asked by': (run) => `@${run.triggered_by.handle}`,
        In: (run) =>
          h(
            'a',
            { href: links.thread(run.channel_id, run.thread_id) },
            directory.get().channels.get(run.channel_id)?.name ?? 'thread',
          ),
        State: (run) => [badge(inWords(run.state), TONES[run.state]), run.state_reason && h('code', run.state_reason)],
        Replies: (run) => run.reply_count,
      },
      'No runs.',
    ),
  );
}
