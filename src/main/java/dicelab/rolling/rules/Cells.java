package dicelab.rolling.rules;

import dicelab.Internal;

/** The values on the board as the die changes them, each known by its index. */
@Internal
public interface Cells {

    int get(int cell);

    void set(int cell, int value);

    /** Reads and changes this array. */
    static Cells in(byte[] values) {
        return new Cells() {
            @Override
            public int get(int cell) {
                return values[cell];
            }

            @Override
            public void set(int cell, int value) {
                values[cell] = (byte) value;
            }
        };
    }
}
