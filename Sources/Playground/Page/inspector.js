import { newAttribute, valueAt } from './attributes.js';
import { propertiesOf } from './completions.js';
import { button, byId, element } from './dom.js';

/** @typedef {import('./documents.js').Documents} Documents */
/** @typedef {import('./types.js').FrameNode} FrameNode */
/** @typedef {import('./types.js').Position} Position */

/**
 * Shows a view's frame and properties. What a source spells out can be edited in place.
 * @param {FrameNode | undefined} node
 * @param {Documents} documents
 * @param {import('./types.js').Catalog} catalog
 */
export function inspect(node, documents, catalog) {
  const panel = byId('inspector', HTMLElement);
  if (!node) return panel.replaceChildren();
  const focused = panel.contains(document.activeElement) ? document.activeElement : null;
  const names = [...new Set([...Object.keys(node.origins ?? {}), ...Object.keys(node.properties ?? {})])];
  const frame = Object.entries(node.frame).map(([name, value]) => (
    element('div', {}, element('dt', {}, name), element('dd', {}, String(value)))
  ));
  panel.replaceChildren(
    element('div', { class: 'title' }, element('h3', {}, node.class),
      node.source ? link(node.source, `${node.source.file}:${node.source.line}`, documents) : ''),
    element('dl', { id: 'frame' }, ...frame),
    ...names.map((name) => row(name, node, documents)),
    adder(node, documents, catalog),
  );

  // A new layout must not take the caret, or what has been typed since, from under the user's hands.
  const successor = focused?.id ? document.getElementById(focused.id) : null;
  successor?.focus();
  if (focused instanceof HTMLInputElement && successor instanceof HTMLInputElement) {
    successor.value = focused.value;
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}

/**
 * @param {Position & {selector?: string}} position
 * @param {string} title
 * @param {Documents} documents
 */
function link(position, title, documents, id = 'source') {
  const place = `${position.file}, line ${position.line}${position.selector ? `, in ${position.selector}` : ''}`;
  const attributes = { id: `go-${id}`, class: 'link', title: place, 'aria-label': `Go to ${place}` };
  return button(attributes, () => documents.reveal(position)?.input.focus({ preventScroll: true }), title);
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function described(value) {
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return typeof value[0] === 'object' ? `${value.length} items` : value.join(', ');
  return Object.entries(value).map(([name, member]) => `${name} ${described(member)}`).join(', ');
}

/**
 * @param {string} name
 * @param {FrameNode} node
 * @param {Documents} documents
 */
function row(name, node, documents) {
  const origin = node.origins?.[name];
  const value = node.properties?.[name];
  const resolved = value === undefined ? '' : described(value);
  // One declaration may set several properties, as a corner radius also clips. It is edited under the last of them.
  const place = (/** @type {Position | undefined} */ at) => `${at?.file}:${at?.line}:${at?.column}`;
  const owner = Object.entries(node.origins ?? {}).filter(([, other]) => place(other) === place(origin)).pop()?.[0];
  const input = origin && owner === name && place(origin) !== place(node.source) ? field(name, origin, documents) : null;
  const result = element('span', { class: 'resolved' }, resolved || 'computed');
  result.hidden = input !== null && (resolved === '' || resolved === input.value);
  if (/^#[\da-f]{8}$/.test(resolved)) result.style.setProperty('--swatch', resolved);
  result.classList.toggle('colour', result.style.length > 0);
  return element('div', { class: 'property' },
    element('label', { for: `value-${name}`, title: name }, name), element('div', {}, input ?? '', result),
    origin ? link(origin, String(origin.line), documents, `to-${name}`) : '');
}

/**
 * @param {string} name
 * @param {Position} origin
 * @param {Documents} documents
 */
function field(name, origin, documents) {
  function find() {
    const place = documents.locate(origin);
    const written = place && valueAt(place.editor.source.text, place.offset, place.editor.language);
    return written && { ...written, editor: place.editor };
  }
  const found = find();
  if (!found) return null;
  const input = element('input', { id: `value-${name}`, value: found.value, spellcheck: 'false', autocomplete: 'off' });
  input.readOnly = found.editor.input.readOnly;

  function commit() {
    const written = input.isConnected && input.value !== input.defaultValue ? find() : null;
    if (!written) return;
    input.defaultValue = input.value;
    const focused = document.activeElement;
    documents.reveal(origin);
    written.editor.replace(written.start, written.end, written.encode(input.value));
    if (focused instanceof HTMLElement) focused.focus();
  }
  // By then the focus has arrived where it was going.
  input.addEventListener('blur', () => setTimeout(commit));
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') input.value = input.defaultValue;
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    commit();
  });
  return input;
}

/**
 * A form that gives an element of Layout XML one more attribute.
 * @param {FrameNode} node
 * @param {Documents} documents
 * @param {import('./types.js').Catalog} catalog
 */
function adder({ source, origins = {}, class: className }, documents, catalog) {
  if (!source?.file.endsWith('.xml') || documents.workspace.hosted) return '';
  const unset = [...propertiesOf(catalog, className).keys()].filter((name) => !(name in origins)).sort();
  const name = element('input', {
    id: 'new-name', list: 'unset', placeholder: 'attribute', 'aria-label': 'New attribute', required: '',
    pattern: '[A-Za-z_][\\w.]*',
  });
  const value = element('input', { id: 'new-value', placeholder: 'value', 'aria-label': 'Its value', required: '' });
  const form = element('form', { class: 'property', autocomplete: 'off' }, name, value,
    element('button', { class: 'link', 'aria-label': 'Add the attribute' }, 'Add'),
    element('datalist', { id: 'unset' }, ...unset.map((option) => new Option(option))));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const place = documents.locate(source);
    const edit = place && newAttribute(place.editor.source.text, place.offset, name.value, value.value);
    if (!edit) return;
    documents.reveal(source)?.replace(edit.at, edit.at, edit.text);
    form.reset();
    name.focus();
  });
  return form;
}
