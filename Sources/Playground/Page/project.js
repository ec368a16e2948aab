import { textOf } from './workspaces.js';

const tarBlock = 512;
/** The kinds of file that the server reads. Nothing else leaves the browser. */
const sentKinds = new RegExp(
  '(\\.(xml|xib|storyboard|htll|swift|mm?|h|less|css|json|strings|stringsdict|xcstrings|pbxproj|[ot]t[fc]|png|jpe?g|pdf|svg)'
  + '|Info\\.plist|\\.layout-ignore)$', 'i',
);
/** The objects of a XIB or a storyboard that have no view of their own. */
const noScene = /^(navigation|tabBar|splitView|pageView)Controller$|[pP]laceholder$|Recognizer$|Item$|^(customObject|exit)$/;
const unsentFolders = /(^|\/)(\.[^/]*|Pods|Carthage|DerivedData|node_modules)\//;

/**
 * @param {string} kind `0` for a file, and `L` for the name of the file that follows.
 * @param {Blob} contents
 * @returns {BlobPart[]} One member of a tar archive.
 */
function tarMember(kind, contents) {
  const header = new Uint8Array(tarBlock);
  const put = (/** @type {number} */ offset, /** @type {string} */ text) => header.set(new TextEncoder().encode(text), offset);
  put(0, 'file');
  put(100, '0000644');
  put(124, contents.size.toString(8).padStart(11, '0'));
  put(148, ' '.repeat(8));
  put(156, kind);
  put(257, 'ustar  ');
  put(148, `${header.reduce((sum, byte) => sum + byte, 0).toString(8).padStart(6, '0')}\0`);
  return [header, contents, new Uint8Array((tarBlock - contents.size % tarBlock) % tarBlock)];
}

/** A folder that the user has opened. It stays in the browser, and goes with each request as an archive. */
export class Project {
  /** @param {File[]} files As a chooser of folders gives them. */
  constructor(files) {
    const paths = files.map((file) => file.webkitRelativePath.replace(/^[^/]*\//, ''));
    /** @type {Map<string, Blob>} */
    this.files = new Map();
    paths.forEach((path, index) => sentKinds.test(path) && !unsentFolders.test(path) && this.files.set(path, files[index]));
  }

  /** The paths of the files that seem to hold screens. */
  async layouts() {
    const paths = [...this.files.keys()].filter((path) => /\.(xml|xib|storyboard|htll|swift)$/.test(path)).sort();
    const verdicts = await Promise.all(paths.map(async (path) => {
      if (!/\.(xml|swift)$/.test(path)) return true;
      const sign = path.endsWith('.xml') ? /<[A-Z]\w*(View|Controller|Cell|Label|Button)\b/
        : /add(Arranged)?Subview|import Lima/;
      return sign.test(await this.files.get(path)?.text() ?? '');
    }));
    return paths.filter((_, index) => verdicts[index]);
  }

  /**
   * @param {string} name
   * @param {string} field
   * @returns {Promise<import('./types.js').Source>}
   */
  async source(name, field) {
    const file = this.files.get(name);
    if (!file) throw new Error(`The project has no file ${name}.`);
    return { name, field, text: await textOf(file) };
  }

  /** @param {import('./types.js').Source[]} sources What the editors hold takes the place of their files. */
  keep(sources) {
    for (const { name, text } of sources) this.files.set(name, new Blob([text]));
  }

  archive() {
    const members = [...this.files]
      .flatMap(([path, file]) => [...tarMember('L', new Blob([path, '\0'])), ...tarMember('0', file)]);
    return new Blob([...members, new Uint8Array(2 * tarBlock)], { type: 'application/x-tar' });
  }
}

/**
 * The scenes of a XIB or a storyboard, or the classes of a Swift file that may build one.
 * @param {import('./types.js').Source} source
 * @returns {{id: string, title: string}[]}
 */
export function scenesOf({ name, text }) {
  if (name.endsWith('.swift')) {
    return [...text.matchAll(/\bclass\s+(\w+)\s*:\s*\w*(?:View|Controller|Cell|Control)\b/g)]
      .map(([, id]) => ({ id, title: id }));
  }
  if (!/\.(xib|storyboard)$/.test(name)) return [];
  // The page's security policy forbids DOMParser, so the tags are followed by hand.
  const scenes = [];
  /** @type {string[]} */
  const open = [];
  for (const [, isEnd, tag, attributes] of text.matchAll(/<(\/?)(\w+)((?:"[^"]*"|[^<>"])*)>/g)) {
    if (isEnd) open.pop();
    if (isEnd || attributes.endsWith('/')) continue;
    const value = (/** @type {string} */ key) => new RegExp(`\\s${key}="([^"]*)"`).exec(attributes)?.[1];
    const isHeld = open.at(-1) === 'objects' || open.at(-1) === 'prototypes' || open.slice(-2).join() === 'collectionView,cells';
    const id = value('id');
    if (isHeld && id && !noScene.test(tag)) {
      const names = ['userLabel', 'storyboardIdentifier', 'customClass', 'reuseIdentifier'].map(value);
      scenes.push({ id, title: names.find(Boolean) ?? `${tag} ${id}` });
    }
    open.push(tag);
  }
  return scenes;
}
