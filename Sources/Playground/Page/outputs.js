import { latestOnly, messagesOf, send } from './api.js';
import { byId, element, fill, makeTabs } from './dom.js';
import { offerLocales } from './environment.js';
import { messageItems } from './messages.js';
import { coloured } from './syntax.js';

/** @typedef {import('./types.js').Query} Query */

/**
 * @param {Query} query
 * @returns {Query} The chosen screen, and those on which a layout most often breaks.
 */
function widened({ device, locale, textSize, ...rest }) {
  const list = (/** @type {string[]} */ ...names) => [...new Set(names)].join();
  return {
    ...rest, devices: list(device, 'iphone-se-3'), locales: list(locale, 'en-XA'),
    textSizes: list(textSize, 'accessibilityExtraLarge'),
  };
}

/**
 * Sets up the tabs of findings and generated code. Only the one on show is asked for.
 * @param {() => {documents: import('./documents.js').Documents, query: Query}} current
 * @returns {() => void} Brings it up to date.
 */
export function setUpOutputs(current) {
  const findings = byId('findings', HTMLElement);
  const code = byId('code', HTMLElement);
  const widely = byId('widely', HTMLInputElement);
  const copy = byId('copy-code', HTMLElement);
  let target = '';

  const update = latestOnly(async (signal) => {
    const { documents, query } = current();
    const { workspace, texts } = documents;
    if (target) {
      const text = await (await send('code', workspace, { ...query, target }, signal)).text();
      copy.hidden = false;
      return fill(code, coloured(text, 'swift'));
    }
    const fields = { ...widely.checked ? widened(query) : query, failOn: 'never' };
    const report = await (await send('check', workspace, fields, signal)).json();
    offerLocales(report.coverage.locales.found);
    const items = messageItems([...report.findings, ...report.diagnostics ?? []], documents, texts);
    const screens = report.summary.environments === 1 ? 'this screen' : `${report.summary.environments} screens`;
    fill(findings, items.length > 0 ? items : [element('li', { class: 'clean' }, `No findings on ${screens}.`)]);
  }, (error) => {
    const { documents } = current();
    copy.hidden = true;
    if (target) code.textContent = messagesOf(error).map(({ message }) => message).join('\n');
    else fill(findings, messageItems(messagesOf(error), documents, documents.texts));
  });

  widely.addEventListener('change', update);
  makeTabs(byId('outputs', HTMLElement), ['Findings', 'Swift', 'Objective-C'], (index) => {
    target = ['', 'swift', 'objc'][index];
    code.replaceChildren();
    code.hidden = !target;
    copy.hidden = true;
    byId('findings-panel', HTMLElement).hidden = Boolean(target);
    update();
  });
  return update;
}
