/** @import {Picture} from '../shared/types.js' */
import { svg } from '../shared/dom.js';

/** From this stage on, the figure frowns. */
const WORRYING_STAGE = 4;

/** @param {string} d @param {string} [name] */
const path = (d, name) => svg('path', { d, class: name });
/** @param {number} cx @param {number} cy @param {number} r @param {string} name */
const circle = (cx, cy, r, name) => svg('circle', { cx, cy, r, class: name });

/** @param {number} x @param {number} y */
const head = (x, y) => svg('g', { transform: `translate(${x} ${y})` },
  circle(0, 0, 14, 'skin'), path('M-5-3v1M5-3v1', 'face'),
  path('M-5 5q5 5 10 0', 'face smile'), path('M-4 8q4-4 8 0', 'face frown'));

/** After a win the figure that hung is gone, and this one jumps for joy on the ground. */
const freed = () => svg('g', { class: 'freed' }, path('M140 134v22l-11 18m11-18 11 18M140 142l-18-15M140 142l18-15'), head(140, 119));

function gallows() {
  const limbs = ['M128 81v42', 'M128 91l-19 20', 'M128 91l19 20', 'M128 123l-15 29', 'M128 123l15 29'];
  const parts = [head(128, 66), ...limbs.map((d) => path(d))];
  return { parts, scene: [path('M128 28v24', 'rope'), path('M56 180V26h84M56 56l30-30M36 180h44', 'wood'), ...parts, freed()] };
}

/** After a win the balloons that are left lift the child off the ground. */
function balloons() {
  const parts = [[52, 68], [148, 68], [76, 44], [124, 44], [84, 78], [114, 76]].map(([x, y], index) =>
    svg('g', { class: 'balloon' }, path(`M${x} ${y + 20}L100 122`, 'string'),
      svg('ellipse', { cx: x, cy: y, rx: 17, ry: 21, class: `hue${index}` }), path(`M${x - 10} ${y - 5}q1-7 6-9`, 'shine')));
  const child = [path('M120 140v20l-8 16m8-16 8 16M120 146l-14-8-6-16'), path('M120 146l15 9', 'arm'), head(122, 126)];
  return { parts, scene: [svg('g', { class: 'flier' }, ...parts, ...child)] };
}

/** The parts stay in the document, so that a change of stage can be animated. @param {Picture} kind */
export function createPicture(kind) {
  const { parts, scene } = kind === 'balloons' ? balloons() : gallows();
  const node = svg('svg', { viewBox: '0 0 200 200', class: `picture ${kind}`, 'aria-hidden': 'true' },
    circle(174, 26, 13, 'sun'), path('M10 128a9 9 0 0 1 10-12 12 12 0 0 1 23 2 6 6 0 0 1 2 12H16z', 'cloud'),
    path('M0 178q100-18 200 0v22H0z', 'hill'), ...scene);
  for (const part of parts) part.classList.add('part');
  return {
    node,
    /** @param {number} stage @param {string} [outcome] */
    draw(stage, outcome) {
      parts.forEach((part, index) => part.classList.toggle('spent', index < stage));
      node.classList.toggle('worried', outcome === 'lost' || (!outcome && stage >= WORRYING_STAGE));
      node.classList.toggle('free', outcome === 'won');
    },
  };
}
