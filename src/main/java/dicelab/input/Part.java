package dicelab.input;

/**
 * A part of an input that the header announces, such as the dice or the commands.
 *
 * @param key the start of the keys of its messages
 * @param promise where the header says how many records it has
 * @param width the numbers in each record
 */
record Part(String key, Place promise, int records, int width) {

    /** Says that the header promised another count than the one found, which ends at this place. */
    Refusal miscounted(Place place, int found) {
        return place.refusal(key + (found < records ? ".few" : ".many"), promise.line(), records, found);
    }
}
