import { button, element } from './dom.js';
import { environmentTitle, turnToOneOf, turnToScene } from './environment.js';

/**
 * Diagnostics or findings as a list's items. Each leads to its line, and to a screen that has it.
 * @param {import('./types.js').Message[]} messages
 * @param {import('./documents.js').Documents} documents
 * @param {string[]} texts What their positions are in.
 */
export function messageItems(messages, documents, texts) {
  return messages.map((found) => {
    const { severity, message, file, line, rule, code, environments = [] } = found;
    const others = environments.length > 1 ? ` and ${environments.length - 1} more` : '';
    const notes = [line && `${file}:${line}`, rule ?? code, environments[0] && environmentTitle(environments[0]) + others];
    const go = async () => {
      await documents.openFileOf(found);
      documents.reveal(found, texts)?.input.focus({ preventScroll: true });
      turnToScene(found.scene);
      turnToOneOf(environments);
    };
    return element('li', {}, button({ class: severity }, go,
      element('b', {}, severity), element('span', {}, message), element('small', {}, notes.filter(Boolean).join(' · '))));
  });
}
