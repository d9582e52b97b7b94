package dicelab.puzzle;

import java.util.List;

/** One known mistake, as a runnable model. */
public interface Mistake {

    /** Public: it appears in links and JSON. */
    String id();

    /** What a program with this mistake alone prints, as {@link Input#outputBytes()} does: once for each form. */
    List<byte[]> outputs(Input input);
}
