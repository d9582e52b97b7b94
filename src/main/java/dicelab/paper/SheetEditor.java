package dicelab.paper;

import dicelab.die.Fold;
import dicelab.die.Square;
import dicelab.input.Refusal;
import dicelab.puzzle.Editor;
import dicelab.puzzle.Input;
import dicelab.puzzle.Insert;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A checkbox for each cell. A ticked one sends its square's number, if it has one yet; the rest take the free numbers in
 * the order in which they are read. A later grid that is left blank is filled from the first.
 */
record SheetEditor(PaperPuzzle puzzle) implements Editor {
    private static final List<Square> CELLS = IntStream.range(0, Sheet.SIDE * Sheet.SIDE)
            .mapToObj(i -> new Square(i / Sheet.SIDE, i % Sheet.SIDE))
            .toList();

    /** @param number 0 if it has none */
    record Box(String name, Square square, boolean ticked, int number) {}

    record Grid(int number, List<Box> boxes) {
        public boolean isBlank() {
            return boxes.stream().noneMatch(Box::ticked);
        }
    }

    record Form(boolean numbered, Grid first, List<Grid> later) {
        public boolean hasLaterSquares() {
            return !later.stream().allMatch(Grid::isBlank);
        }
    }

    @Override
    public Insert show(Sent sent) {
        List<Grid> grids = IntStream.rangeClosed(1, puzzle.grids())
                .mapToObj(grid -> grid(sent, grid))
                .toList();
        Form form = new Form(puzzle.isNumbered(), grids.get(0), grids.subList(1, grids.size()));
        return new Insert("paper/editor", Message.of("paper.editor.title"), form);
    }

    /** A grid that would be filled in just as it is stays blank, so that it follows a change to the first. */
    @Override
    public Insert show(Input input) {
        List<Sheet> sheets = ((PaperInput) input).sheets();
        List<Sheet> filled = puzzle.input(sheets.get(0)).sheets();
        Map<String, String> fields = new LinkedHashMap<>();
        for (int i = 0; i < sheets.size(); i++) {
            Sheet sheet = sheets.get(i);
            if (i == 0 || !sheet.equals(filled.get(i))) {
                for (Square square : sheet.squares()) {
                    fields.put(name(i + 1, square), Integer.toString(sheet.number(square)));
                }
            }
        }
        return show(name -> Optional.ofNullable(fields.get(name)));
    }

    @Override
    public Input read(Sent sent) throws Refusal {
        List<Sheet> sheets = new ArrayList<>(puzzle.input(sheet(grid(sent, 1))).sheets());
        for (int i = 1; i < sheets.size(); i++) {
            Grid grid = grid(sent, i + 1);
            if (!grid.isBlank()) {
                sheets.set(i, sheet(grid));
            }
        }
        return puzzle.input(sheets);
    }

    private Sheet sheet(Grid grid) throws Refusal {
        List<Square> squares = grid.boxes().stream()
                .filter(Box::ticked)
                .sorted(Comparator.comparingInt(Box::number))
                .map(Box::square)
                .toList();
        if (squares.size() != Fold.SQUARES) {
            throw refusal(squares.size() < Fold.SQUARES ? "few" : "many", grid, squares.size());
        }
        Sheet sheet = new Sheet(squares, puzzle.isNumbered());
        if (!sheet.numbered() && !sheet.fold().apart().isEmpty()) {
            throw refusal("apart", grid, squares.size());
        }
        return sheet;
    }

    private Refusal refusal(String cause, Grid grid, int count) {
        int number = puzzle.grids() == 1 ? 0 : grid.number();
        return Refusal.of("paper.editor." + cause, number, count, Math.abs(count - Fold.SQUARES));
    }

    private Grid grid(Sent sent, int grid) {
        Map<Square, Integer> numbers = new LinkedHashMap<>();
        for (Square square : CELLS) {
            sent.value(name(grid, square)).ifPresent(value -> {
                int number = puzzle.isNumbered() && value.matches("[1-9][0-9]?") ? Integer.parseInt(value) : 0;
                numbers.put(square, numbers.containsValue(number) ? 0 : number);
            });
        }
        if (puzzle.isNumbered()) {
            numbers.replaceAll((square, number) -> number > 0 ? number : lowestFree(numbers));
        }
        List<Box> boxes = CELLS.stream()
                .map(cell -> new Box(name(grid, cell), cell, numbers.containsKey(cell), numbers.getOrDefault(cell, 0)))
                .toList();
        return new Grid(grid, boxes);
    }

    private static int lowestFree(Map<Square, Integer> numbers) {
        int number = 1;
        while (numbers.containsValue(number)) {
            number++;
        }
        return number;
    }

    private static String name(int grid, Square square) {
        return "g" + grid + "r" + square.row() + "c" + square.column();
    }
}
