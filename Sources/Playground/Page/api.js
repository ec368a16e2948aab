import { byId } from './dom.js';

/** @typedef {import('./types.js').Workspace} Workspace */
/** @typedef {import('./types.js').Query} Query */
/** @typedef {import('./types.js').Message} Message */

/** A request that the server has refused. */
export class Problem extends Error {
  /** @param {{title?: string, detail?: string, diagnostics?: Message[], missing?: object}} body */
  constructor(body) {
    super(body.detail ?? body.title);
    this.diagnostics = body.diagnostics ?? [];
    this.hasUnknownNames = body.missing !== undefined;
  }
}

/**
 * What to tell the user of anything that a request threw.
 * @param {unknown} error
 * @returns {Message[]}
 */
export function messagesOf(error) {
  if (error instanceof Problem && error.diagnostics.length > 0) return error.diagnostics;
  const message = error instanceof Error ? error.message : String(error);
  return [{ severity: 'error', message: error instanceof TypeError ? `The server does not answer: ${message}` : message }];
}

export function hasToken() {
  return sessionStorage.getItem('token') !== null;
}

/** @returns {Promise<boolean>} Whether the user gave one. */
function askForToken() {
  const dialog = byId('sign-in', HTMLDialogElement);
  const input = byId('token', HTMLInputElement);
  if (!dialog.open) {
    input.value = '';
    dialog.showModal();
  }
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      const isGiven = input.checkValidity();
      if (isGiven) sessionStorage.setItem('token', input.value);
      resolve(isGiven);
    }, { once: true });
  });
}

/**
 * Fetches from this server, with the token if it wants one. Throws a `Problem` for a refusal.
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
export async function request(url, options = {}) {
  const headers = new Headers();
  if (hasToken()) headers.set('Authorization', `Bearer ${sessionStorage.getItem('token')}`);
  const response = await fetch(url, { cache: 'no-cache', ...options, headers });
  if (response.ok) return response;
  if (response.status === 401 && await askForToken()) return request(url, options);
  throw new Problem(await response.json().catch(() => ({ title: `The server answered ${response.status}` })));
}

/**
 * @param {string} route
 * @param {string | undefined} hosted
 * @param {Query} query
 */
export function routeURL(route, hosted, query = {}) {
  const suffix = hosted ? `/${hosted.split('/').map(encodeURIComponent).join('/')}` : '';
  const url = new URL(`v1/${route}${suffix}`, document.baseURI);
  url.search = String(new URLSearchParams(query));
  return url.href;
}

/**
 * The layout, and the other files that have something in them.
 * @param {Workspace} workspace
 */
export function sourcesToSend(workspace) {
  return workspace.sources.filter(({ field, text }) => field === 'source' || text.trim() !== '');
}

/**
 * Sends a workspace to a route, as a form, so that diagnostics name its files.
 * @param {string} route
 * @param {Workspace} workspace
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export function send(route, workspace, query, signal) {
  const { project, sources } = workspace;
  if (project) {
    project.keep(sources);
    const address = routeURL(route, undefined, { ...query, entry: sources[0].name });
    return request(address, { method: 'POST', body: project.archive(), signal });
  }
  const url = routeURL(route, workspace.hosted, query);
  if (workspace.hosted) return request(url, { signal });
  const body = new FormData();
  for (const { field, name, text } of sourcesToSend(workspace)) body.append(field, new Blob([text]), name);
  return request(url, { method: 'POST', body, signal });
}

/**
 * Wraps a job so that each start cancels the run before it.
 * @param {(signal: AbortSignal) => Promise<void>} job
 * @param {(error: unknown) => void} onError
 */
export function latestOnly(job, onError) {
  let running = new AbortController();
  return () => {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    job(signal).catch((error) => signal.aborted || onError(error));
  };
}
