package dicelab.input;

import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Solution;
import dicelab.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A puzzle that is a format and no more. Its refusals are checked by key and place, and have no wording. */
final class SmallFormats {
    /** Three rows of six, with no header. */
    static final Puzzle GRID = new Small("grid", 3, 6);

    private SmallFormats() {}

    private record Small(String id, int rows, int width) implements Puzzle, Format {
        @Override
        public Format format() {
            return this;
        }

        @Override
        public int headerWidth() {
            return width;
        }

        @Override
        public Input read(Numbers numbers) throws Refusal {
            List<List<Integer>> lines = new ArrayList<>();
            numbers.records(id + ".rows", numbers.place(), rows, width);
            for (int row = 0; row < rows; row++) {
                lines.add(line(numbers, width));
            }
            return new Lines(id, lines);
        }

        @Override
        public boolean couldBeOutput(Input input, int first, int count) {
            return count == 1;
        }

        private List<Integer> line(Numbers numbers, int length) throws Refusal {
            List<Integer> line = new ArrayList<>();
            while (line.size() < length) {
                line.add(numbers.next(id + ".value", 0, 6));
            }
            return line;
        }
    }

    private record Lines(String puzzleId, List<List<Integer>> lines) implements Input {
        @Override
        public int steps() {
            return lines.size();
        }

        @Override
        public List<Message> pastJudgeLimits() {
            return List.of();
        }

        @Override
        public void writeInput(NumberWriter out) throws IOException {
            for (List<Integer> line : lines) {
                for (int number : line) {
                    out.number(number);
                }
                out.endLine();
            }
        }

        @Override
        public void writeOutput(NumberWriter out) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Solution solve() {
            throw new UnsupportedOperationException();
        }
    }
}
