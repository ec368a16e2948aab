// The page /view, which shows the hosted layout that follows its `#`, such as #shop/Home.xml?state=home.json.
import './framewright-screen.js';

const screen = /** @type {HTMLElement} */ (document.querySelector('framewright-screen'));
const problem = /** @type {HTMLElement} */ (document.getElementById('problem'));
const pickers = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll('input, select')]);
const ROUTE = '/v1/frames/';

function layoutURL() { return new URL(ROUTE + location.hash.slice(1), location.origin); }

function show() {
  if (location.hash.length < 2) {
    problem.textContent = 'Add a mount and a layout to the address, as in /view#shop/Home.xml';
    return;
  }
  const url = layoutURL();
  for (const { id, value } of pickers) if (value && value !== 'auto') url.searchParams.set(id, value);
  // An image's URL is absolute, and this lets a layout name one that this server hosts.
  if (!url.searchParams.has('constants')) url.searchParams.set('constants', JSON.stringify({ origin: location.origin }));
  screen.setAttribute('src', url.href);
}

/** @param {string} name @param {(detail: any, event: Event) => void} listener */
function listen(name, listener) {
  screen.addEventListener(`framewright-${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail, event));
}

listen('load', () => { problem.textContent = ''; });
listen('problem', ({ detail, diagnostics: [first] = [] }) => {
  problem.textContent = first?.line ? `${first.file}:${first.line}:${first.column}: ${detail}` : detail;
});
// A tap whose URL is relative leads to another layout.
listen('tap', ({ url }, event) => {
  if (/^[^/?#]*:|^\//.test(url)) return;
  event.preventDefault();
  const target = new URL(url, layoutURL());
  location.hash = target.pathname.slice(ROUTE.length) + target.search;
});
for (const picker of pickers) picker.addEventListener('change', show);
addEventListener('hashchange', show);
show();
