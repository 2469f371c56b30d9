// Exported games, as files and inside a learning platform.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { press } from './pages.js';
import { BINARY, FLAG } from './server.js';

const RUNTIME = new URL('../node_modules/scorm-again/dist/scorm12.js', import.meta.url);
const folder = mkdtempSync(join(tmpdir(), 'quizzard-'));
process.once('exit', () => rmSync(folder, { recursive: true }));

/** Gives the address of the file that `pack` is exported to. */
export function exported(pack, ...flags) {
  const cwd = mkdtempSync(join(folder, 'export-'));
  const name = flags.includes('scorm') ? 'out.zip' : 'out.html';
  copyFileSync(FLAG, join(cwd, 'flag.png'));
  writeFileSync(join(cwd, 'pack.yaml'), JSON.stringify(pack));
  execFileSync(BINARY, ['export', 'pack.yaml', '-o', name, ...flags], { cwd, env: { ...process.env, QUIZZARD_HOME: cwd }, stdio: 'pipe' });
  return pathToFileURL(join(cwd, name));
}

/** The page in a SCORM package. */
export const packaged = (pack, ...flags) => Buffer.from(unzipSync(readFileSync(exported(pack, '--as', 'scorm', ...flags)))['index.html']);

/** The XML of the first sheet in a downloaded workbook. */
export const sheetIn = async (download) => strFromU8(unzipSync(readFileSync(await download.path()))['xl/worksheets/sheet1.xml']);

/** Runs in the platform's page, and notes each call with its error code. */
function startRuntime({ stored, lacks }) {
  const runtime = new window.Scorm12API({ logLevel: 5, autocommit: false });
  runtime.loadFromJSON(stored);
  window.runtime = runtime;
  window.calls = [];
  const noted = (name) => (...args) => {
    if (lacks.some((element) => args[0].startsWith(element))) return name === 'LMSGetValue' ? '' : 'false';
    const result = runtime[name](...args);
    window.calls.push({ name, args, error: runtime.LMSGetLastError() });
    return result;
  };
  window.API = Object.fromEntries(['Initialize', 'Finish', 'GetValue', 'SetValue', 'Commit'].map((name) => [`LMS${name}`, noted(`LMS${name}`)]));
  document.body.innerHTML = '<iframe title="Game" src="/index.html" style="width: 100%; height: 95vh"></iframe>';
}

/**
 * Opens the page `html` in scorm-again's runtime, with the `stored` data of an earlier visit. The platform refuses the
 * elements that it `lacks`. No request leaves the browser.
 */
export async function enterCourse(page, html, stored = {}, lacks = []) {
  await page.route('http://localhost/*', (route) =>
    route.fulfill({ contentType: 'text/html', body: route.request().url().endsWith('index.html') ? html : '<body></body>' }));
  await page.goto('http://localhost/course');
  await page.addScriptTag({ content: readFileSync(RUNTIME, 'utf8') });
  await page.evaluate(startRuntime, { stored: { cmi: { ...stored, core: { student_name: 'Lovelace, Ada', ...stored.core } } }, lacks });
  return {
    game: page.frameLocator('iframe'),
    /** Closes the game, and gives what the platform then has. */
    leave: () => page.evaluate(() => {
      document.querySelector('iframe').remove();
      return { cmi: window.runtime.renderCMIToJSONObject().cmi, calls: window.calls };
    }),
  };
}

/** For the tests that go through every screen. */
export function exportScreens(pack) {
  let file;
  const opening = async (page) => {
    await page.goto(String(file ??= exported(pack, '--game', 'hangman', '--in-order', '--rounds', '1')));
    await page.waitForSelector('.picker');
  };
  const after = (...labels) => async (page) => {
    await opening(page);
    for (const label of labels) await press(page, label);
  };
  return {
    'export opening': opening,
    'export picker': after('Other ways to play'),
    'export credits': after('Credits'),
    'export results': after('Start', 'Give up', 'See results'),
  };
}
