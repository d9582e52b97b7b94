package dicelab.puzzle;

import dicelab.Internal;
import dicelab.input.Refusal;
import java.util.Optional;

/** A way to make an input other than typing it. Its {@link Insert} is the content of a form. */
@Internal
public interface Editor {

    /** The fields that the form sent. */
    interface Sent {
        Optional<String> value(String name);
    }

    /** The form as it was sent, valid or not. With no fields, it is blank. */
    Insert show(Sent sent);

    /** The form that makes this input. */
    Insert show(Input input);

    Input read(Sent sent) throws Refusal;
}
