package dicelab.rolling.mistakes;

/** What a face and a cell hold after they meet, in one of the rule's two cases. */
record Trade(Source face, Source cell) {
    static final Trade ON_ZERO = new Trade(Source.FACE, Source.FACE);
    static final Trade ON_NUMBER = new Trade(Source.CELL, Source.ZERO);

    /** Where a new value comes from. */
    enum Source {
        FACE,
        CELL,
        ZERO;

        int of(int face, int cell) {
            return switch (this) {
                case FACE -> face;
                case CELL -> cell;
                case ZERO -> 0;
            };
        }
    }
}
