package dicelab.die;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Paper that is really bent, with no die: the creases are chosen at random, and each turns the points beyond it a
 * quarter about its line in space. Squares are 2 wide, so that every point is whole.
 */
public final class BentPaper {
    private final Map<Square, Square> parents = new HashMap<>();
    private final Square root;

    private record Point(int x, int y, int z) {}

    public BentPaper(List<Square> squares, Random random) {
        root = squares.get(random.nextInt(squares.size()));
        parents.put(root, root);
        for (List<Square[]> edges = frontier(squares); !edges.isEmpty(); edges = frontier(squares)) {
            Square[] crease = edges.get(random.nextInt(edges.size()));
            parents.put(crease[1], crease[0]);
        }
    }

    public boolean closes() {
        Set<Point> centres = new HashSet<>();
        parents.keySet().forEach(square -> centres.add(centre(square)));
        return centres.size() == 6;
    }

    /** On a cube of edge 2, only opposite faces have their centres 2 apart. */
    public boolean areOpposite(Square one, Square other) {
        Point a = centre(one);
        Point b = centre(other);
        return Math.pow(a.x - b.x, 2) + Math.pow(a.y - b.y, 2) + Math.pow(a.z - b.z, 2) == 4;
    }

    /** The outermost crease is bent first, while those nearer the root still lie in the plane. */
    private Point centre(Square square) {
        Point at = new Point(2 * square.column(), 2 * square.row(), 0);
        for (Square child = square; !child.equals(root); child = parents.get(child)) {
            Square parent = parents.get(child);
            int dx = child.column() - parent.column();
            int dy = child.row() - parent.row();
            int x = child.column() + parent.column();
            int y = child.row() + parent.row();
            at = dx != 0
                    ? new Point(x - dx * at.z, at.y, dx * (at.x - x))
                    : new Point(at.x, y - dy * at.z, dy * (at.y - y));
        }
        return at;
    }

    private List<Square[]> frontier(List<Square> squares) {
        List<Square[]> edges = new ArrayList<>();
        for (Square from : squares) {
            for (Square to : squares) {
                int distance = Math.abs(from.row() - to.row()) + Math.abs(from.column() - to.column());
                if (distance == 1 && parents.containsKey(from) && !parents.containsKey(to)) {
                    edges.add(new Square[] {from, to});
                }
            }
        }
        return edges;
    }
}
