import { el } from '../shared/dom.js';
import { t } from '../shared/words.js';

const RETRY_MS = 2000;

/** @type {Record<string, string>} */
let held = {};

/** For a page that has its pictures in it. @param {Record<string, string>} addresses By their ids. */
export const holdPictures = (addresses) => (held = addresses);

/** A question's picture. It is fetched again until it comes.
 * @param {{image?: string, image_text?: string}} question @returns {HTMLImageElement | false} */
export function illustration({ image, image_text: text }) {
  if (!image) return false;
  const src = held[image] ?? `/api/pictures/${encodeURIComponent(image)}`;
  const node = el('img', { class: 'illustration', src, alt: text ?? t('round-picture') });
  node.addEventListener('error', () => setTimeout(() => node.isConnected && node.setAttribute('src', src), RETRY_MS));
  return node;
}

/** What stands in place of a question's text, if it is spoken or is only a picture.
 * @param {{dictated?: boolean, image?: string}} question */
export const unasked = ({ dictated, image }) => (dictated ? t('round-listen') : image && t('round-name-the-picture'));
