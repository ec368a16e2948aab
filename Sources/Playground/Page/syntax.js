import { element } from './dom.js';

/** @typedef {import('./types.js').Language} Language */

/** Past this many characters, colouring on each keystroke would make typing lag. */
const longestColoured = 60000;

const string = /(?<string>"(?:[^"\\\n]|\\.)*"?)/;
const number = /(?<number>#[\da-fA-F]{3,8}\b|\b\d[\d.]*(?:%|px|pt)?)/;
const comment = /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))/;

/** A group's name is the class of what it matches. */
const tokens = {
  xml: anyOf(/(?<comment><!--[^]*?(?:-->|$))/, /(?<type><[/?]?[\w.:]+|[/?]?>)/, /(?<name>(?<=\s)[\w.:-]+(?==))/,
    /(?<string>(?<==)(?:"[^"]*"|'[^']*'))/),
  scheme: anyOf(/(?<comment>;.*)/, string, /(?<type>(?<=\()(?:define|let\*?|lambda|if|cond)(?=\s))/,
    /(?<name>(?<=\()[^\s()"'`,;]+)/, number),
  swift: anyOf(comment, string, /(?<type>\b[A-Z]\w*)/, /(?<name>\b\w+(?=:))/, number,
    /(?<keyword>[@#][a-z]+|\b(?:let|var|func|class|final|import|override|private|return|self|super|init|if|else)\b)/),
  style: anyOf(comment, /(?<string>"[^"\n]*"|'[^'\n]*')/, /(?<keyword>@[\w-]+)/,
    /(?<type>(?<![\w:.-])[\w:.-]+(?= *\{))/, /(?<name>(?<![\w-])[\w-]+(?=:))/, number),
  json: anyOf(/(?<name>"(?:[^"\\\n]|\\.)*"(?= *:))/, string, number, /(?<keyword>\b(?:true|false|null)\b)/),
};

/** @param {RegExp[]} patterns */
function anyOf(...patterns) {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'g');
}

/**
 * @param {string} name
 * @returns {Language}
 */
export function languageOf(name) {
  if (/\.(less|css|style)$/i.test(name)) return 'style';
  if (/\.(htll|scm)$/i.test(name)) return 'scheme';
  if (/\.(swift|lima)$/i.test(name)) return 'swift';
  return /\.json$/i.test(name) ? 'json' : 'xml';
}

/**
 * The text, as plain runs and coloured spans.
 * @param {string} text
 * @param {Language} language
 * @returns {Generator<Node | string>}
 */
export function* coloured(text, language) {
  let end = 0;
  for (const match of text.length > longestColoured ? [] : text.matchAll(tokens[language])) {
    const start = match.index ?? end;
    const kind = Object.entries(match.groups ?? {}).find(([, matched]) => matched)?.[0] ?? '';
    yield text.slice(end, start);
    yield element('span', { class: kind }, match[0]);
    end = start + match[0].length;
  }
  yield text.slice(end);
}
