/** @typedef {import('./types.js').Catalog} Catalog */
/** @typedef {{name: string, detail: string, suffix?: string}} Completion A `|` in the suffix is the caret's place. */

const expressionNames = ['auto', 'parent', 'previous', 'next', 'safeAreaInsets'];

/**
 * The types of what can be set on a class, by name.
 * @param {Catalog} catalog
 * @param {string} className
 */
export function propertiesOf(catalog, className) {
  const types = new Map(catalog.layoutAttributes.map((name) => [name, 'CGFloat'])).set('id', 'String');
  /** @type {(name: string | undefined, prefix: string) => void} */
  const add = (name, prefix) => {
    const found = name && (catalog.classes[name] ?? catalog.objects[name]);
    if (!found) return;
    for (const [property, { type, readOnly }] of Object.entries(found.properties ?? {})) {
      if (!readOnly && !types.has(prefix + property)) types.set(prefix + property, type);
    }
    for (const base of [found.extends, ...found.adopts ?? []]) add(base, prefix);
    if (!prefix) for (const [part, type] of Object.entries(found.parts ?? {})) add(type, `${part}.`);
  };
  add(className in catalog.classes ? className : 'UIView', '');
  return types;
}

/**
 * @param {Catalog} catalog
 * @param {string} type
 * @returns {Completion[]}
 */
function valuesOf(catalog, type) {
  /** @type {Record<string, string[]>} */
  const named = {
    ...catalog.enums, ...catalog.optionSets, Bool: ['true', 'false'], UIFont: Object.keys(catalog.textStyles),
    UIColor: Object.keys(catalog.colors), CGColor: Object.keys(catalog.colors), String: [], NSAttributedString: [],
  };
  return named[type]?.map((name) => ({ name, detail: type })) ?? [
    ...expressionNames.map((name) => ({ name, detail: '' })),
    ...Object.keys(catalog.functions).map((name) => ({ name, detail: 'function', suffix: '(|)' })),
  ];
}

/**
 * @param {Catalog} catalog
 * @param {string} className
 * @param {string} suffix
 * @returns {Completion[]}
 */
function propertyCompletions(catalog, className, suffix) {
  return [...propertiesOf(catalog, className)].map(([name, detail]) => ({ name, detail, suffix }));
}

/**
 * @param {Catalog} catalog
 * @param {import('./types.js').Language} language
 * @param {string} before The text up to the word that is being typed.
 * @returns {Completion[]}
 */
function candidates(catalog, language, before) {
  const classes = Object.keys(catalog.classes).map((name) => ({ name, detail: 'class' }));
  if (language === 'xml') {
    if (/<\/?$/.test(before)) return classes;
    const tag = /^<([\w.]+)(?:\s+[\w.]+="[^"]*")*\s+(?:([\w.]+)="[^"]*)?$/.exec(before.slice(before.lastIndexOf('<')));
    if (!tag) return [];
    if (!tag[2]) return propertyCompletions(catalog, tag[1], '="|"');
    return valuesOf(catalog, propertiesOf(catalog, tag[1]).get(tag[2]) ?? 'String');
  }
  if (language === 'swift') {
    const call = /([A-Z]\w*)\((?:(?:[^()]|\([^()]*\))*,)?\s*(?:(\w+):\s*\.)?$/.exec(before);
    if (!call || !(call[1] in catalog.classes)) return /(^|[\n{=])\s*$/.test(before) ? classes : [];
    if (call[2]) return valuesOf(catalog, propertiesOf(catalog, call[1]).get(call[2]) ?? 'String');
    return propertyCompletions(catalog, call[1], ': |').filter(({ name }) => !name.includes('.'));
  }
  // HTLL has names of its own, which the catalogue does not list.
  if (language !== 'style') return [];
  if (before.lastIndexOf('{') <= before.lastIndexOf('}')) return /(^|[\n},])\s*$/.test(before) ? classes : [];
  if (!/[{;]\s*$/.test(before)) return [];
  // A stylesheet writes UIKit's names with hyphens, and a trait does not say which class it is for.
  return ['UILabel', 'UIButton'].flatMap((name) => propertyCompletions(catalog, name, ': |;'))
    .filter(({ name }, index, all) => !name.includes('.') && all.findIndex((other) => other.name === name) === index)
    .map((found) => ({ ...found, name: found.name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`) }));
}

/**
 * What could finish the word before the caret, those that start with it first.
 * @param {Catalog} catalog
 * @param {import('./types.js').Language} language
 * @param {string} text
 * @param {number} caret
 */
export function completionsAt(catalog, language, text, caret) {
  const before = text.slice(Math.max(0, caret - 2000), caret);
  const pattern = language === 'xml' ? /[\w.]*$/ : /[\w-]*$/;
  const word = pattern.exec(before)?.[0] ?? '';
  /** @param {Completion} completion */
  const rank = ({ name }) => name.toLowerCase().indexOf(word.toLowerCase());
  const items = candidates(catalog, language, before.slice(0, before.length - word.length))
    .filter((completion) => rank(completion) >= 0)
    .sort((a, b) => Math.sign(rank(a)) - Math.sign(rank(b)) || a.name.length - b.name.length);
  return { word, items: items.slice(0, 50) };
}
