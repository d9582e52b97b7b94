package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.text.Message;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a student's program makes of one sheet.
 *
 * @param faces those that it gives the squares that it reaches, in order
 * @param reason why the answer is wrong, where neither its walk nor its {@link NetTest} is to blame
 */
@Internal
public record Judgement(
        Map<Square, Side> faces, String answer, @Nullable Message reason) {}
