package dicelab.puzzle;

import dicelab.drawing.Figure;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.function.Function;

/** Something right beside its mistaken twin: in a sentence, and as a picture with the difference marked. */
public record Exhibit(Message sentence, Function<Language, Figure> figure) {}
