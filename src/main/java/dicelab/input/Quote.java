package dicelab.input;

/** A short part of one line of a paste, as the person wrote it, with the place of the fault marked. */
public record Quote(int line, String before, String marked, String after) {}
