package dicelab.web.diagnosis;

import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.site.CaptionedFigure;
import dicelab.web.site.DiagnosisUrls;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Urls;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A diagnosis in one language: the cause, then its picture, then the evidence. */
record DiagnosisPage(DiagnosisView view, String id, DiagnosisUrls links, Urls urls, Language language, String link)
        implements Page {

    /** Past this many, a mark for each run would be no picture of them. */
    private static final int MOST_RUNS_MARKED = 600;

    /** How many runs ended in one way. */
    record Tally(Verdict verdict, long count) {}

    static DiagnosisPage of(PageRequest request, DiagnosisView view) {
        DiagnosisUrls links = request.urls().diagnosis(request.id());
        return new DiagnosisPage(
                view, request.id(), links, request.urls(), request.language(), request.shareable(links.page()));
    }

    @Override
    public String template() {
        return "diagnosis/page";
    }

    @Override
    public Message title() {
        return view.headline();
    }

    @Override
    public Puzzle puzzle() {
        return view.puzzle();
    }

    public boolean right() {
        return view.failures().isEmpty();
    }

    public int otherFailures() {
        return Math.max(0, view.failures().size() - 1) + view.moreFailures();
    }

    /** Where no mistake is named, the program's own first wrong state is the nearest thing to a cause. */
    public boolean statesLead() {
        return view.states() != null && view.states().picture() != null && !view.explanationLeads() && !right();
    }

    public boolean severalRuns() {
        return view.runs().size() > 1;
    }

    /** When the failure in the headline happens. */
    public @Nullable Message condition() {
        return right() ? null : view.failures().get(0).condition();
    }

    /** The runs that are shown one by one. The only run of a failure is shown with that. */
    public List<RunView> listed() {
        return view.runs().size() <= DiagnosisView.MOST_RUNS_LISTED && (right() || severalRuns())
                ? view.runs()
                : List.of();
    }

    public boolean manyRuns() {
        return view.runs().size() > DiagnosisView.MOST_RUNS_LISTED;
    }

    public List<RunView> marked() {
        return view.runs().size() <= MOST_RUNS_MARKED ? view.runs() : List.of();
    }

    public List<Tally> tallies() {
        Map<Verdict, Long> counts =
                view.runs().stream().collect(Collectors.groupingBy(RunView::verdict, Collectors.counting()));
        return Stream.of(Verdict.values())
                .filter(counts::containsKey)
                .map(verdict -> new Tally(verdict, counts.getOrDefault(verdict, 0L)))
                .toList();
    }

    /** Those of every mistake that the page blames. */
    public List<String> ids() {
        return Stream.concat(
                        view.explanations().stream().flatMap(each -> each.mistakes().stream()),
                        view.failures().stream().flatMap(each -> each.mistakes().stream()))
                .map(notes -> notes.mistake().id())
                .distinct()
                .toList();
    }

    public Urls.Result result(RunView run) {
        return urls.result(run.inputId()).inAnyLanguage();
    }

    public CaptionedFigure shown(DrawnExhibit picture) {
        return picture.in(language);
    }

    /** Words about a step: the puzzle's own, such as "command", if it has any. */
    public Message term(String name, int step) {
        Message own = Message.of(puzzle().id() + ".terms." + name, step);
        return own.exists() ? own : Message.of("diagnosis.page." + name, step);
    }

    public Message stepName(int step) {
        return step == 0 ? Message.of("diagnosis.page.outset") : term("step", step);
    }
}
