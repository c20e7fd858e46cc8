// What someone has typed and not yet sent. It outlives a change of page and a session that ends, but not the tab.
import { directory } from './directory.js';
import { store, useStore } from './store.js';

const stores = new Map();

export function kept(name) {
  const key = `${directory.get().me.id} ${name}`;
  if (!stores.has(key)) stores.set(key, store(undefined));
  return stores.get(key);
}

export function useKept(name) {
  const value = kept(name);
  return [useStore(value), value.set];
}

export const forgetKept = () => stores.clear();

addEventListener('beforeunload', (event) => {
  if ([...stores.values()].some((value) => value.get())) event.preventDefault();
});
