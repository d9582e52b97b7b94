package dicelab.input;

/**
 * One whole input that a paste holds.
 *
 * @param header where it starts
 * @param from where its first row starts in the text
 * @param to where the row after it starts
 * @param nextLine the line of that row
 * @param plain whether its rows hold nothing but numbers and separators
 */
record FoundInput<T>(Grammar<T> grammar, T input, Place header, int from, int to, int nextLine, boolean plain) {}
