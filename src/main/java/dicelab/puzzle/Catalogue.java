package dicelab.puzzle;

/** The mistakes that people make in one puzzle. */
public interface Catalogue {}
