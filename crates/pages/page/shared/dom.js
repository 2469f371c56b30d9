/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/** For a field that takes a name, a code or an answer, which a phone must not improve on. */
export const AS_TYPED = { autocomplete: 'off', autocorrect: 'off', autocapitalize: 'off', spellcheck: 'false' };

/** A name that starts with `--` is a custom property of the node's style.
 * @param {Element} node @param {Attributes} attributes */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('--')) /** @type {HTMLElement} */ (node).style.setProperty(name, String(value));
    else if (value === undefined || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? '' : String(value));
  }
}

/** Strings become text nodes, so a pack cannot inject markup. @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** Leaves unchanged text alone, since replacing it would cancel a click or a selection. @param {Node} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  set(node, attributes);
  fill(node, ...children);
  return node;
}

/** @param {string} tag @param {Attributes} attributes @param {Element[]} children */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  set(node, attributes);
  node.append(...children);
  return node;
}

/** @param {Child | Child[]} label @param {() => unknown} press @param {Attributes} [attributes] */
export function button(label, press, attributes = {}) {
  const node = el('button', { type: 'button', ...attributes }, ...[label].flat());
  node.addEventListener('click', () => press());
  return node;
}

/** @param {Attributes} attributes @param {(value: string) => unknown} choose @param {Child[]} options */
export function dropdown(attributes, choose, ...options) {
  const node = el('select', attributes, ...options);
  node.addEventListener('change', () => choose(node.value));
  return node;
}

/** @param {string} name @param {() => unknown} submit @param {Child[]} children */
export function form(name, submit, ...children) {
  const node = el('form', { class: name }, ...children);
  node.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  return node;
}

/** Shows that `control` is waiting for `work`, and cannot be pressed meanwhile.
 * @template T @param {HTMLButtonElement} control @param {Promise<T>} work */
export async function whileWaiting(control, work) {
  set(control, { disabled: true, 'aria-busy': 'true' });
  const result = await work;
  set(control, { disabled: false, 'aria-busy': false });
  return result;
}

/** A button that waits for its `work`, and then writes in `problem` what went wrong, if anything did.
 * @param {string} label @param {() => Promise<string>} work @param {Node} problem @param {Attributes} [attributes] */
export function workButton(label, work, problem, attributes) {
  const node = button(label, async () => write(problem, await whileWaiting(node, work())), attributes);
  return node;
}

/** Where a form or a panel says what went wrong. @param {string} [text] */
export const problemLine = (text) => el('p', { class: 'problem', role: 'alert' }, text);

/** @param {string | undefined} text @param {string} [lang] */
export const packText = (text, lang) => el('span', { dir: 'auto', lang }, text);

/** @param {{answer?: string, unit?: string}} entry @param {string} [lang] */
export const answerText = ({ answer, unit }, lang) => packText(unit ? `${answer} ${unit}` : answer, lang);

/** Tells whether something differs from what it was the last time that it was asked about. */
export function watcher() {
  let known = '';
  return (/** @type {unknown[]} */ ...state) => {
    const before = known;
    known = JSON.stringify(state);
    return known !== before;
  };
}
