// Finds in a source's text what the server names by line and column.

/** @typedef {import('./types.js').Language} Language */

/**
 * The server counts columns in Unicode scalars, and JavaScript in UTF-16.
 * @param {string} text
 * @param {{line?: number, column?: number}} position
 */
export function offsetOf(text, { line = 1, column = 1 }) {
  const lines = text.split('\n', line);
  const last = [...lines.pop() ?? ''].slice(0, column - 1).join('');
  return lines.reduce((offset, { length }) => offset + length + 1, last.length);
}

/**
 * Where an offset has gone since the text was edited, or `null` if the edit may have removed it.
 * @param {number} offset
 * @param {string} before
 * @param {string} after
 */
export function movedOffset(offset, before, after) {
  if (after.startsWith(before.slice(0, offset + 1))) return offset;
  return after.endsWith(before.slice(offset)) ? offset + after.length - before.length : null;
}

/** What stands before a value, and the characters that end one outside brackets and strings. */
const forms = {
  style: { lead: /[\w-]+\s*:\s*/y, ends: ';}\n' },
  swift: { lead: /[\w.]+\s*[:=]\s*/y, ends: ',)}\n' },
  scheme: { lead: /\(?[\w-]+\s+\.\s+/y, ends: ')' },
};

/**
 * @param {RegExp} pattern A sticky one.
 * @param {string} text
 * @param {number} offset
 */
function matchAt(pattern, text, offset) {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/**
 * The value of the attribute, declaration or argument that starts at an offset, if it is written out there.
 * @param {string} text
 * @param {number} offset
 * @param {Language} language
 * @returns {{start: number, end: number, value: string, encode: (value: string) => string} | null}
 */
export function valueAt(text, offset, language) {
  if (language === 'json') return null;
  if (language === 'xml') {
    const match = matchAt(/([\w.:-]+\s*=\s*(["']))([^]*?)\2/y, text, offset);
    if (!match) return null;
    const [, lead, quote, value] = match;
    const start = offset + lead.length;
    return { start, end: start + value.length, value: unescaped(value), encode: (typed) => escaped(typed, quote) };
  }
  const lead = matchAt(forms[language].lead, text, offset);
  if (!lead) return null;
  const start = offset + lead[0].length;
  const token = language === 'style' ? /"(?:[^"\\]|\\.)*"|'[^']*'|[^]/y : /"(?:[^"\\]|\\.)*"|[^]/y;
  let end = start;
  for (let depth = 0; end < text.length && (depth > 0 || !forms[language].ends.includes(text[end]));) {
    depth += Number('(['.includes(text[end])) - Number(')]'.includes(text[end]));
    end += matchAt(token, text, end)?.[0].length ?? 1;
  }
  const value = text.slice(start, end).trimEnd();
  return value.includes('\n') ? null : { start, end: start + value.length, value, encode: (typed) => typed };
}

/**
 * The edit that gives a new attribute to the XML element at an offset, set out like its first one.
 * @param {string} text
 * @param {number} offset
 * @param {string} name
 * @param {string} value
 */
export function newAttribute(text, offset, name, value) {
  const match = matchAt(/(<[\w.]+)(\s*)/y, text, offset);
  if (!match) return null;
  return { at: offset + match[1].length, text: `${match[2] || ' '}${name}="${escaped(value, '"')}"` };
}

/** @type {Record<string, string>} */
const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

/**
 * A character reference such as `&#10;` is left as it is, both ways, since a field of one line cannot show a line end.
 * @param {string} value
 * @param {string} quote
 */
function escaped(value, quote) {
  return value.replace(new RegExp(`&(?!#\\w+;)|[<${quote}]`, 'g'), (character) => entities[character]);
}

/** @param {string} value */
function unescaped(value) {
  const characters = Object.keys(entities);
  return value.replace(/\s*\n\s*/g, ' ')
    .replace(/&\w+;/g, (entity) => characters.find((character) => entities[character] === entity) ?? entity);
}
