import { request } from './api.js';

/** @typedef {import('./types.js').Workspace} Workspace */

/** Each example's title, and its files with the layout first. */
export const examples = new Map([
  ['Login', { title: 'Sign in · Layout XML', names: ['Login.xml'] }],
  ['Order', { title: 'Order · state', names: ['Order.xml', 'Order.state.json'] }],
  ['Settings', { title: 'Settings · templates', names: ['Settings.xml', 'SettingsRow.xml'] }],
  ['Profile', { title: 'Profile · stack views', names: ['Profile.xml'] }],
  ['Inbox', { title: 'Inbox · table data', names: ['Inbox.xml', 'Inbox.data.json'] }],
  ['Ticket', { title: 'Ticket · stylesheet', names: ['Ticket.xml', 'Ticket.less'] }],
  ['Timer', { title: 'Timer · HTLL', names: ['Timer.htll'] }],
  ['Contact', { title: 'Contact · Lima', names: ['Contact.swift'] }],
  ['Card', { title: 'Card · XIB', names: ['Card.xib'] }],
]);

/** @param {string} name */
function fieldOf(name) {
  if (/\.(less|css|style)$/i.test(name)) return 'stylesheet';
  if (!/\.json$/i.test(name)) return 'files';
  return /(?:^|\.)(data|strings|constants|views)\.json$/.exec(name)?.[1] ?? 'state';
}

/**
 * Sorts files by their names into a request's fields, and adds empty ones for a stylesheet and state.
 * @param {{name: string, text: string}[]} files The first that is a layout is the one laid out.
 * @returns {Workspace}
 */
export function makeWorkspace(files) {
  const sources = files.map(({ name, text }) => ({ name, field: fieldOf(name), text }));
  const layout = sources.find(({ field }) => field === 'files');
  if (!layout) throw new Error('None of these files is a layout.');
  layout.field = 'source';
  for (const [field, name] of [['stylesheet', 'style.less'], ['state', 'state.json']]) {
    if (!sources.some((source) => source.field === field)) sources.push({ name, field, text: '' });
  }
  return { sources: [layout, ...sources.filter((source) => source !== layout)] };
}

/**
 * A file's text, by its byte order mark, with the line ends that a text area has.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/\r\n?/g, '\n'));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * An example, or the user's own files, as this browser last had them.
 * @param {string} key
 * @returns {Promise<Workspace>}
 */
export async function loadWorkspace(key) {
  const draft = localStorage.getItem(`draft:${key}`);
  if (draft) return JSON.parse(draft);
  const names = examples.get(key)?.names ?? [];
  return makeWorkspace(await Promise.all(names.map(async (name) => (
    { name, text: await (await request(`playground/examples/${name}`)).text() }
  ))));
}

/** @param {string} key */
export function hasDraft(key) {
  return localStorage.getItem(`draft:${key}`) !== null;
}

/**
 * @param {string} key
 * @param {Workspace | null} workspace With `null`, the draft is dropped.
 * @returns {boolean} False if the browser has no room for it.
 */
export function keepDraft(key, workspace) {
  localStorage.removeItem(`draft:${key}`);
  try {
    if (workspace) localStorage.setItem(`draft:${key}`, JSON.stringify(workspace));
    return true;
  } catch {
    return false;
  }
}
