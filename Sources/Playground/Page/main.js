import { Problem, latestOnly, messagesOf, request, send } from './api.js';
import { curlCommand } from './curl.js';
import { Documents } from './documents.js';
import { byId, element, fill } from './dom.js';
import { environment, setUpEnvironment } from './environment.js';
import { follow, hostedLayouts, hostedSources } from './hosted.js';
import { inspect } from './inspector.js';
import { messageItems } from './messages.js';
import { setUpOutputs } from './outputs.js';
import { Views } from './views.js';
import { examples, hasDraft, keepDraft, loadWorkspace, makeWorkspace, textOf } from './workspaces.js';

/** How long typing must pause before the layout is sent, in milliseconds. */
const typingPause = 120;
/** The key of the files that the user has opened. An example's is its name, and a hosted layout's starts with `/`. */
const ownFiles = 'files';

const picker = byId('layout', HTMLSelectElement);
const errors = byId('errors', HTMLElement);
const revert = byId('revert', HTMLButtonElement);
const outline = byId('outline', HTMLInputElement);
const chooser = byId('files', HTMLInputElement);

/** @type {import('./types.js').Catalog} */
let catalog;
/** @type {Documents} */
let documents;
/** @type {(() => void) | undefined} */
let updateOutputs;
/** @type {import('./types.js').Workspace | undefined} The user's own files. */
let opened;
let key = '';
let assumes = false;
let pause = 0;

const views = new Views(({ node }, wantsEditor) => {
  inspect(node, documents, catalog);
  const editor = node.source && documents.reveal(node.source);
  if (wantsEditor) editor?.input.focus({ preventScroll: true });
});

function query() {
  return assumes ? { ...environment(), unknown: 'assume' } : environment();
}

/** @param {string} text */
function say(text) {
  byId('status', HTMLElement).textContent = text;
}

/**
 * Lays errors over the last good picture.
 * @param {unknown} error
 */
function showErrors(error) {
  const messages = messagesOf(error);
  const count = messages.filter(({ severity }) => severity === 'error').length;
  byId('errors-title', HTMLElement).textContent = count === 1 ? '1 error' : `${count} errors`;
  fill(byId('errors-list', HTMLElement), messageItems(messages, documents, documents?.texts));
  byId('assume', HTMLElement).hidden = assumes || !(error instanceof Problem && error.hasUnknownNames);
  documents?.markErrors(messages);
  errors.hidden = false;
}

const layOut = latestOnly(async (signal) => {
  const { workspace, texts } = documents;
  const [frames, svg] = await Promise.all([
    send('frames', workspace, { ...query(), explain: 'true' }, signal).then((answer) => answer.json()),
    send('preview', workspace, { ...query(), findings: String(outline.checked) }, signal).then((answer) => answer.blob()),
  ]);
  documents.laidOut = texts;
  documents.markErrors([]);
  errors.hidden = true;
  views.show(frames, svg);
  inspect(views.selected?.node, documents, catalog);
}, showErrors);

function refresh() {
  layOut();
  if (updateOutputs) updateOutputs();
  else updateOutputs = setUpOutputs(() => ({ documents, query: query() }));
}

function edited() {
  clearTimeout(pause);
  pause = setTimeout(refresh, typingPause);
  say(keepDraft(key, documents.workspace) ? '' : 'These files are too large to keep: a reload will lose them.');
  revert.hidden = !examples.has(key);
}

/** @param {import('./types.js').Workspace} workspace */
function show(workspace) {
  documents = new Documents(workspace, catalog, edited);
  revert.hidden = !(examples.has(key) && hasDraft(key));
  refresh();
}

/** Follows a hosted layout on the chosen screen, since a change to its files may show on no other. */
const watch = latestOnly(async (signal) => {
  const { hosted } = documents.workspace;
  if (!hosted) return;
  await follow(hosted, query(), signal, say, (sources) => {
    const names = (/** @type {{name: string}[]} */ list) => list.map(({ name }) => name).join('\n');
    if (names(sources) !== names(documents.workspace.sources)) return show({ hosted, sources });
    documents.editors.forEach((editor, index) => editor.reload(sources[index].text));
    refresh();
  });
}, showErrors);

function changedScreen() {
  if (!documents) return;
  refresh();
  watch();
}

/** Opens what the address names. */
const open = latestOnly(async (signal) => {
  const wanted = new URLSearchParams(location.hash.slice(1)).get('layout') ?? '';
  const isKnown = wanted.startsWith('/') || examples.has(wanted) || (wanted === ownFiles && (opened || hasDraft(wanted)));
  const next = isKnown ? wanted : 'Login';
  const workspace = next.startsWith('/') ? { hosted: next.slice(1), sources: await hostedSources(next.slice(1), signal) }
    : (next === ownFiles && opened) || await loadWorkspace(next);
  if (signal.aborted) return;
  [key, assumes] = [next, false];
  if (![...picker.options].some(({ value }) => value === key)) picker.add(new Option(key === ownFiles ? 'Your files' : key, key));
  picker.value = key;
  views.clear();
  inspect(undefined, documents, catalog);
  say('');
  show(workspace);
  watch();
}, showErrors);

/** @param {string} layout */
function go(layout) {
  history.pushState(null, '', `#${new URLSearchParams({ layout })}`.replaceAll('%2F', '/'));
  open();
}

/** @param {() => string} makeText */
async function copy(makeText) {
  try {
    const text = makeText();
    if (window.isSecureContext) await navigator.clipboard.writeText(text);
    else {
      // A page that is served over plain HTTP has only the older way.
      document.addEventListener('copy', (event) => {
        event.clipboardData?.setData('text/plain', text);
        event.preventDefault();
      }, { once: true });
      document.execCommand('copy');
    }
    say('Copied.');
  } catch (error) {
    say(`Nothing was copied: ${error instanceof Error ? error.message : error}`);
  }
}

async function openFiles() {
  const files = [...chooser.files ?? []];
  if (files.length === 0) return;
  opened = makeWorkspace(await Promise.all(files.map(async (file) => ({ name: file.name, text: await textOf(file) }))));
  chooser.value = '';
  keepDraft(ownFiles, opened);
  go(ownFiles);
}

async function start() {
  catalog = await (await request('v1/catalog')).json();
  setUpEnvironment(catalog, changedScreen);
  picker.append(element('optgroup', { label: 'Examples' }, ...[...examples].map(([name, { title }]) => new Option(title, name))));
  const hosted = (await hostedLayouts()).map((path) => new Option(path, `/${path}`));
  if (hosted.length > 0) picker.append(element('optgroup', { label: 'Hosted' }, ...hosted));
  if (hasDraft(ownFiles)) picker.add(new Option('Your files', ownFiles));

  window.addEventListener('popstate', open);
  picker.addEventListener('change', () => go(picker.value));
  outline.addEventListener('change', changedScreen);
  chooser.addEventListener('change', () => openFiles().catch(showErrors));
  byId('open', HTMLElement).addEventListener('click', () => chooser.click());
  byId('curl', HTMLElement).addEventListener('click', () => copy(() => curlCommand(documents.workspace, query())));
  byId('copy-code', HTMLElement).addEventListener('click', () => copy(() => byId('code', HTMLElement).textContent ?? ''));
  byId('assume', HTMLElement).addEventListener('click', () => {
    assumes = true;
    changedScreen();
  });
  revert.addEventListener('click', () => {
    keepDraft(key, null);
    picker.focus();
    open();
  });
  open();
}

start().catch(showErrors);
