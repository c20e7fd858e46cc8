// Puts the server's answer to `explain` into words.
import { api } from '../core/api.js';
import { handleOf } from '../core/directory.js';
import { useLoad } from '../core/load.js';
import { h } from '../core/view.js';
import { withCodes } from '../ui/parts.js';

const TYPING_PAUSE_MS = 200;

export const OUTCOMES = {
  none: { word: 'no answer' },
  reject: { word: 'rejected', tone: 'bad' },
  invoke: { word: 'answers', tone: 'good', answers: true },
  followup: { word: 'follow-up', tone: 'good', answers: true },
};

export const isCommand = (problem) => problem.errors?.some(({ code }) => code === 'is_command');

/** What a dispatch means for a message in that thread, as a clause. */
export function forecast(dispatch, threadId) {
  const agent = handleOf(dispatch.agent_id);
  if (dispatch.outcome === 'followup') return `${agent} will get this as a follow-up`;
  if (dispatch.outcome !== 'invoke') return 'No agent will answer';
  return `${agent} will answer ${dispatch.thread_id === threadId ? 'here' : 'in a new thread'}`;
}

/** What sending this text would do. It asks again when `changes` does. */
export function Forecast({ threadId, text, changes }) {
  const { value, error } = useLoad(
    () => api.post(`/threads/${threadId}/explain`, { content_md: text }),
    [text, ...changes],
    TYPING_PAUSE_MS,
  );
  if (error && isCommand(error))
    return h('p.accent', h('strong', 'This goes out as a command,'), ' never as a message.');
  if (error) return h('p.bad', error.message);
  if (!value) return null;
  const { tone, answers } = OUTCOMES[value.outcome];
  return h(
    'p',
    { class: tone },
    h('strong', `${forecast(value, threadId)}.`),
    !answers && [' ', withCodes(value.explanation)],
  );
}
