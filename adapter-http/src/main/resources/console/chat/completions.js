// What could be typed at the cursor: handles from the directory, and the server's and the agent's words for a command.
import { api } from '../core/api.js';
import { activeOf } from '../core/directory.js';
import { useLoad } from '../core/load.js';

const SERVER_PAUSE_MS = 60;
const AGENT_PAUSE_MS = 250;
const MOST_HANDLES = 8;

// The API counts code points, and JavaScript counts UTF-16 units.
const toPoints = (text, units) => [...text.slice(0, units)].length;
export const toUnits = (text, points) => [...text].slice(0, points).join('').length;

/**
 * `items`, each with a `text` to put from `start` to the cursor. `fresh` is false while they are for an older text, and
 * `optional` is true where any other value would do as well.
 */
export function useCompletions(channelId, threadId, text, cursor) {
  const before = text.slice(0, cursor);
  const slashed = before.includes('/');
  const line = useLoad(
    () =>
      slashed &&
      api.post(`/channels/${channelId}/command-lines/suggestions`, {
        text,
        cursor: toPoints(text, cursor),
        thread_id: threadId,
      }),
    [text, cursor],
    SERVER_PAUSE_MS,
  );
  const question = line.fresh && line.value?.autocomplete;
  const asked = useLoad(
    () => question && api.post(`/channels/${channelId}/commands/${line.value.command_id}/autocomplete`, question),
    [question],
    AGENT_PAUSE_MS,
  );

  const handles = ofHandles(before);
  if (handles.items.length || !slashed || !line.value || line.error) return { ...handles, fresh: true };
  const { start, items } = line.value;
  // The agent may be slow or refuse, so its choices join the registered ones when they come.
  const offered = ((asked.fresh && !asked.error && asked.value?.choices) || [])
    .map(({ name, value }) => ({ text: quoted(value), description: name, agent: true }))
    .filter((choice) => !items.some((item) => item.text === choice.text));
  return { start: toUnits(text, start), items: [...items, ...offered], fresh: line.fresh, optional: !!question };
}

function ofHandles(before) {
  const typed = /(?<![\w/])@([\w.-]*)$/.exec(before);
  if (!typed) return { start: 0, items: [] };
  const prefix = typed[1].toLowerCase();
  const items = [...activeOf('agent'), ...activeOf('user')]
    .filter((one) => one.handle.startsWith(prefix) || one.display_name.toLowerCase().startsWith(prefix))
    .slice(0, MOST_HANDLES)
    .map((one) => ({ text: `@${one.handle}`, description: one.display_name, agent: one.kind === 'agent' }));
  return { start: typed.index, items };
}

const quoted = (value) => (/^[\w.-]+$/.test(value) ? value : `"${value.replaceAll('"', '""')}"`);
