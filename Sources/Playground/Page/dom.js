/**
 * Makes an element. Strings become text nodes, so nothing that a user wrote is read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function button(attributes, action, ...children) {
  const made = element('button', attributes, ...children);
  made.addEventListener('click', action);
  return made;
}

/**
 * An element of index.html.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`the page has no ${kind.name} #${id}`);
  return found;
}

/**
 * Replaces an element's children with more than a call's arguments could hold.
 * @param {Element} parent
 * @param {Iterable<Node | string>} children
 */
export function fill(parent, children) {
  const fragment = new DocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

/**
 * Fills a tab list, in which the arrow keys move. The first tab is chosen.
 * @param {HTMLElement} list
 * @param {string[]} titles
 * @param {(index: number) => void} onChoose
 * @returns {(index: number) => void} Chooses a tab.
 */
export function makeTabs(list, titles, onChoose) {
  const tabs = titles.map((title, index) => button({ role: 'tab' }, () => choose(index), title));
  /** @param {number} chosen */
  function choose(chosen) {
    tabs.forEach((tab, index) => {
      tab.setAttribute('aria-selected', String(index === chosen));
      tab.tabIndex = index === chosen ? 0 : -1;
    });
    onChoose(chosen);
  }
  list.onkeydown = (event) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = (tabs.findIndex((tab) => tab === event.target) + step) % tabs.length;
    choose(next);
    tabs[next].focus();
  };
  fill(list, tabs);
  choose(0);
  return choose;
}
