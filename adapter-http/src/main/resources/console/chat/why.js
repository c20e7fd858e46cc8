// Why an agent answered a message or did not. The server decided; this only names its steps.
import { api } from '../core/api.js';
import { handleOf } from '../core/directory.js';
import { useLoad } from '../core/load.js';
import { h, useLayoutEffect, useRef } from '../core/view.js';
import { icon } from '../ui/icon.js';
import { badge, withCodes } from '../ui/parts.js';
import { forecast, OUTCOMES } from './forecast.js';

const STEPS = [
  ['origin', 'Did a person write it?'],
  ['direct_message', 'Is it in a channel, not a direct message?'],
  ['mentions', 'Is it meant for one agent that may answer here?'],
  ['trigger_right', 'May its author start agents?'],
  ['voice', 'Is it text, or voice that can be transcribed?'],
  ['active_run', 'Is the thread free of other work?'],
  ['invoke_check', 'May this person use this agent?'],
];

export function Why({ place, message }) {
  const { step, outcome, explanation } = message.dispatch;
  const deciding = STEPS.findIndex(([name]) => name === step);
  const { word, tone, answers } = OUTCOMES[outcome];
  const askable = !answers && message.origin === 'human' && !message.redacted && !place.closed;
  const panel = useRef();
  useLayoutEffect(() => {
    panel.current.scrollIntoView({ block: 'nearest' });
  }, []);
  return h(
    'div.why',
    { class: tone, ref: panel },
    h('p.verdict', withCodes(explanation)),
    h(
      'table',
      { 'aria-label': 'The decision, step by step' },
      h(
        'tbody',
        STEPS.map(([name, question], i) => {
          const state = ['passed', 'deciding', 'skipped'][Math.sign(i - deciding) + 1];
          return h(
            'tr',
            { class: state, 'aria-current': state === 'deciding' && 'step', 'data-step': name },
            h('td', state !== 'skipped' && icon(state === 'passed' ? 'check' : 'arrow')),
            h('th', { scope: 'row' }, question),
            h(
              'td',
              state === 'deciding' ? badge(word, tone) : h('span.unseen', state === 'passed' ? 'yes' : 'not reached'),
            ),
          );
        }),
      ),
    ),
    askable && h(Advice, { place, message }),
  );
}

/** The same text, asked again for the reader and for the channel as it is now. */
function Advice({ place, message: { thread_id: threadId, content_md: text, kind } }) {
  const { value, error } = useLoad(
    () => api.post(`/threads/${threadId}/explain`, { content_md: text, kind }),
    [place.channel],
  );
  const part = (agent, content) => h('div.advice', h('strong', 'What would make ', agent, ' answer you'), content);
  if (!value) return part('an agent', h('p.muted', error?.message ?? 'Asking…'));
  if (!value.suggestions) {
    return part(
      'an agent',
      h(
        'p',
        OUTCOMES[value.outcome].answers
          ? `If you send this text now, ${forecast(value, threadId)}.`
          : 'No mention, switch or grant would do it here.',
      ),
    );
  }
  return [...Map.groupBy(value.suggestions, (advice) => advice.agent_id)].map(([id, list]) =>
    part(
      h('span.mention', `@${handleOf(id)}`),
      h(
        'ul',
        list.map((advice) => h('li', withCodes(advice.explanation))),
      ),
    ),
  );
}
