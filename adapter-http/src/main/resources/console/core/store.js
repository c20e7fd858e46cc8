// State that several components share.
import { useLayoutEffect, useState } from './view.js';

export function store(value) {
  const listeners = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      [...listeners].forEach((listener) => listener(value));
    },
    /** Returns the function that stops listening. */
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The store's value. The component renders again when it changes. */
export function useStore(source) {
  const [, show] = useState(source.get());
  useLayoutEffect(() => source.listen(show), [source]);
  return source.get();
}
