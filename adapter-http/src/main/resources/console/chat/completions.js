// What could be typed at the cursor: handles from the directory, and the server's and the agent's words for a command.
import { api } from '../core/api.js';
import { activeOf } from '../core/directory.js';
import { useLoad } from '../core/load.js';

const TYPING_PAUSE_MS = 60;
const MOST_HANDLES = 8;
const NONE = { start: 0, items: [] };

// The API counts code points, and JavaScript counts UTF-16 units.
const toPoints = (text, units) => [...text.slice(0, units)].length;
export const toUnits = (text, points) => [...text].slice(0, points).join('').length;

/** `items`, each with a `text` to put from `start` to the cursor. `fresh` is false while they are for an older text. */
export function useCompletions(channelId, threadId, text, cursor) {
  const before = text.slice(0, cursor);
  const line = useLoad(
    (wanted) => (before.includes('/') ? ofCommand(channelId, threadId, text, cursor, wanted) : NONE),
    [text, cursor],
    TYPING_PAUSE_MS);
  const handles = ofHandles(before);
  if (handles.items.length || !before.includes('/') || line.error) return { ...handles, fresh: true };
  return { ...(line.value ?? NONE), fresh: line.fresh };
}

function ofHandles(before) {
  const typed = /(?<![\w/])@([\w.-]*)$/.exec(before);
  if (!typed) return NONE;
  const prefix = typed[1].toLowerCase();
  const items = [...activeOf('agent'), ...activeOf('user')]
    .filter((one) => one.handle.startsWith(prefix) || one.display_name.toLowerCase().startsWith(prefix))
    .slice(0, MOST_HANDLES)
    .map((one) => ({ text: `@${one.handle}`, description: one.display_name, agent: one.kind === 'agent' }));
  return { start: typed.index, items };
}

async function ofCommand(channelId, threadId, text, cursor, wanted) {
  const found = await api.post(`/channels/${channelId}/command-lines/suggestions`,
    { text, cursor: toPoints(text, cursor), thread_id: threadId });
  const start = toUnits(text, found.start);
  if (!found.autocomplete || !wanted()) return { start, items: found.items };
  // Whoever may not ask the agent still gets the registered choices.
  const { choices } = await api.post(`/channels/${channelId}/commands/${found.command_id}/autocomplete`, found.autocomplete)
    .catch(() => ({ choices: [] }));
  const offered = choices.map(({ name, value }) => ({ text: quoted(value), description: name, agent: true }));
  const known = new Set(found.items.map((item) => item.text));
  return { start, items: [...found.items, ...offered.filter((item) => !known.has(item.text))], optional: true };
}

const quoted = (value) => (/^[\w.-]+$/.test(value) ? value : `"${value.replaceAll('"', '""')}"`);
