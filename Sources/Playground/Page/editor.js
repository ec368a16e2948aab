import { completionsAt } from './completions.js';
import { element, fill } from './dom.js';
import { coloured, languageOf } from './syntax.js';

/** A text area, which keeps the browser's own editing and undo, over a coloured copy of its text. */
export class Editor {
  /**
   * @param {import('./types.js').Source} source
   * @param {import('./types.js').Catalog} catalog
   * @param {(() => void) | null} onEdit With `null`, the text is read-only.
   */
  constructor(source, catalog, onEdit) {
    this.source = source;
    this.catalog = catalog;
    this.language = languageOf(source.name);
    /** @type {ReturnType<completionsAt>} */
    this.offer = { word: '', items: [] };
    this.chosen = 0;

    const listId = `completions-${encodeURIComponent(source.name)}`;
    this.input = element('textarea', {
      'aria-label': source.name, 'aria-autocomplete': 'list', 'aria-controls': listId,
      wrap: 'off', spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off',
      placeholder: { stylesheet: 'UILabel { text-color: #c93400; }', state: '{"name": "Sam"}' }[source.field] ?? '',
    });
    this.input.value = source.text;
    this.input.readOnly = !onEdit;
    this.copy = element('pre', { 'aria-hidden': 'true' });
    this.gutter = element('pre', { class: 'gutter', 'aria-hidden': 'true' });
    this.marks = element('div');
    this.band = element('div', { class: 'band', hidden: '' });
    this.list = element('div', { id: listId, role: 'listbox', 'aria-label': 'Completions', hidden: '' });
    this.root = element('div', { class: 'editor' },
      this.gutter, element('div', { class: 'sheet' }, this.band, this.marks, this.copy, this.input, this.list));

    this.input.addEventListener('input', (event) => {
      source.text = this.input.value;
      this.band.hidden = true;
      this.paint();
      if (event instanceof InputEvent && /^[\w.<-]$/.test(event.data ?? '')) this.suggest();
      else this.dismiss();
      onEdit?.();
    });
    this.input.addEventListener('keydown', (event) => {
      if (onEdit && !event.isComposing && this.handle(event)) event.preventDefault();
    });
    for (const type of ['blur', 'click']) this.input.addEventListener(type, () => this.dismiss());
    this.paint();
  }

  paint() {
    const { text } = this.source;
    fill(this.copy, coloured(`${text}\n`, this.language));
    this.gutter.textContent = text.split('\n').map((_, index) => index + 1).join('\n');
  }

  /** @param {string} text */
  reload(text) {
    this.source.text = this.input.value = text;
    this.paint();
  }

  /** @param {number[]} lines Those that have an error. */
  mark(lines) {
    fill(this.marks, [...new Set(lines)].map((line) => {
      const mark = element('div', { class: 'band faulty' });
      mark.style.setProperty('--line', String(line));
      return mark;
    }));
  }

  /**
   * Scrolls to an offset's line, and puts the caret there.
   * @param {number} offset
   */
  reveal(offset) {
    this.input.setSelectionRange(offset, offset);
    this.place(this.band, offset);
    this.root.scrollTo(0, this.band.offsetTop - this.root.clientHeight / 3);
  }

  /**
   * @param {HTMLElement} overlay
   * @param {number} offset
   */
  place(overlay, offset) {
    const lines = this.source.text.slice(0, offset).split('\n');
    overlay.style.setProperty('--line', String(lines.length));
    overlay.style.setProperty('--column', String(lines[lines.length - 1].length));
    overlay.hidden = false;
  }

  /**
   * Edits as typing would, so that it can be undone. It takes the focus.
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  replace(start, end, text) {
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(start, end);
    document.execCommand('insertText', false, text);
  }

  /**
   * Tab is left alone unless it takes a completion, so the keyboard is never trapped here.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key has been dealt with.
   */
  handle({ key, ctrlKey, shiftKey }) {
    const { selectionStart, selectionEnd, value } = this.input;
    const count = this.offer.items.length;
    if (key === ' ' && ctrlKey) this.suggest();
    else if (count > 0 && key === 'ArrowDown') this.choose((this.chosen + 1) % count);
    else if (count > 0 && key === 'ArrowUp') this.choose((this.chosen + count - 1) % count);
    else if (count > 0 && !shiftKey && (key === 'Enter' || key === 'Tab')) this.accept(this.chosen);
    else if (key === 'Enter') {
      const line = value.slice(0, selectionStart).split('\n').pop() ?? '';
      this.replace(selectionStart, selectionEnd, `\n${/^[ \t]*/.exec(line)?.[0]}`);
    } else {
      if (/^(Escape|Arrow|Home|End|Page)/.test(key)) this.dismiss();
      return false;
    }
    return true;
  }

  suggest() {
    // Interface Builder's elements are not the catalogue's.
    if (/\.(xib|storyboard)$/i.test(this.source.name)) return;
    const caret = this.input.selectionStart;
    this.offer = completionsAt(this.catalog, this.language, this.source.text, caret);
    if (this.offer.items.length === 0 || /^[\d.]/.test(this.offer.word)) return this.dismiss();
    fill(this.list, this.offer.items.map(({ name, detail }, index) => {
      const option = element('div', { role: 'option', id: `${this.list.id}-${index}` }, name, element('small', {}, detail));
      option.addEventListener('mousedown', (event) => {
        event.preventDefault();
        this.accept(index);
      });
      return option;
    }));
    this.place(this.list, caret - this.offer.word.length);
    this.choose(0);
  }

  /** @param {number} chosen */
  choose(chosen) {
    this.chosen = chosen;
    [...this.list.children].forEach((option, index) => option.setAttribute('aria-selected', String(index === chosen)));
    this.input.setAttribute('aria-activedescendant', this.list.children[chosen].id);
    this.list.children[chosen].scrollIntoView({ block: 'nearest' });
  }

  /** @param {number} index */
  accept(index) {
    const { name, suffix = '' } = this.offer.items[index];
    const [head, tail = ''] = (name + suffix).split('|');
    const start = this.input.selectionStart - this.offer.word.length;
    this.replace(start, this.input.selectionStart, head + tail);
    this.input.setSelectionRange(start + head.length, start + head.length);
    this.dismiss();
  }

  dismiss() {
    this.offer = { word: '', items: [] };
    this.list.hidden = true;
    this.input.removeAttribute('aria-activedescendant');
  }
}
