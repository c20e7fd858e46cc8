// The socket that pushes events. Nothing is caught up on: each new socket raises `epoch`, and what is shown loads again.
import { root, token } from './api.js';
import { store } from './store.js';
import { useLayoutEffect, useRef } from './view.js';

const CREDENTIAL_ENDED = [4004, 4012];
const LONGEST_PAUSE_MS = 10_000;

export const connection = store({ epoch: 0, lost: false });
const events = store();

/** Stays connected until the returned function is called. */
export function connect() {
  let socket;
  let timer;
  let failures = 0;
  function open() {
    socket = new WebSocket(new URL('api/v1/gateway', root).href.replace(/^http/, 'ws'));
    socket.onopen = () => socket.send(JSON.stringify({ op: 'identify', d: { token: token.get() } }));
    socket.onmessage = ({ data }) => {
      const { op, d } = JSON.parse(data);
      if (op === 'dispatch') events.set(d);
      if (op === 'ready') {
        failures = 0;
        connection.set({ epoch: connection.get().epoch + 1, lost: false });
      }
    };
    socket.onclose = ({ code }) => {
      if (CREDENTIAL_ENDED.includes(code)) return token.set(null);
      connection.set({ ...connection.get(), lost: true });
      timer = setTimeout(open, Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures++) * (1 + Math.random() / 2));
    };
  }
  open();
  return () => {
    clearTimeout(timer);
    socket.onclose = null;
    socket.close();
    connection.set({ epoch: 0, lost: false });
  };
}

/** Calls the handler with each event, while the component is shown. */
export function useEvents(handler) {
  const latest = useRef();
  latest.current = handler;
  useLayoutEffect(() => events.listen((event) => latest.current(event)), []);
}
