/** @import {Reply, Request, View} from './types.js' */

const TIMEOUT_MS = 8000;
const LONGEST_WAIT_MS = 4000;

/**
 * Retries until the server answers.
 * @param {string} path
 * @param {{body?: object, tag?: string, key?: string, trouble: (message: string) => void}} options
 * @returns {Promise<{status: number, tag: string, data: any}>}
 */
export async function call(path, { body, tag, key, trouble }) {
  const headers = new Headers(body ? { 'Content-Type': 'application/json' } : {});
  if (tag) headers.set('If-Match', tag);
  if (key) headers.set('Authorization', `Bearer ${key}`);
  for (let wait = 300; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    let message = 'Connection lost.';
    try {
      const response = await fetch(path, {
        method: body ? 'POST' : 'GET',
        headers,
        body: body && JSON.stringify(body),
        cache: 'no-store',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const data = await response.json();
      if (response.status < 500 && response.status !== 408) {
        trouble('');
        return { status: response.status, tag: response.headers.get('ETag') ?? '', data };
      }
      message = data.error.message;
    } catch {
      // A cut or garbled reply is as good as none.
    }
    trouble(`${message} Trying again…`);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * Returns a `send` that plays requests in order. A retry keeps its ETag, so none lands twice.
 * @param {{id: string, tag: string, view: View}} game
 * @param {{trouble: (message: string) => void, show: (view: View, reply: Reply) => void, gone: () => void}} page
 */
export function connect({ id, tag, view }, { trouble, show, gone }) {
  let queue = Promise.resolve();

  /** @param {Request} request */
  async function play(request) {
    // Keys typed ahead of a round's end were not meant for what follows it.
    if (request.round !== view.round || view.phase === 'finished') return;
    if (view.phase === 'round_over' && !view.actions.includes(request.action)) return;
    const reply = await call(`/api/games/${encodeURIComponent(id)}/actions`, { body: request, tag, trouble });
    if (reply.status === 404) return gone();
    tag = reply.tag || tag;
    view = reply.data.view ?? view;
    show(view, reply.status === 412 ? {} : reply.data);
  }

  return (/** @type {Request} */ request) => {
    queue = queue.then(() => play(request)).catch(reportError);
  };
}
