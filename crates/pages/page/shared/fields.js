// The parts of a form.
/** @import {Attributes, Child} from './dom.js' */
import { el } from './dom.js';

/** @param {string} legend @param {string} name @param {[string, ...Child[]][]} choices */
export function radios(legend, name, choices) {
  const labels = choices.map(([value, ...face]) =>
    el('label', {}, el('input', { type: 'radio', name, value }), el('span', { class: 'face', 'data-fit': true }, ...face)));
  return el('fieldset', { class: name }, el('legend', {}, legend), el('div', { class: 'choices' }, ...labels));
}

/** @param {string} label @param {string} name @param {Attributes} attributes */
export const numberField = (label, name, attributes) =>
  el('label', { class: 'field' }, el('span', {}, label), el('input', { type: 'number', inputmode: 'numeric', name, ...attributes }));

/** @param {string} label @param {string} name @param {Attributes} [attributes] */
export const textField = (label, name, attributes) =>
  el('label', { class: 'field' }, el('span', {}, label), el('input', { name, dir: 'auto', autocomplete: 'off', ...attributes }));

/** @param {string} label @param {string} name @param {string} about */
export const tickBox = (label, name, about) =>
  el('label', { class: 'tick' }, el('input', { type: 'checkbox', name }), el('span', {}, label, el('small', {}, about)));

/** @param {string} text Names between commas, Latin or Arabic, or on lines of their own. */
export const splitNames = (text) => text.split(/[,،\n]/).map((name) => name.trim()).filter(Boolean);

/** Sets the fields that `form` has of `values`. @param {HTMLFormElement} form @param {Record<string, unknown>} values */
export function setValues(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === 'checkbox') {
      field.checked = Boolean(value);
    } else if (field instanceof RadioNodeList) {
      // Setting the list's own value would not select a radio button whose value is empty, in Chromium.
      for (const radio of field) if (radio instanceof HTMLInputElement && radio.value === String(value ?? '')) radio.checked = true;
    } else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) {
      field.value = Array.isArray(value) ? value.join(', ') : String(value ?? '');
    }
  }
}
