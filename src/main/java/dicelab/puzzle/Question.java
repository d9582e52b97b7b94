package dicelab.puzzle;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step, to be predicted. The prompt, the figure and the parts tell only the state before it and what the input
 * gives for it. A guess is the value of one choice from each part, in order.
 */
public interface Question {
    Message prompt();

    /** The question in words alone, for a class that sees the picture of the step before. */
    Message cue();

    Figure figure(Language language);

    /** The same parts at every step, with choices of the same values in the same order. */
    List<Part> parts();

    /** One verdict for each part. Whether a part is right does not depend on the others. */
    List<Verdict> judge(List<String> guess);

    /**
     * What a wrong choice in one part amounts to, said to a class of the {@code count} who made it. It must be true of
     * them whatever they thought, and whatever they chose in the other parts.
     */
    @Internal
    default Message meaning(int part, Choice wrong, int count) {
        return Message.of("classroom.stage.chose", count, parts().get(part).ask(), wrong.label());
    }

    /** The step as it happens, with the answer and a wrong guess marked. */
    Figure explanation(List<String> guess, Language language);

    /**
     * One thing to predict.
     *
     * @param name that of its form field
     */
    record Part(String name, Message ask, List<Choice> choices) {}

    /**
     * One answer on offer.
     *
     * @param value lower-case letters or digits, since it rides in addresses and in a cookie
     * @param tint that of the face which it stands for, 1 to 6, or 0 for none
     */
    record Choice(String value, Message label, @Nullable Message note, int tint) {}

    /** Whether one part was right, and why, in words that speak to the choice made. */
    record Verdict(boolean right, Message why) {}
}
