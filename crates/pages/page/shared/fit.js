// Words are never broken to make them fit, and the fonts on a phone or a projector are not ours to
// choose. So an element with `data-fit` has its text shrunk until its longest word fits, and one
// with `data-fit="box"` until it fits in height as well.

const SMALLEST_PX = 10;
const STEP = 0.94;

/** @param {HTMLElement} node */
function overflows(node) {
  const isTooTall = node.dataset.fit === 'box' && node.scrollHeight > node.clientHeight + 1;
  return isTooTall || node.scrollWidth > node.clientWidth;
}

/** @param {HTMLElement} node */
function shrink(node) {
  let size = parseFloat(getComputedStyle(node).fontSize);
  while (overflows(node) && size > SMALLEST_PX) {
    size = Math.max(SMALLEST_PX, size * Math.min(STEP, node.clientWidth / node.scrollWidth));
    node.style.fontSize = `${size}px`;
  }
  node.classList.toggle('unfit', overflows(node));
}

function fitAll() {
  const nodes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('[data-fit]')]);
  for (const node of nodes) {
    node.style.fontSize = '';
    node.classList.remove('unfit');
  }
  // The innermost first, so that one long word does not shrink all that is around it.
  nodes.reverse().forEach((node) => overflows(node) && shrink(node));
}

const changes = { childList: true, subtree: true, attributeFilter: ['hidden', 'open'] };
for (const part of ['#page', '#dialogs']) {
  new MutationObserver(fitAll).observe(/** @type {Element} */ (document.querySelector(part)), changes);
}
addEventListener('resize', fitAll);
