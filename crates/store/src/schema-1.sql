-- Times are microseconds since 1970. `step` and `lost_entry` are quizzard-core's saved types.

-- A room is a game too, with the origin `room` and its code as the token.
CREATE TABLE games (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    owner    TEXT NOT NULL,
    token    TEXT UNIQUE,
    origin   TEXT NOT NULL,
    finished INTEGER NOT NULL DEFAULT 0,
    played   INTEGER NOT NULL
);
-- Two indexes, so that a guess, which changes only `played`, rewrites neither.
CREATE INDEX unfinished_games ON games (owner) WHERE finished = 0;
CREATE INDEX finished_games ON games (owner, played) WHERE finished = 1;

-- Step 0 is the deal. Each accepted action adds a row, so the key also settles a race between two players.
CREATE TABLE steps (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step   TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

CREATE TABLE rounds (
    id       INTEGER PRIMARY KEY,
    owner    TEXT NOT NULL,
    played   INTEGER NOT NULL,
    identity TEXT NOT NULL,
    mode     TEXT NOT NULL,
    pack     TEXT NOT NULL,
    text     TEXT NOT NULL,
    answer   TEXT NOT NULL,
    won      INTEGER NOT NULL,
    misses   INTEGER NOT NULL,
    points   INTEGER NOT NULL
);
CREATE INDEX rounds_by_owner ON rounds (owner);

-- `lost_entry` holds the whole entry from a loss until the next win, so that it outlives its pack.
CREATE TABLE seen (
    owner      TEXT NOT NULL,
    identity   TEXT NOT NULL,
    played     INTEGER NOT NULL,
    lost_entry TEXT,
    PRIMARY KEY (owner, identity)
) WITHOUT ROWID;
CREATE INDEX lost_by_owner ON seen (owner, played) WHERE lost_entry IS NOT NULL;

CREATE TABLE best_scores (
    owner  TEXT NOT NULL,
    game   TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    lives  INTEGER NOT NULL,
    score  INTEGER NOT NULL,
    PRIMARY KEY (owner, game, rounds, lives)
) WITHOUT ROWID;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
