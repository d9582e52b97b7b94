package dicelab.web.teaching;

import dicelab.Internal;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.site.CaptionedFigure;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One mistake, with an example on which it shows.
 *
 * @param form the form that it takes in the example, if it is an open mistake
 */
@Internal
public record MistakePage(
        MistakeNotes notes,
        MistakeNotes next,
        String example,
        List<Printed> right,
        List<Printed> wrong,
        CaptionedFigure slip,
        @Nullable CaptionedFigure form)
        implements Page {

    /** A token that the example prints, and whether the other output has something else in its place. */
    record Printed(String token, boolean differs) {}

    public static MistakePage of(PageRequest request, Puzzle puzzle, String id) {
        List<MistakeNotes> all = MistakeNotes.all(puzzle);
        int place = all.stream().map(each -> each.mistake().id()).toList().indexOf(id);
        if (place < 0) {
            throw HttpError.noPage();
        }
        MistakeNotes notes = all.get(place);
        Input input = notes.example();
        Slip slip = notes.model().slip(input);
        List<String> right = puzzle.catalogue().faultless().tokens(input);
        List<String> wrong = notes.model().tokens(input);
        return new MistakePage(
                notes,
                all.get((place + 1) % all.size()),
                input.inputText(),
                printed(right, wrong),
                printed(wrong, right),
                CaptionedFigure.of(slip.exhibit(), request.language()),
                notes.model()
                        .openForm()
                        .map(form -> CaptionedFigure.of(form, request.language()))
                        .orElse(null));
    }

    @Override
    public boolean isProjected() {
        return true;
    }

    @Override
    public String template() {
        return "teaching/mistake";
    }

    @Override
    public Message title() {
        return notes.title();
    }

    @Override
    public Puzzle puzzle() {
        return notes.puzzle();
    }

    private static List<Printed> printed(List<String> tokens, List<String> others) {
        return IntStream.range(0, tokens.size())
                .mapToObj(i -> new Printed(
                        tokens.get(i), i >= others.size() || !others.get(i).equals(tokens.get(i))))
                .toList();
    }
}
