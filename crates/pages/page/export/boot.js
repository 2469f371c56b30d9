// Unpacks the rest of the page's code, which has the pack in it, and runs it.
import { unpack } from './modules.js';

const tooOld = /** @type {HTMLElement} */ (document.getElementById('old-browser'));

async function boot() {
  const script = document.createElement('script');
  script.textContent = new TextDecoder().decode(await unpack('program'));
  if (!script.textContent) throw new Error('damaged');
  document.head.append(script);
}

if (tooOld.hidden) {
  boot().catch(() => {
    tooOld.textContent = document.getElementById('cannot-open')?.textContent ?? '';
    tooOld.hidden = false;
  });
}
