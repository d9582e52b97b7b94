package dicelab.scoring;

import dicelab.board.Board;
import dicelab.board.BoardDie;
import dicelab.die.Direction;
import dicelab.die.Side;

/**
 * The rules of scoring. An ordinary die starts in the north-west corner, heading east. Each cell that it lands on gives
 * it points and steers it. Neither its faces nor the board ever change, so the regions are found beforehand, and a move takes constant time.
 */
record ScoringSolver(Board board, Regions regions) {

    long total(int moves) {
        Move move = start();
        while (move.number() < moves) {
            move = after(move);
        }
        return move.total();
    }

    Move start() {
        return new Move(0, new BoardDie(board, 0, 0), Direction.EAST, false, board.cell(0, 0), 0, Direction.EAST, 0);
    }

    Move after(Move last) {
        BoardDie die = new BoardDie(last.die());

        // At the edge the heading reverses, and the die rolls back in the same move.
        boolean bounces = !die.canRoll(last.heading());
        Direction way = bounces ? last.heading().reverse() : last.heading();
        die.roll(way);

        // A region scores again at every visit.
        int cell = board.cell(die.row(), die.column());
        int size = regions.size(die.cell());
        long total = last.total() + (long) cell * size;

        // The heading turns, and the die does not.
        Direction heading = Turn.of(die.orientation().label(Side.BOTTOM), cell).from(way);
        return new Move(last.number() + 1, die, way, bounces, cell, size, heading, total);
    }
}
