package dicelab.web;

import static dicelab.web.Client.text;
import static dicelab.web.LessonTest.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlPage;

/** Fills in an English worksheet from nothing but what its first sheet shows. */
final class Pupil {
    private static final int[] OPPOSITE = {5, 3, 4, 1, 2, 0};

    /** By command, the old column of each face, in the table's order: top, bottom, north, south, east, west. */
    private static final int[][] FROM = {{5, 4, 2, 3, 0, 1}, {4, 5, 2, 3, 1, 0}, {3, 2, 0, 1, 4, 5}, {2, 3, 1, 0, 4, 5}
    };

    private static final int[][] MOVE = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

    private Pupil() {}

    static List<List<String>> rows(HtmlPage page, String sheet) {
        return page.querySelectorAll(sheet + " tbody tr").stream()
                .map(row -> texts(row, "th, td"))
                .toList();
    }

    static List<List<String>> stack(HtmlPage page) {
        List<List<String>> rows = rows(page, "#sheet");
        List<String> before = rows.get(0);
        int start = text(page, ".instructions")
                        .replaceFirst(".*?face ([A-F]).*", "$1")
                        .charAt(0)
                - 'A';
        String top = before.get(0).equals("0")
                ? rows.get(1).get(1 + start)
                : before.get(8).substring(0, 1);
        int total = Integer.parseInt(before.get(10));
        List<List<String>> worked = new ArrayList<>(List.of(before));
        for (List<String> row : rows.subList(1, rows.size())) {
            List<String> faces = row.subList(1, 7);
            int bottom = faces.indexOf(top);
            int side = IntStream.range(0, 6)
                    .filter(face -> face != bottom && face != OPPOSITE[bottom])
                    .map(face -> Integer.parseInt(faces.get(face)))
                    .max()
                    .orElseThrow();
            total += side;
            top = faces.get(OPPOSITE[bottom]);
            List<String> filled = new ArrayList<>(row.subList(0, 7));
            for (int face : new int[] {bottom, OPPOSITE[bottom], faces.indexOf("" + side)}) {
                filled.add(faces.get(face) + " (" + (char) ('A' + face) + ")");
            }
            filled.add("" + total);
            worked.add(filled);
        }
        return worked;
    }

    static List<List<String>> roll(HtmlPage page) {
        String[] size = text(page, "#sheet h1 small").split("\\D+");
        Map<List<Integer>, String> board = board(page);
        List<List<String>> rows = rows(page, "#sheet");
        List<String> before = rows.get(0);
        List<Integer> at = List.of(Integer.parseInt(before.get(3)), Integer.parseInt(before.get(4)));
        List<String> faces = new ArrayList<>(before.subList(6, 12));
        List<List<String>> worked = new ArrayList<>(List.of(before));
        for (List<String> row : rows.subList(1, rows.size())) {
            int way = Integer.parseInt(row.get(1)) - 1;
            List<Integer> to = List.of(at.get(0) + MOVE[way][0], at.get(1) + MOVE[way][1]);
            boolean moves = IntStream.of(0, 1).allMatch(i -> to.get(i) >= 0 && to.get(i) < Integer.parseInt(size[i]));
            String held = "–";
            if (moves) {
                assertThat(board).as("the cells in the picture").containsKey(to);
                at = to;
                held = board.get(at);
                faces = new ArrayList<>(
                        IntStream.of(FROM[way]).mapToObj(faces::get).toList());
                board.put(at, held.equals("0") ? faces.get(1) : "0");
                faces.set(1, held.equals("0") ? faces.get(1) : held);
            }
            List<String> filled = new ArrayList<>(row.subList(0, 3));
            filled.addAll(List.of("" + at.get(0), "" + at.get(1), held));
            filled.addAll(faces);
            filled.addAll(List.of(board.get(at), moves ? faces.get(0) : "blocked"));
            worked.add(filled);
        }
        return worked;
    }

    /** The picture's cells, by the row and column numbers written beside them. */
    private static Map<List<Integer>, String> board(HtmlPage page) {
        List<String> rows = texts(page, ".pencil > text.end");
        List<String> columns = texts(page, ".pencil > text:not(.end)");
        Map<List<Integer>, String> cells = new HashMap<>();
        for (DomNode node : page.querySelectorAll(".pencil .cells text")) {
            DomElement cell = (DomElement) node;
            String row = rows.get(Integer.parseInt(cell.getAttribute("y")) / 100);
            String column = columns.get(Integer.parseInt(cell.getAttribute("x")) / 100);
            cells.put(List.of(Integer.parseInt(row), Integer.parseInt(column)), cell.getTextContent());
        }
        return cells;
    }
}
