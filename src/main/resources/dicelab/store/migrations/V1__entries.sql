-- SQLite and PostgreSQL both run this. Never edit a released migration: add the next one.
CREATE TABLE entry (
    kind   VARCHAR(16) NOT NULL, -- input or diagnosis
    id     VARCHAR(48) NOT NULL, -- as in the link
    puzzle VARCHAR(64) NOT NULL,
    sha256 VARCHAR(64) NOT NULL, -- of the puzzle, a line feed and the content, in hexadecimal
    size   INTEGER     NOT NULL, -- of the content, in bytes
    gzip   BYTEA       NOT NULL, -- the content, compressed
    PRIMARY KEY (kind, id)
);
