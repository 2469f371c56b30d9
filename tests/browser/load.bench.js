// How much a phone fetches on its first visit, up to its first question: every file, compressed and with its headers.
import { test } from 'node:test';
import { PHONE, joinAs, newPage, start } from './support/pages.js';
import { WORD, openRoom, serve } from './support/server.js';

const MOST_BYTES = 150000;

async function report(t, page) {
  const sizes = await page.evaluate(() => performance.getEntries().flatMap(({ transferSize }) => transferSize ?? []));
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  t.diagnostic(`${sizes.length} requests and ${bytes} bytes, ${bytes <= MOST_BYTES ? 'within' : 'OVER'} the target of ${MOST_BYTES}`);
}

test('playing alone', async (t) => {
  const [server, page] = await Promise.all([serve(t, [WORD]), newPage(t, { viewport: PHONE })]);
  await page.goto(server.url);
  await start(page);
  await report(t, page);
});

test('joining a room', async (t) => {
  const [server, page] = await Promise.all([serve(t, [WORD]), newPage(t, { viewport: PHONE })]);
  const room = await openRoom(server);
  await joinAs(page, server.url, room.code, 'Ada');
  await room.host('start');
  await page.waitForSelector('.keys');
  await report(t, page);
});
