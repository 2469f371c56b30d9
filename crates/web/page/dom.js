/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/** @param {Element} node @param {Attributes} attributes */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? '' : String(value));
  }
}

/** Strings become text nodes, so a pack cannot inject markup. @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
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

/** @param {string} label @param {() => void} press @param {Attributes} [attributes] */
export function button(label, press, attributes = {}) {
  const node = el('button', { type: 'button', ...attributes }, label);
  node.addEventListener('click', press);
  return node;
}

/** @param {string} name @param {() => void} submit @param {Child[]} children */
export function form(name, submit, ...children) {
  const node = el('form', { class: name }, ...children);
  node.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  return node;
}

/** @param {string | undefined} text @param {string} [lang] */
export const packText = (text, lang) => el('span', { dir: 'auto', lang }, text);

/** @param {number} points */
export const signed = (points) => (points < 0 ? '−' : points > 0 ? '+' : '') + Math.abs(points).toLocaleString('en');
