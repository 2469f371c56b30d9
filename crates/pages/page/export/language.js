// Settles the page's language, before any module asks for it: the one chosen, or the browser's, or the teacher's.
import { inBrowser } from '../shared/memory.js';

const page = document.documentElement;
/** Each one's tag, name and direction. @type {[string, string, string][]} */
const languages = JSON.parse(page.dataset.languages ?? '[]');
const wanted = [inBrowser.recall('language') ?? '', ...navigator.languages].flatMap((tag) => [tag, tag.split('-')[0]]);
const spoken = wanted.map((tag) => languages.find(([own]) => own === tag)).find(Boolean);
if (spoken) [page.lang, , page.dir] = spoken;
