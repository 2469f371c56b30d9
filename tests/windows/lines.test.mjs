// Line mode and the store.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DRIVE, newUser, run } from "./support.mjs";

const lastView = (output) => JSON.parse(output.trim().split("\n").at(-1)).view;
const guess = (text) => `${JSON.stringify({ action: "guess", text })}\r\n`;

test("line mode plays a list from Notepad, with Windows's line ends in the file and the input", () => {
  const user = newUser();
  writeFileSync(join(user.folder, "wörter.txt"), "\ufeffёж\r\n");
  const play = ["play", "hangman", "--pack", `${user.path}\\wörter.txt`, "--language", "ru", "--rounds", "1"];
  assert.match(run(user, play, "ё\r\nж\r\n"), /Score: [1-9]/);
});

test("line mode takes a stake", () => {
  const play = ["play", "wagers", "--stakes", "balance", "--pack", "space", "--rounds", "1"];
  assert.match(run(newUser(), play, "10\r\n!\r\n"), /Score: 190/);
});

test("a game is saved, resumed, backed up with its packs and restored", () => {
  const user = newUser();
  mkdirSync(join(user.folder, "data/packs/class 4"), { recursive: true });
  writeFileSync(join(user.folder, "data/packs/class 4/notes.md"), "kept");
  writeFileSync(join(user.folder, "data/packs/pets.txt"), "hamster\r\n");
  const left = lastView(run(user, ["play", "hangman", "--pack", "pets", "--json"], guess("a")));
  assert.equal(left.mask, "_a_____");
  assert.deepEqual(lastView(run(user, ["resume", "--json"])), left);

  run(user, ["backup", "june.db"]);
  const colleague = newUser();
  run(colleague, ["restore", `${user.path}\\june.db`]);
  assert.deepEqual(lastView(run(colleague, ["resume", "--json"])), left);
  assert.match(run(colleague, ["packs"]), /pets/);

  run(user, ["resume", "--json"], guess("m"));
  run(user, ["restore", "june.db", "--force"]);
  assert.deepEqual(lastView(run(user, ["resume", "--json"])), left);
  assert.ok(existsSync(join(user.folder, "data/before-restore-1.db")));
});

test("with no folder chosen, the store is in the user's application data", () => {
  const user = newUser();
  delete user.env.QUIZZARD_HOME;
  run(user, ["play", "hangman", "--pack", "animals"], "e\r\n");
  const stores = readdirSync(join(DRIVE, "users")).map((name) => `users/${name}/AppData/Roaming/quizzard/quizzard.db`);
  assert.ok(stores.some((store) => existsSync(join(DRIVE, store))));
});
