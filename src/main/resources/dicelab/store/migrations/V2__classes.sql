-- SQLite and PostgreSQL both run this. Never edit a released migration: add the next one.
-- Sets need no table: they are entries of the kind "set". Times are milliseconds since 1970.
CREATE TABLE classroom (
    id       VARCHAR(32) NOT NULL PRIMARY KEY,
    code     VARCHAR(16) NOT NULL UNIQUE, -- that pupils join with
    key_hash VARCHAR(64) NOT NULL UNIQUE, -- of the teacher's key
    title    TEXT        NOT NULL,
    set_id   VARCHAR(48),
    opened   BIGINT      NOT NULL,
    version  BIGINT      NOT NULL, -- counts the changes that pupils see
    activity BIGINT      NOT NULL, -- counts every change, and numbers pupils and hand-ins
    joining  INTEGER     NOT NULL, -- 1 while new pupils may join
    item     INTEGER     NOT NULL, -- the place in the set, from 1; 0 before any
    caption  TEXT        NOT NULL,
    result   VARCHAR(48),          -- on show, with its start, step and view options
    start    VARCHAR(64),
    step     INTEGER     NOT NULL,
    options  TEXT        NOT NULL,
    page     TEXT,                 -- the path of what is on show, if that is no result
    question INTEGER,              -- on show
    revealed INTEGER     NOT NULL  -- 1 once it is closed
);

CREATE TABLE pupil (
    class_id  VARCHAR(32) NOT NULL REFERENCES classroom (id) ON DELETE CASCADE,
    number    BIGINT      NOT NULL,
    seat_hash VARCHAR(64) NOT NULL, -- of the secret in the pupil's cookie
    name      TEXT        NOT NULL,
    PRIMARY KEY (class_id, number),
    UNIQUE (class_id, seat_hash)
);

CREATE TABLE question (
    class_id VARCHAR(32) NOT NULL REFERENCES classroom (id) ON DELETE CASCADE,
    number   INTEGER     NOT NULL,
    result   VARCHAR(48) NOT NULL,
    start    VARCHAR(64),
    step     INTEGER     NOT NULL, -- the one to predict
    PRIMARY KEY (class_id, number)
);

CREATE TABLE vote (
    class_id VARCHAR(32) NOT NULL,
    question INTEGER     NOT NULL,
    pupil    BIGINT      NOT NULL,
    guess    TEXT        NOT NULL, -- a choice for each part, with commas; empty for a part not yet answered
    grade    VARCHAR(16) NOT NULL, -- right, partly, wrong or unfinished
    PRIMARY KEY (class_id, question, pupil),
    FOREIGN KEY (class_id, question) REFERENCES question (class_id, number) ON DELETE CASCADE,
    FOREIGN KEY (class_id, pupil) REFERENCES pupil (class_id, number) ON DELETE CASCADE
);
CREATE INDEX vote_of_pupil ON vote (class_id, pupil);

CREATE TABLE hand_in (
    class_id  VARCHAR(32) NOT NULL,
    number    BIGINT      NOT NULL,
    pupil     BIGINT      NOT NULL,
    handed_in BIGINT      NOT NULL,
    diagnosis VARCHAR(48) NOT NULL,
    puzzle    VARCHAR(64) NOT NULL, -- this and the next two: what the diagnosis said at the time
    verdict   VARCHAR(32) NOT NULL,
    mistakes  TEXT        NOT NULL, -- ids, with commas
    source    TEXT        NOT NULL, -- empty if none was given
    PRIMARY KEY (class_id, number),
    FOREIGN KEY (class_id, pupil) REFERENCES pupil (class_id, number) ON DELETE CASCADE
);
