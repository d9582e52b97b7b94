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
import java.util.Optional;

/** Puzzles that are a format and no more. Their refusals are checked by key and place, and have no wording. */
final class SmallFormats {
    /** N, then one die: what a tower looks like when it is cut after its first die. */
    static final Puzzle BLOCK = new Small("block", "N", 1, 6, false);

    static final Puzzle RECOGNISED_BLOCK = new Small("block", "N", 1, 6, true);
    static final Puzzle RECOGNISED_PAIR = new Small("pair", "NM", 1, 6, true);

    /** Three rows of six, with no header. */
    static final Puzzle GRID = new Small("grid", "", 3, 6, false);

    private SmallFormats() {}

    private record Small(String id, String header, int rows, int width, boolean recognised) implements Puzzle, Format {
        @Override
        public Format format() {
            return this;
        }

        @Override
        public int headerWidth() {
            return header.isEmpty() ? width : header.length();
        }

        @Override
        public Optional<Message> recognisedBy() {
            return recognised ? Optional.of(Message.of("input.refusal.or", "P", "Q")) : Optional.empty();
        }

        @Override
        public Input read(Numbers numbers) throws Refusal {
            List<List<Integer>> lines = new ArrayList<>();
            if (!header.isEmpty()) {
                numbers.header(id + ".header", header);
                lines.add(line(numbers, header.length()));
            }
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
