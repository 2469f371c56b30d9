-- What each learner remembers of each entry that they have typed in Learn. `item` is the entry's learning key, and
-- `pack` the title of the pack that it was last learnt from. Dates are written as 2026-12-25.
CREATE TABLE memories (
    owner      TEXT NOT NULL,
    item       TEXT NOT NULL,
    pack       TEXT NOT NULL,
    stability  REAL NOT NULL,
    difficulty REAL NOT NULL,
    reviewed   TEXT NOT NULL,
    due        TEXT NOT NULL,
    known      INTEGER NOT NULL,
    played     INTEGER NOT NULL,
    PRIMARY KEY (owner, item)
) WITHOUT ROWID;
