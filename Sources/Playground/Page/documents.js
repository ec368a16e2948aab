import { movedOffset, offsetOf } from './attributes.js';
import { byId, fill, makeTabs } from './dom.js';
import { Editor } from './editor.js';

/** @typedef {import('./types.js').Source} Source */
/** @typedef {Partial<import('./types.js').Position>} Position */

/** A workspace's editors, and their tabs. */
export class Documents {
  /**
   * @param {import('./types.js').Workspace} workspace
   * @param {import('./types.js').Catalog} catalog
   * @param {() => void} onEdit
   */
  constructor(workspace, catalog, onEdit) {
    this.workspace = workspace;
    /** @param {Source} source */
    this.makeEditor = (source) => new Editor(source, catalog, workspace.hosted ? null : onEdit);
    this.editors = workspace.sources.map(this.makeEditor);
    /** Each editor's text when the frames on show were asked for. Their positions are in these. */
    this.laidOut = this.texts;
    this.choose = this.showTabs();
  }

  showTabs() {
    fill(byId('editors', HTMLElement), this.editors.map(({ root }) => root));
    return makeTabs(byId('documents', HTMLElement), this.workspace.sources.map(({ name }) => name), (chosen) => {
      this.editors.forEach(({ root }, index) => { root.hidden = index !== chosen; });
    });
  }

  /**
   * Opens another of the project's files, if a position is in it.
   * @param {Position} position
   */
  async openFileOf(position) {
    const { project, sources } = this.workspace;
    if (!position.file || !project?.files.has(position.file)) return;
    const source = await project.source(position.file, 'files');
    if (this.indexOf(position) >= 0) return;
    sources.push(source);
    this.editors.push(this.makeEditor(source));
    this.choose = this.showTabs();
  }

  get texts() {
    return this.workspace.sources.map(({ text }) => text);
  }

  /** @param {Position} position */
  indexOf({ file }) {
    return this.workspace.sources.findIndex(({ name, field }) => file === name || file === field);
  }

  /**
   * Where a position is now, if its file is open and no edit has removed it.
   * @param {Position} position
   * @param {string[]} texts What it is a position in.
   */
  locate(position, texts = this.laidOut) {
    const index = this.indexOf(position);
    if (index < 0) return null;
    const editor = this.editors[index];
    const text = texts[index] ?? editor.source.text;
    const offset = movedOffset(offsetOf(text, position), text, editor.source.text);
    return offset === null ? null : { editor, offset };
  }

  /**
   * Brings a position into view.
   * @param {Position} position
   * @param {string[]} texts What it is a position in.
   */
  reveal(position, texts = this.laidOut) {
    const place = this.locate(position, texts) ?? this.locate(position, this.texts);
    if (!place) return null;
    this.choose(this.editors.indexOf(place.editor));
    place.editor.reveal(place.offset);
    return place.editor;
  }

  /** @param {import('./types.js').Message[]} messages */
  markErrors(messages) {
    this.editors.forEach((editor, index) => editor.mark(
      messages.filter((found) => found.severity === 'error' && this.indexOf(found) === index).map(({ line }) => line ?? 1),
    ));
  }
}
