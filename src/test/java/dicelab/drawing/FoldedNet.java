package dicelab.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A drawn net, folded with vectors from nothing but where its squares are. Faces are known by their tints. */
public final class FoldedNet {
    private final Map<String, Drawn> faceByPlace = new HashMap<>();
    private final Map<Integer, Drawn> faceByTint = new HashMap<>();
    private final Map<Integer, Vector> outByTint = new HashMap<>();

    /** In right-handed axes. */
    private record Vector(int x, int y, int z) {
        Vector reverse() {
            return new Vector(-x, -y, -z);
        }

        int volumeWith(Vector b, Vector c) {
            return x * (b.y * c.z - b.z * c.y) - y * (b.x * c.z - b.z * c.x) + z * (b.x * c.y - b.y * c.x);
        }
    }

    public FoldedNet(Drawn net) {
        for (Drawn face : net.all("face")) {
            double[] place = face.numbers("transform");
            faceByPlace.put((int) place[0] / 100 + " " + (int) place[1] / 100, face);
        }
        fold(1, 1, new Vector(0, 0, 1), new Vector(1, 0, 0), new Vector(0, 1, 0));
        assertThat(outByTint.values())
                .as("the net closes into a cube")
                .hasSize(6)
                .doesNotHaveDuplicates();
    }

    /** Fails unless the three faces in view are this net's, and meet at a corner in the same order as on it. */
    public void assertFoldsInto(Drawn cube) {
        List<Drawn> seen = cube.all("face").stream()
                .filter(face -> !face.attribute("transform").isEmpty())
                .toList();
        assertThat(seen).hasSize(3);
        double[] x = new double[3];
        double[] y = new double[3];
        for (int i = 0; i < 3; i++) {
            double[] matrix = seen.get(i).numbers("transform");
            assertThat(matrix[0] * matrix[3] - matrix[1] * matrix[2])
                    .as("words read forward")
                    .isPositive();
            x[i] = 50 * (matrix[0] + matrix[2]) + matrix[4];
            y[i] = -(50 * (matrix[1] + matrix[3]) + matrix[5]);
            assertThat(faceByTint.get(tint(seen.get(i))).words("value"))
                    .containsAll(seen.get(i).words("value"));
        }
        int anticlockwise = (int) Math.signum((x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]));
        assertThat(out(seen.get(0)).volumeWith(out(seen.get(1)), out(seen.get(2))))
                .as("a rotation, not a mirror image")
                .isEqualTo(anticlockwise)
                .isNotZero();
    }

    public boolean areOpposite(Drawn face, Drawn other) {
        return out(face).reverse().equals(out(other));
    }

    private void fold(int column, int row, Vector out, Vector right, Vector up) {
        Drawn face = faceByPlace.remove(column + " " + row);
        if (face != null) {
            faceByTint.put(tint(face), face);
            outByTint.put(tint(face), out);
            fold(column + 1, row, right, out.reverse(), up);
            fold(column - 1, row, right.reverse(), out, up);
            fold(column, row - 1, up, right, out.reverse());
            fold(column, row + 1, up.reverse(), right, out);
        }
    }

    private Vector out(Drawn face) {
        return outByTint.get(tint(face));
    }

    private static int tint(Drawn face) {
        return (int) face.numbers("class")[0];
    }
}
