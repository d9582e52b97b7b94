package dicelab.store;

/** One row of the table, and one line of an export. */
record Row(Kind kind, String id, Packed packed) {

    /** Throws rather than give out content that does not match its hash. */
    Entry entry() {
        byte[] content =
                packed.unpack().orElseThrow(() -> StoreException.unusable("store.fault.entry", kind.code(), id));
        return new Entry(kind, id, packed.puzzle(), content);
    }
}
