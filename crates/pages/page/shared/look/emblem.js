// The colour and the shape of a player, a team or a choice. Each follows from a name or a place alone, so the
// projector and every phone agree. The shape tells apart what the colour does.
import { el, svg } from '../dom.js';

/** @typedef {{colour: string, shape: number}} Look */

const COLOURS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'pink', 'teal'];
const SHAPES = [
  'M12 2 23 21H1z',
  'M12 0 24 12 12 24 0 12z',
  'M12 1a11 11 0 1 0 .01 0z',
  'M2 2h20v20H2z',
  'M12 0l3.4 8 8.6.8-6.5 5.7 2 8.5-7.5-4.5L4.5 23l2-8.5L0 8.8 8.6 8z',
  'M6 2h12l6 10-6 10H6L0 12z',
  'M12 23C-9 8 5-5 12 6c7-11 21 2 0 17z',
  'M15 0 3 14h7l-1 10L21 9h-8z',
  'M22 16A11 11 0 1 1 9 1a10 10 0 0 0 13 15z',
  'M8 1h8v7h7v8h-7v7H8v-7H1V8h7z',
  'M12 0c6 7 9 11 9 15a9 9 0 0 1-18 0c0-4 3-8 9-15z',
];

/** Each colour's names in the interface's languages. A team's name need not be in the language of the page. */
const COLOUR_NAMES = Object.entries({
  red: 'reds?|rot(e[nrs]?)?|roj[oa]s?|rouges?|ross[oiae]|vermelh[oa]s?|[أا]حمر|حمراء',
  blue: 'blues?|blau(e[nrs]?)?|azul(es)?|azuis|bleue?s?|blu|azzurr[oiae]|[أا]زرق|زرقاء',
  yellow: 'yellows?|gold(en)?|gelb(e[nrs]?)?|amarill[oa]s?|jaunes?|giall[oiae]|amarel[oa]s?|[أا]صفر|صفراء',
  green: 'greens?|grün(e[nrs]?)?|verd(es?|i)|verte?s?|[أا]خضر|خضراء',
  purple: 'purples?|violet(t|tes?|s|as?)?|lila|morad[oa]s?|viola|rox[oa]s?|بنفسجي',
  orange: 'orange[ns]?|naranjas?|arancion[ei]|laranjas?|برتقالي',
  pink: 'pinks?|rosas?|roses?|وردي',
  teal: 'teal|turquoise|türkis|turquesa|turchese|فيروزي',
  brown: 'browns?|braun(e[nrs]?)?|marr[oó]n(es?|i|s)?|marrom|بني',
  grey: 'gr[ae]ys?|silver|grau(e[nrs]?)?|gris(es?)?|grig(io?|ia|ie)|cinzas?|رمادي',
  black: 'blacks?|schwarz(e[nrs]?)?|negr[oa]s?|noire?s?|ner[oiae]|pret[oa]s?|[أا]سود|سوداء',
  white: 'whites?|wei(ß|ss)(e[nrs]?)?|blanc([oa]|he)?s?|bianc([oa]|h[ie])|branc[oa]s?|[أا]بيض|بيضاء',
}).map(([colour, names]) => ({ colour, pattern: new RegExp(`^(ال)?(${names})$`) }));

/** @param {string} name */
function colourIn(name) {
  const words = name.toLowerCase().split(/\P{L}+/u);
  return COLOUR_NAMES.find(({ pattern }) => words.some((word) => pattern.test(word)))?.colour;
}

/** The look of a choice, or of anything else that has a place in a list. @param {number} index @returns {Look} */
export const lookAt = (index) => ({ colour: COLOURS[index % COLOURS.length], shape: index % SHAPES.length });

/** The look of one player among many. @param {string} name @returns {Look} */
export function lookOf(name) {
  const number = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1000003, 7);
  const { colour, shape } = lookAt(number);
  return { colour: colourIn(name) ?? colour, shape };
}

/** The looks of a few teams, which differ from one another for as long as the colours last.
 * @param {string[]} names In the order in which they were named. @returns {(name: string) => Look} */
export function looksAmong(names) {
  const named = names.map(colourIn);
  const free = COLOURS.filter((colour) => !named.includes(colour));
  let taken = 0;
  const looks = named.map((colour, index) => {
    const place = lookAt(index);
    return { ...place, colour: colour ?? free[taken++] ?? place.colour };
  });
  return (name) => looks[names.indexOf(name)] ?? lookOf(name);
}

/** @param {Look} look */
export const shapeOf = ({ shape }) =>
  svg('svg', { class: 'shape', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: SHAPES[shape] }));

/** @param {Look} look */
export const emblem = (look) => el('span', { class: 'emblem', 'data-colour': look.colour }, shapeOf(look));
