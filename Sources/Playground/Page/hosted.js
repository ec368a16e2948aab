import { Problem, request, routeURL } from './api.js';
import { textOf } from './workspaces.js';

/** @typedef {import('./types.js').Source} Source */

/** How long to wait before a broken stream is opened again, in milliseconds. */
const retryDelay = 2000;

/**
 * The layouts of a mount, each as `mount/path`. A remote mount has none to list.
 * @param {string} mount
 * @returns {Promise<string[]>}
 */
async function layoutsOf(mount) {
  const list = await request(routeURL('layouts', mount)).then((answer) => answer.json(), () => ({ layouts: [] }));
  return list.layouts.map((/** @type {string} */ path) => `${mount}/${path}`);
}

/**
 * The layouts of every mount, each as `mount/path`.
 * @returns {Promise<string[]>}
 */
export async function hostedLayouts() {
  const { mounts } = await (await request('v1/layouts')).json();
  return (await Promise.all(mounts.map(layoutsOf))).flat();
}

/**
 * A hosted layout's source, and those of some other files of its mount.
 * @param {string} hosted `mount/path`.
 * @param {AbortSignal} signal
 * @param {Iterable<string>} others
 * @returns {Promise<Source[]>}
 */
export async function hostedSources(hosted, signal, others = []) {
  const [mount, ...path] = hosted.split('/');
  const [layout, ...rest] = await Promise.allSettled([...new Set([path.join('/'), ...others])].map(async (name, index) => {
    const answer = await request(routeURL('layouts', `${mount}/${name}`), { signal });
    return { name, field: index === 0 ? 'source' : 'files', text: await textOf(await answer.blob()) };
  }));
  signal.throwIfAborted();
  if (layout.status === 'rejected') throw layout.reason;
  return [layout, ...rest].flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

/**
 * The data of each server-sent event. `EventSource` would do, but it cannot send a token.
 * @param {Response} response
 */
async function* eventsOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines.filter((line) => line.startsWith('data:')).map((line) => line.slice('data:'.length));
  }
}

/**
 * Reports a hosted layout's sources after each change, until the signal ends it.
 * @param {string} hosted
 * @param {import('./types.js').Query} query
 * @param {AbortSignal} signal
 * @param {(status: string) => void} onStatus
 * @param {(sources: Source[]) => void} onChange
 */
export async function follow(hosted, query, signal, onStatus, onChange) {
  /** The files that any frame tree or problem has had a position in. */
  const files = new Set();
  const url = routeURL('watch', hosted, { ...query, explain: 'true' });
  while (!signal.aborted) {
    try {
      for await (const data of eventsOf(await request(url, { signal }))) {
        JSON.parse(data, (_, value) => {
          if (value?.line && value.file) files.add(value.file);
          return value;
        });
        onChange(await hostedSources(hosted, signal, files));
        onStatus('Following the files. Edit them where they are.');
      }
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Problem || error instanceof TypeError)) throw error;
      onStatus(`Trying again: ${error.message}`);
    }
    await new Promise((resolve) => { setTimeout(resolve, retryDelay); });
  }
}
