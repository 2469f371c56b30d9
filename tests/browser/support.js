import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const BINARY = process.env.QUIZZARD_BIN ?? fileURLToPath(new URL('../../target/debug/quizzard', import.meta.url));

export const PHONE = { width: 375, height: 667 };
export const WORD = { text: 'A cold treat', answer: 'ice cream', hint: 'In a cone', note: 'Brr.', source: 'A menu' };
export const NUMBER = { text: 'How high is Everest?', answer: '8,849', unit: 'm', difficulty: 'hard' };

export function launch() {
  const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, 'Chromium is not on PATH');
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
  return chromium.launch({ executablePath, args });
}

/** Serves `pack` under the name "mine" until the test ends. */
export async function serve(t, pack) {
  const home = mkdtempSync(join(tmpdir(), 'quizzard-'));
  const file = join(home, 'mine.yaml');
  writeFileSync(file, JSON.stringify(pack));
  let child;
  const server = {
    url: '',
    async start() {
      const port = server.url ? new URL(server.url).port : '0';
      child = spawn(BINARY, ['serve', '--port', port, '--pack', file], {
        env: { ...process.env, QUIZZARD_HOME: home },
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      let errors = '';
      child.stderr.on('data', (text) => (errors += text));
      server.url = await new Promise((resolve, reject) => {
        createInterface(child.stdout).once('line', resolve);
        child.once('error', reject).once('close', () => reject(new Error(`The server stopped: ${errors}`)));
      });
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  t.after(async () => {
    await server.kill();
    rmSync(home, { recursive: true });
  });
  await server.start();
  return server;
}

/** Opens the picker. A script error or a breach of the content policy fails the test. */
export async function open(t, browser, pack, options = {}) {
  const server = await serve(t, pack);
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  const errors = [];
  page.setDefaultTimeout(15000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(server.url);
  await page.waitForSelector('.picker');
  return { page, server };
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const phase = (page, name) => page.waitForSelector(`[data-phase="${name}"]`);
export const lives = (page, count) => page.waitForSelector(`.lives[aria-label^="${count} of"]`);
export const board = (page) => page.$$eval('.tile', (tiles) => tiles.map((tile) => tile.textContent || '_').join(''));

export async function start(page, mode = 'hangman') {
  await page.check(`[name=mode][value=${mode}]`);
  await press(page, 'Play');
  await page.waitForSelector('.round');
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`), []);
}

export async function assertFits(page) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'scrolls sideways');
}
