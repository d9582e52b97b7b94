package dicelab.web;

import dicelab.puzzle.Puzzles;

/**
 * What pages share.
 *
 * @param work the memory for heavy work. A POST holds a lease on it already, and must not ask for a second.
 */
record Site(Puzzles puzzles, Links links, Templates templates, Budget work) {}
