package dicelab.web;

import dicelab.puzzle.Puzzles;

/**
 * What pages share.
 *
 * @param work the memory for heavy work, taken by lease
 */
record Site(Puzzles puzzles, Links links, Templates templates, Budget work) {}
