// The limits, keys and values that the pages repeat agree with the Rust and with the packs' schema.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../../crates/${path}`, import.meta.url), 'utf8');

/** The value of the first group of `pattern`, which JavaScript and Rust write alike. @param {string} path @param {RegExp} pattern */
function value(path, pattern) {
  const found = read(path).match(pattern);
  assert.ok(found, `${path} has nothing like ${pattern}`);
  return JSON.parse(JSON.stringify(runInNewContext(`(${found[1]})`)));
}

/** @param {string} path @param {string} name */
const constant = (path, name) => value(path, new RegExp(`const ${name}\\b[^=]*=\\s*([^;]+);`));

const { pack, entry } = JSON.parse(read('questions/pack.schema.json')).definitions;
const OTHER_NAMES = ['question', 'clue', 'word'];
const ENTRY_KEYS = Object.keys(entry.properties).filter((key) => !OTHER_NAMES.includes(key));

/** @param {string[]} copy @param {string[]} original */
const assertSame = (copy, original) => assert.deepEqual(copy.toSorted(), original.toSorted());

test("the pages' limits are the server's", () => {
  assert.equal(constant('pages/page/host/players.js', 'MOST_SCORE'), constant('core/src/play/rules.rs', 'MAX_SCORE'));
  assert.equal(value('pages/page/shared/options.js', /'lives', \{ min: 1, max: (\d+)/), constant('core/src/play/rules.rs', 'MAX_LIVES'));
  assert.equal(value('pages/page/host/setup.js', /'seconds', \{ min: 1, max: (\d+)/),
    value('server/src/rooms/game.rs', /(?:const \w*SECONDS\b[^=]*= |\(1\.\.=)([\d_]+)/));
  assert.equal(constant('pages/page/authoring/files.js', 'LARGEST_FILE'), constant('questions/src/limits.rs', 'MAX_BYTES'));
  assert.equal(constant('pages/page/authoring/files.js', 'LARGEST_ZIP'), constant('questions/src/limits.rs', 'MAX_ZIP_BYTES'));
});

test('the pages draw a board for the inputs that have one', () => {
  const inRust = read('core/src/view/board.rs').match(/fn has_board[^>]*>[^>]*match self \{([^=]*)=> true/)?.[1] ?? '';
  const onPage = read('pages/page/round/scene.js').match(/const hasBoard = (.*)/)?.[1] ?? '';
  assertSame(onPage.match(/(?<=')\w+(?=')/g) ?? [], inRust.toLowerCase().match(/(?<=::)\w+/g) ?? ['no input']);
});

test('the editor has a field for every key of an entry and of a pack', () => {
  const row = 'pages/page/editor/row.js';
  assertSame([...constant(row, 'IN_THE_ROW'), ...constant(row, 'FOLDED'), 'image'], ENTRY_KEYS);
  const { usual, elsewhere } = constant('pages/page/editor/editor.js', 'settings');
  assertSame([...usual, ...elsewhere, 'questions', 'words'], Object.keys(pack.properties));
});

test('the editor offers the values that a pack may have', () => {
  const fields = 'pages/page/editor/fields.js';
  const named = constant(fields, 'NAMED');
  for (const [key, { enum: values }] of [...Object.entries(entry.properties), ...Object.entries(pack.properties)]) {
    if (values && key !== 'format') assertSame(named[key][0], values);
  }
  assertSame(constant(fields, 'LISTS'), ENTRY_KEYS.filter((key) => entry.properties[key].anyOf?.some(({ type }) => type === 'array')));
});

test('a column can be made only into a key of an entry', () => {
  assert.deepEqual(constant('pages/page/authoring/tables.js', 'USES').filter((key) => !ENTRY_KEYS.includes(key)), []);
});

test('the terminal offers only keys of an entry', () => {
  const keys = ['USUAL_KEYS', 'NUMBER_KEYS', 'QUIZ_KEYS'].flatMap((name) => constant('cli/src/author/new/optional.rs', name));
  assert.deepEqual(keys.filter((key) => !ENTRY_KEYS.includes(key)), []);
});
