package dicelab.input;

/** Where {@link Numbers}, whose methods these are, gets its values: from a paste, or from canonical text. */
interface NumberSource {
    void header(String key, String names) throws Refusal;

    void records(String key, Place promise, int records, int width) throws Refusal;

    void list(String key, Place promise, int count) throws Refusal;

    int room();

    int next(String key, int min, int max) throws Refusal;

    Place place();
}
