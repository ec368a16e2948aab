// The shapes that the modules share. Only the type checker reads this file.

/**
 * @typedef {{file: string, line: number, column: number}} Position
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 * @typedef {Record<string, string>} Query
 * @typedef {'xml' | 'scheme' | 'swift' | 'style' | 'json'} Language
 *
 * @typedef {object} Source A file that is open.
 * @property {string} name
 * @property {string} field The request's field that it is sent as.
 * @property {string} text
 *
 * @typedef {object} Workspace
 * @property {Source[]} sources The first is the layout.
 * @property {string} [hosted] `mount/path`, if the server has the files.
 * @property {import('./project.js').Project} [project] The folder that the sources are from.
 *
 * @typedef {object} Message A diagnostic or a finding.
 * @property {string} severity
 * @property {string} message
 * @property {string} [code]
 * @property {string} [rule]
 * @property {string} [scene]
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [column]
 * @property {Query[]} [environments]
 *
 * @typedef {{id?: string, class: string, frame: Rect, hidden?: boolean, children?: FrameNode[],
 *   adjustedContentInset?: {top: number, left: number}, properties?: Record<string, unknown>, source?: Position,
 *   origins?: Record<string, Position & {selector?: string}>}} FrameNode
 * @typedef {{viewport: {width: number, height: number, scale: number}, root: FrameNode,
 *   diagnostics: Message[]}} FrameTree
 *
 * @typedef {object} View A node with its place in the tree and on the screen.
 * @property {FrameNode} node
 * @property {string} address Its index in each ancestor, with dots between.
 * @property {number} depth
 * @property {Rect} rect In the screen's coordinates.
 * @property {boolean} isHidden
 *
 * @typedef {{extends?: string, adopts?: string[], parts: Record<string, string>,
 *   properties: Record<string, {type: string, readOnly: boolean}>}} CatalogClass
 * @typedef {{classes: Record<string, CatalogClass>, objects: Record<string, CatalogClass>,
 *   enums: Record<string, string[]>, optionSets: Record<string, string[]>, colors: object, functions: object,
 *   devices: object, textStyles: object, textSizes: string[], layoutAttributes: string[]}} Catalog
 */

export {};
