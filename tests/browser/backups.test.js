// Restoring a backup from the home page, and the copies that this keeps.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { openHome } from './support/home.js';
import { PROJECTOR, confirm, newPage, press, see } from './support/pages.js';
import { serveApp } from './support/server.js';

test('the question names what a restore replaces, and the copy of that can be restored or deleted', async (t) => {
  const [server, page] = await Promise.all([serveApp(t, { 'pets.txt': 'cat' }), newPage(t, { viewport: PROJECTOR })]);
  await openHome(page, server);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download a backup')]);
  writeFileSync(server.packFile('pets.txt'), 'edited');
  writeFileSync(server.packFile('later.txt'), 'hen');
  const packs = () => ['pets.txt', 'later.txt'].map((name) => readFileSync(server.packFile(name), 'utf8'));

  await page.getByLabel('Restore a backup').setInputFiles(await file.path());
  await see(page, /are replaced by .*: pets.txt/);
  await see(page, /stay as they are: later.txt/);
  assert.deepEqual(packs(), ['edited', 'hen']);
  await press(page, 'Restore');
  await see(page, /can be restored from .*before-restore-1.db/);
  assert.deepEqual(packs(), ['cat', 'hen']);

  await confirm(page, 'Restore: before-restore-1.db', 'Restore');
  await see(page, /can be restored from .*before-restore-2.db/);
  assert.deepEqual(packs(), ['edited', 'hen']);
  await confirm(page, 'Delete: before-restore-1.db', 'Delete');
  await page.getByText('before-restore-1.db').waitFor({ state: 'detached' });
  assert.ok(!existsSync(server.packFile('../before-restore-1.db')));
});
