package dicelab.nets;

import dicelab.die.Fold;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.paper.Judgement;
import dicelab.paper.PaperInput;
import dicelab.paper.PaperProgram;
import dicelab.paper.Sheet;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** A student's program for nets, which may keep something from one grid to the next. */
final class NetsProgram extends PaperProgram<NetsProgram> {
    static final String YES = "yes";
    static final String NO = "no";

    enum Kept {
        NOTHING,
        /** The search enters no marked square, but starts on the first square all the same. */
        MARKS,
        /** Every square of an earlier grid is marked, and the search does not even start on one. */
        ALL_MARKS,
        FACES_SEEN,
        FACE_COUNTS,
        A_NO,
        A_YES,
        FIRST_GRID
    }

    Kept kept = Kept.NOTHING;

    /** What it was seen to print, where it keeps something that no model has. */
    Map<Input, List<String>> seen = Map.of();

    @Override
    protected List<Judgement> judge(PaperInput input, int route) {
        List<Judgement> judgements = new ArrayList<>();
        Set<Square> marked = new HashSet<>();
        for (Sheet sheet : input.sheets()) {
            Map<Square, Side> faces = walk(sheet, new HashSet<>(), route);
            Judgement afresh = new Judgement(faces, answer(accepts(sheet, faces)), null);
            Judgement made = kept == Kept.MARKS || kept == Kept.ALL_MARKS
                    ? amongMarks(sheet, marked, route)
                    : afterEarlier(afresh, judgements);
            if (seen.containsKey(input)) {
                made = new Judgement(faces, seen.get(input).get(judgements.size()), Message.of("nets.slip.state"));
            }
            judgements.add(made.answer().equals(afresh.answer()) ? afresh : made);
        }
        return judgements;
    }

    @Override
    protected String rejection() {
        return NO;
    }

    @Override
    public OptionalInt stepOf(Input input, int line) {
        return line < NetsInput.GRIDS ? OptionalInt.of(((PaperInput) input).lastStep(line)) : OptionalInt.empty();
    }

    private Judgement amongMarks(Sheet sheet, Set<Square> marked, int route) {
        boolean starts = kept == Kept.MARKS || !marked.contains(sheet.squares().get(0));
        Map<Square, Side> faces = starts ? walk(sheet, marked, route) : Map.of();
        if (kept == Kept.ALL_MARKS) {
            marked.addAll(sheet.squares());
        }
        return new Judgement(faces, answer(accepts(sheet, faces)), Message.of("nets.slip.marks"));
    }

    private Judgement afterEarlier(Judgement afresh, List<Judgement> earlier) {
        if (earlier.isEmpty() || kept == Kept.NOTHING) {
            return afresh;
        }
        List<Side> faces = new ArrayList<>(afresh.faces().values());
        earlier.forEach(each -> faces.addAll(each.faces().values()));
        String last = earlier.get(earlier.size() - 1).answer();
        String answer = switch (kept) {
            case FACES_SEEN -> answer(Set.copyOf(faces).size() == Fold.SQUARES);
            case FACE_COUNTS -> NO;
            case A_NO -> last.equals(NO) ? NO : afresh.answer();
            case A_YES -> last.equals(YES) ? YES : afresh.answer();
            default -> last;
        };
        boolean ofFaces = kept == Kept.FACES_SEEN || kept == Kept.FACE_COUNTS;
        return new Judgement(afresh.faces(), answer, Message.of(ofFaces ? "nets.slip.faces" : "nets.slip.state"));
    }

    private static String answer(boolean isNet) {
        return isNet ? YES : NO;
    }
}
