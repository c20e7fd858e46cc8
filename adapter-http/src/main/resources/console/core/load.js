// Hooks that load from the API. Each gives `error` and `retry`, and loads again after a reconnect.
import { api } from './api.js';
import { connection, useEvents } from './gateway.js';
import { useStore } from './store.js';
import { useEffect, useRef, useState } from './view.js';

/**
 * The `value` of an asynchronous function. While the next one loads, the last stays and `fresh` is false.
 * `delay` waits that many milliseconds for `deps` to rest.
 */
export function useLoad(load, deps, delay = 0) {
  const { epoch } = useStore(connection);
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState({});
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const value = await load();
        if (wanted) setState({ value, deps });
      } catch (error) {
        if (wanted) setState((last) => ({ value: last.value, error, deps }));
      }
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...deps, epoch, attempt]);
  const fresh = !!state.deps?.every((dep, i) => dep === deps[i]);
  return { value: state.value, error: state.error, fresh, retry: () => setAttempt((n) => n + 1) };
}

/** A paged list as `value`, with `more` unless it is complete. `deps` names what else makes it load again. */
export function usePages(path, query = {}, deps = []) {
  const page = (cursor) => api.get(path, { limit: 50, ...query, cursor });
  const first = useLoad(() => page(), [path, JSON.stringify(query), ...deps]);
  const [longer, setLonger] = useState();
  const shown = longer && longer.first === first.value ? longer : first.value;
  async function more() {
    const next = await page(shown.next_cursor);
    setLonger({ ...next, items: [...shown.items, ...next.items], first: first.value });
  }
  return { ...first, value: shown?.items, more: shown?.next_cursor && more };
}

/**
 * A paged list that events keep current, newest first. `pick` gives an event's item if it belongs to the list, and
 * `put` adds one by hand. Of two copies the higher version counts, so their order of arrival does not matter.
 */
export function useLivePages(path, query, pick, newestFirst) {
  const pages = usePages(path, query);
  const pushed = useRef(new Map()).current;
  const [, show] = useState();
  const keep = (items, item) => (items.get(item.id)?.version >= item.version ? items : items.set(item.id, item));
  const put = (item) => {
    keep(pushed, item);
    show(item);
  };
  useEvents((event) => {
    const item = pick(event);
    if (item) put(item);
  });
  if (!pages.value) return { ...pages, put };
  // A change to an item beyond the loaded pages must not show it out of turn.
  const edge = pages.more && pages.value.at(-1);
  const inRange = [...pushed.values()].filter((item) => !edge || newestFirst(item, edge) <= 0);
  return { ...pages, put, value: [...[...pages.value, ...inRange].reduce(keep, new Map()).values()].sort(newestFirst) };
}
