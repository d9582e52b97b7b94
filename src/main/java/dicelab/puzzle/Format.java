package dicelab.puzzle;

/** How one puzzle's input is written. */
public interface Format {

    Input read(int[] numbers);
}
