package dicelab.block;

import java.util.List;

/**
 * One step: all the dice that show the same number of faces.
 *
 * @param faces those that each of them shows
 * @param sum of the numbers on those faces
 * @param total of these dice and those of the steps before
 */
record Term(long dice, List<Face> faces, int sum, long total) {

    /** The face that the dice of the step before do not show. */
    Face newest() {
        return faces.get(faces.size() - 1);
    }
}
