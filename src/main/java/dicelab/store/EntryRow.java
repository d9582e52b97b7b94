package dicelab.store;

/** One row of the table, and one line of an export. */
record EntryRow(Kind kind, String id, CompressedContent compressed) implements BackupRow {

    /** Throws rather than give out content that does not match its hash. */
    Entry entry() {
        byte[] content =
                compressed.unpack().orElseThrow(() -> StoreException.unusable("store.fault.entry", kind.code(), id));
        return new Entry(kind, id, compressed.puzzle(), content);
    }
}
