package dicelab.puzzle;

import dicelab.input.Numbers;
import dicelab.input.Refusal;

/** How one puzzle's input is written. */
public interface Format {

    Input read(Numbers numbers) throws Refusal;
}
