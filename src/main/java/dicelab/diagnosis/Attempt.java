package dicelab.diagnosis;

import dicelab.puzzle.Input;

/** What a program printed for an input, as text in any state. */
public record Attempt(Input input, String output) {}
