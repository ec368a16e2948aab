import { byId, fill } from './dom.js';

/** @typedef {import('./types.js').Query} Query */

const form = byId('environment', HTMLFormElement);
const locales = ['en', 'en-XA', 'ar-XB', 'ar', 'de', 'es', 'fr', 'he', 'hi', 'it', 'ja', 'ko', 'pt-BR', 'ru', 'zh-Hans'];

/**
 * `iphone-se-3` as `iPhone SE 3`.
 * @param {string} name
 */
export function deviceTitle(name) {
  return name.replace('12-9', '12.9').replaceAll('-', ' ').replace(/^ip/, 'iP')
    .replace(/\b(se|x[rs]?)\b|\b(?!mini|iP)[a-z]/g, (letters) => letters.toUpperCase());
}

/** @param {string} name */
function localeTitle(name) {
  const madeUp = { 'en-XA': 'Longer text', 'ar-XB': 'Right to left' }[name];
  try {
    return madeUp ?? new Intl.DisplayNames('en', { type: 'language' }).of(name) ?? name;
  } catch {
    // A project may have a folder such as pt_BR.lproj, whose name is no language tag.
    return name;
  }
}

/**
 * `accessibilityExtraLarge` as `Accessibility XL`.
 * @param {string} name
 */
function textSizeTitle(name) {
  return name.replace(/extra/gi, 'X').replace(/X(L|S)[a-z]+/, 'X$1').replace('accessibility', 'Accessibility ')
    .replace(/^./, (letter) => letter.toUpperCase());
}

/**
 * @param {import('./types.js').Catalog} catalog
 * @param {() => void} onChange
 */
export function setUpEnvironment(catalog, onChange) {
  const devices = Object.keys(catalog.devices).sort(new Intl.Collator('en', { numeric: true }).compare);
  fill(form.device, devices.map((name) => new Option(deviceTitle(name), name)));
  fill(form.locale, locales.map((name) => new Option(localeTitle(name), name)));
  fill(form.textSize, catalog.textSizes.map((name) => new Option(textSizeTitle(name), name)));
  form.device.value = 'iphone-15';
  form.textSize.value = 'large';
  form.addEventListener('change', onChange);
}

/** @param {{id: string, title: string}[]} scenes Those of the layout that is now open. */
export function offerScenes(scenes) {
  fill(form.scene, [new Option('Default', ''), ...scenes.map(({ id, title }) => new Option(title, id))]);
  byId('scene', HTMLElement).hidden = scenes.length < 2;
}

/** @param {string[]} names The locales that a project has strings for. */
export function offerLocales(names) {
  const known = [...form.locale.options].map(({ value }) => value);
  for (const name of names) if (!known.includes(name)) form.locale.add(new Option(localeTitle(name), name));
}

/** @param {string | undefined} id */
export function turnToScene(id) {
  const isOffered = !byId('scene', HTMLElement).hidden && [...form.scene.options].some(({ value }) => value === id);
  if (!isOffered || form.scene.value === id) return;
  form.scene.value = id;
  form.dispatchEvent(new Event('change'));
}

/** @returns {Query} The pickers' values, as a request's fields. */
export function environment() {
  return Object.fromEntries([...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]));
}

/**
 * Turns the pickers to one of some environments, unless they are at one.
 * @param {Query[]} environments
 */
export function turnToOneOf(environments) {
  const now = environment();
  const distances = environments.map((other) => Object.keys(now).filter((name) => (other[name] ?? now[name]) !== now[name]));
  const nearest = distances.reduce((best, names, index) => (names.length < distances[best].length ? index : best), 0);
  if (!distances[nearest]?.length) return;
  for (const name of distances[nearest]) form[name].value = environments[nearest][name];
  form.dispatchEvent(new Event('change'));
}

/** @param {Query} place */
export function environmentTitle({ device, locale, textSize }) {
  return [device && deviceTitle(device), locale && localeTitle(locale), textSize && textSizeTitle(textSize)]
    .filter(Boolean).join(', ');
}
