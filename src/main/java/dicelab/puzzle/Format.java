package dicelab.puzzle;

import dicelab.input.Grammar;

/** How one puzzle's input is written. */
public interface Format extends Grammar<Input> {}
