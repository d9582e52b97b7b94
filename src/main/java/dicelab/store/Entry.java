package dicelab.store;

/** What is stored behind one link. The store does not look inside the content. */
public record Entry(Kind kind, String id, String puzzle, byte[] content) {}
