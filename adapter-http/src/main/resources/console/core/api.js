// Calls of the HTTP API. A refusal is thrown as a Problem.
import { store } from './store.js';

/** The session of this tab. */
export const token = store(sessionStorage.getItem('token'));
token.listen((value) => (value ? sessionStorage.setItem('token', value) : sessionStorage.removeItem('token')));

/** The root of this Beckon, which a proxy may have put below a path. */
export const root = new URL('.', location.href);

export class Problem extends Error {
  constructor(body) {
    super(body.errors?.[0]?.detail ?? body.detail ?? body.title);
    Object.assign(this, { errors: [] }, body);
  }
}

let stepUp;

/** Sets what asks for the password again. It resolves to true if the refused call should be repeated. */
export function onStepUp(ask) {
  stepUp = ask;
}

async function call(method, path, body, headers) {
  const sent = token.get();
  const response = await fetch(new URL(`api/v1${path}`, root), {
    method,
    headers: {
      ...(sent && { Authorization: `Bearer ${sent}` }),
      ...(body && { 'Content-Type': 'application/json' }),
      ...headers,
    },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Problem({ detail: 'Beckon cannot be reached.' });
  });
  if (response.ok) return response.status === 204 ? {} : response.json();
  const problem = new Problem(await response.json().catch(() => ({ detail: `The answer was ${response.status}.` })));
  if (problem.code === 'step_up_required' && path !== '/auth/step-up' && (await stepUp())) {
    return call(method, path, body, headers);
  }
  if (problem.code === 'unauthenticated' && sent && sent === token.get()) token.set(null);
  throw problem;
}

export const api = {
  get(path, query = {}) {
    const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
    return call('GET', given.size ? `${path}?${given}` : path);
  },
  post: (path, body, headers) => call('POST', path, body, headers),
  put: (path, body, headers) => call('PUT', path, body, headers),
  patch: (path, body) => call('PATCH', path, body),
  delete: (path) => call('DELETE', path),
  /** The items of all pages of a list. */
  async all(path, cursor) {
    const page = await api.get(path, { limit: 1000, cursor });
    return page.next_cursor ? [...page.items, ...(await api.all(path, page.next_cursor))] : page.items;
  },
};

/** A name that makes a repeated request safe. `crypto.randomUUID` is missing on plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
