// How large the export of a 50-word list is, and how soon it can be played.
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { exported } from './support/exports.js';
import { newPage } from './support/pages.js';

const RUNS = 9;
const word = (index) => `word${String.fromCharCode(97 + (index % 26), 97 + Math.floor(index / 26))}`;

/** Runs in the page, and notes when its Start button comes. */
function watch() {
  new MutationObserver(() => (window.ready ??= document.querySelector('.picker') ? performance.now() : undefined))
    .observe(document, { childList: true, subtree: true });
}

test('opening an export', async (t) => {
  const file = exported(Array.from({ length: 50 }, (_, index) => ({ text: `The clue for word ${index}`, answer: word(index) })));
  t.diagnostic(`${statSync(file).size} bytes`);
  for (const rate of [1, 4]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await newPage(t);
      await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
      await page.addInitScript(watch);
      await page.goto(String(file));
      times.push(await (await page.waitForFunction(() => window.ready)).jsonValue());
      await page.close();
    }
    t.diagnostic(`processor slowed ${rate} times: a median of ${Math.round(times.sort((a, b) => a - b)[(RUNS - 1) / 2])} ms`);
  }
});
