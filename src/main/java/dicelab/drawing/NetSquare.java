package dicelab.drawing;

import dicelab.die.Direction;
import dicelab.die.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * One square of a net, and what its four edges meet once the net is folded. Directions are those of the page, with
 * north upward.
 *
 * @param right the side that its right edge meets
 * @param below the side that its lower edge meets
 */
record NetSquare(Net net, Side side, Side right, Side below) {

    /** The square where the net's two strips cross. It stays still while the others fold. */
    static NetSquare middle(Net net) {
        return new NetSquare(net, at(net, 1, 1), at(net, 2, 1), at(net, 1, 2));
    }

    /** All six squares, nearest to the middle first. */
    static List<NetSquare> all(Net net) {
        List<NetSquare> found = new ArrayList<>(List.of(middle(net)));
        for (int i = 0; i < found.size(); i++) {
            for (Direction edge : Direction.values()) {
                NetSquare square = found.get(i);
                if (square.isJoined(edge) && !found.contains(square.across(edge))) {
                    found.add(square.across(edge));
                }
            }
        }
        return found;
    }

    int column() {
        return net.column(side);
    }

    int row() {
        return net.row(side);
    }

    /** The side that this edge meets on the cube. */
    Side meets(Direction edge) {
        return across(edge).side;
    }

    /** Whether this edge is a fold, and not a cut. */
    boolean isJoined(Direction edge) {
        Side other = meets(edge);
        return net.column(other) == column() + edge.columnStep() && net.row(other) == row() + edge.rowStep();
    }

    /** The square beyond an edge, turned as it would be if it were joined there. */
    NetSquare across(Direction edge) {
        return switch (edge) {
            case EAST -> new NetSquare(net, right, side.opposite(), below);
            case WEST -> new NetSquare(net, right.opposite(), side, below);
            case SOUTH -> new NetSquare(net, below, right, side.opposite());
            case NORTH -> new NetSquare(net, below.opposite(), right, side);
        };
    }

    private static Side at(Net net, int column, int row) {
        for (Side side : Side.values()) {
            if (net.column(side) == column && net.row(side) == row) {
                return side;
            }
        }
        throw new IllegalArgumentException("The net's strips do not cross at its second row and column");
    }
}
