package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Input;
import dicelab.text.Message;

/** The input that would teach most about a program, and a sentence on why. It may be the judge's largest. */
@Internal
public record NextInput(Input input, Message why) {}
