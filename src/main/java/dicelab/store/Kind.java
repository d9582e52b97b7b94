package dicelab.store;

/** What a link leads to. Each kind has its own IDs. */
public enum Kind {
    INPUT,
    DIAGNOSIS
}
