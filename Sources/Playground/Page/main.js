import { Problem, latestOnly, messagesOf, request, send } from './api.js';
import { curlCommand } from './curl.js';
import { Documents } from './documents.js';
import { byId, element, fill } from './dom.js';
import { environment, offerScenes, setUpEnvironment } from './environment.js';
import { follow, hostedLayouts, hostedSources } from './hosted.js';
import { inspect } from './inspector.js';
import { messageItems } from './messages.js';
import { setUpOutputs } from './outputs.js';
import { Project, scenesOf } from './project.js';
import { Views } from './views.js';
import { examples, hasDraft, keepDraft, loadWorkspace, makeWorkspace, textOf } from './workspaces.js';

/** How long typing must pause before the layout is sent, in milliseconds. */
const typingPause = 120;
/** The key of the files that the user has opened. An example's is its name, and a hosted layout's starts with `/`. */
const ownFiles = 'files';
/** The start of the key of a file in the folder that the user has opened. */
const inProject = 'project/';

const picker = byId('layout', HTMLSelectElement);
const errors = byId('errors', HTMLElement);
const revert = byId('revert', HTMLButtonElement);
const outline = byId('outline', HTMLInputElement);
const chooser = byId('files', HTMLInputElement);
const folderChooser = byId('project', HTMLInputElement);
const projectFiles = element('optgroup', { label: 'Your project' });

/** @type {import('./types.js').Catalog} */
let catalog;
/** @type {Documents} */
let documents;
/** @type {(() => void) | undefined} */
let updateOutputs;
/** @type {import('./types.js').Workspace | undefined} The user's own files. */
let opened;
/** @type {Project | undefined} */
let project;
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
  const fields = query();
  const frames = await (await send('frames', workspace, { ...fields, explain: 'true' }, signal)).json();
  // Without a height, a cell would be drawn at its own size, and no longer lie under its frames.
  const picture = { ...fields, height: String(frames.viewport.height), findings: String(outline.checked) };
  const svg = await (await send('preview', workspace, picture, signal)).blob();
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
  if (documents.workspace.project) return;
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

/**
 * @param {string} name A layout's key.
 * @param {AbortSignal} signal
 * @returns {Promise<import('./types.js').Workspace>}
 */
async function workspaceOf(name, signal) {
  if (name.startsWith('/')) return { hosted: name.slice(1), sources: await hostedSources(name.slice(1), signal) };
  if (project && name.startsWith(inProject)) {
    return { project, sources: [await project.source(name.slice(inProject.length), 'source')] };
  }
  return (name === ownFiles && opened) || loadWorkspace(name);
}

/** Opens what the address names. */
const open = latestOnly(async (signal) => {
  const wanted = new URLSearchParams(location.hash.slice(1)).get('layout') ?? '';
  const isInProject = wanted.startsWith(inProject) && project?.files.has(wanted.slice(inProject.length));
  const isOwn = wanted === ownFiles && (opened || hasDraft(wanted));
  const next = wanted.startsWith('/') || examples.has(wanted) || isOwn || isInProject ? wanted : 'Login';
  const workspace = await workspaceOf(next, signal);
  if (signal.aborted) return;
  [key, assumes] = [next, false];
  if (![...picker.options].some(({ value }) => value === key)) picker.add(new Option(key === ownFiles ? 'Your files' : key, key));
  picker.value = key;
  views.clear();
  inspect(undefined, documents, catalog);
  say('');
  offerScenes(scenesOf(workspace.sources[0]));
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

async function openProject() {
  const chosen = new Project([...folderChooser.files ?? []]);
  folderChooser.value = '';
  const layouts = await chosen.layouts();
  if (layouts.length === 0) throw new Error('This folder has no layout.');
  project = chosen;
  fill(projectFiles, layouts.map((path) => new Option(path, inProject + path)));
  picker.append(projectFiles);
  go(inProject + (layouts.find((path) => !path.endsWith('.swift')) ?? layouts[0]));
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
  folderChooser.addEventListener('change', () => openProject().catch(showErrors));
  byId('open-project', HTMLElement).addEventListener('click', () => folderChooser.click());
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
