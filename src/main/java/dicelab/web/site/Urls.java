package dicelab.web.site;

import dicelab.Internal;
import dicelab.text.Language;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes every URL of the app, as a path from the server's root. Templates read it as {@code urls}.
 *
 * @param base the path that the app is served under
 * @param language the one that the request names, which links to a step carry on so that they work without cookies
 */
@Internal
public record Urls(String base, @Nullable Language language) {

    public String home() {
        return base + "/";
    }

    /** The home page's list of them. */
    public String puzzles() {
        return home() + "#puzzles";
    }

    public String asset(String name) {
        return base + "/static/" + name;
    }

    String styleSheet(String version) {
        return asset("app.css?v=" + version);
    }

    public String puzzle(String puzzle) {
        return base + "/" + puzzle;
    }

    public String lesson(String puzzle) {
        return puzzle(puzzle) + "/lesson";
    }

    public String mistakes(String puzzle) {
        return puzzle(puzzle) + "/mistakes";
    }

    public String mistake(String puzzle, String mistake) {
        return mistakes(puzzle) + "/" + mistake;
    }

    /** Where a form asks for an input that shows these mistakes, whose ids have commas between them. */
    public String mistakeExample(String puzzle, String mistakes) {
        return mistake(puzzle, mistakes) + "/example";
    }

    public String checkup(String puzzle) {
        return puzzle(puzzle) + "/checkup";
    }

    public String checkupInput(String puzzle, int number) {
        return checkup(puzzle) + "/" + number + ".in";
    }

    public String pack(String puzzle) {
        return puzzle(puzzle) + "/pack.zip";
    }

    public String cases(String puzzle) {
        return puzzle(puzzle) + "/cases.zip";
    }

    public String kit(String puzzle, String fileName) {
        return puzzle(puzzle) + "/" + fileName;
    }

    /** Where a runs file is posted. */
    public String runs(String puzzle) {
        return puzzle(puzzle) + "/runs";
    }

    public String jar() {
        return base + "/dicelab.jar";
    }

    public ClassUrls classes() {
        return new ClassUrls(base);
    }

    public DiagnosisUrls diagnosis(String id) {
        return new DiagnosisUrls(base + "/c/" + id);
    }

    /** Where a set is begun, and posted. */
    public String sets() {
        return base + "/sets";
    }

    /** {@code path} is an item's, within the app. */
    public String addToSet(String path) {
        return sets() + "?add=" + URLEncoder.encode(path, StandardCharsets.UTF_8);
    }

    public SetUrls set(String id) {
        return new SetUrls(base + "/s/" + id, language);
    }

    /** A result at step 0 of its best start. */
    public Result result(String id) {
        return new Result(base + "/r/" + id, null, 0, ViewChoices.NONE, language);
    }

    /**
     * The URLs of one result.
     *
     * @param permalink the result's own, which names no step
     * @param language the one to carry on, if any
     */
    public record Result(
            String permalink,
            @Nullable String start,
            int step,
            ViewChoices choices,
            @Nullable Language language) {

        public Result at(int otherStep) {
            return new Result(permalink, start, otherStep, choices, language);
        }

        public Result from(@Nullable String otherStart) {
            return new Result(permalink, otherStart, step, choices, language);
        }

        public Result with(ViewChoices otherChoices) {
            return new Result(permalink, start, step, otherChoices, language);
        }

        public Result in(@Nullable Language otherLanguage) {
            return new Result(permalink, start, step, choices, otherLanguage);
        }

        /** For a link that is handed on, to someone who may speak another language. */
        public Result inAnyLanguage() {
            return in(null);
        }

        public String page() {
            return with(choices.offProjector()).atStep("");
        }

        /** The shortest URL of this step, to hand on. It ends with the step, where the player's script expects it. */
        public String link() {
            return permalink + linkQuery();
        }

        /** What a form must send along with a step's number to stay in this view. */
        public Map<String, String> fieldsBesideStep(@Nullable String view) {
            Map<String, String> fields = choices.fields();
            fields.put("start", start);
            fields.put("view", view);
            fields.put("lang", language == null ? null : language.code());
            fields.values().removeIf(Objects::isNull);
            return fields;
        }

        /** Where an input opens when it has just been sent. */
        public String opening() {
            return step == 0 ? permalink : inAnyLanguage().page();
        }

        public String present() {
            return view("present");
        }

        public String view(String view) {
            return permalink + stepQuery() + "&view=" + view + languageField();
        }

        /** Without scripts each step is a new page, which a phone should open at the picture. */
        public String stepper(@Nullable String view) {
            return view == null ? page() + "#stage" : view(view);
        }

        /** At this fragment the style sheet keeps the what-if form in view under the picture, ready for another go. */
        public String picture() {
            return page() + "#picture";
        }

        public String whatIf() {
            return page() + "#what-if";
        }

        public String checkForm() {
            return permalink + "#check";
        }

        public String fragment() {
            return permalink + "/fragment";
        }

        public String check() {
            return permalink + "/check";
        }

        public String edit() {
            return permalink + "/edit";
        }

        public String addToSet() {
            return atStep("/add-to-set");
        }

        public String extend() {
            return atStep("/extend");
        }

        public String random() {
            return atStep("/random");
        }

        public String inputFile() {
            return permalink + "/input.txt";
        }

        public String outputFile() {
            return permalink + "/output.txt";
        }

        public String stepsFile() {
            return permalink + "/steps.csv" + startQuery();
        }

        public String pictureFile() {
            return atStep("/step.svg");
        }

        public String pngFile() {
            return with(choices.offProjector()).atStep("/step.png");
        }

        /** As many steps as a GIF takes, with this one among them. */
        public String gifFile() {
            return atStep("/steps.gif");
        }

        public String gifForm() {
            return permalink + "/steps.gif";
        }

        /** The page that offers single panels, and a GIF of any steps. */
        public String pictures() {
            return atStep("/pictures");
        }

        public String qrCode() {
            return permalink + "/qr.svg" + linkQuery();
        }

        /** The first sheet. */
        public String worksheet() {
            return permalink + "/worksheet" + startQuery();
        }

        public String print() {
            return atStep("/print");
        }

        public String practice() {
            return atStep("/practice");
        }

        public PracticeUrls quiz() {
            return new PracticeUrls(this);
        }

        String stepQuery() {
            StringBuilder query = new StringBuilder(start == null ? "?" : "?start=" + start + "&");
            choices.fields().forEach((name, value) -> query.append(name + "=" + value + "&"));
            return query.append("step=").append(step).toString();
        }

        private String linkQuery() {
            String query = with(choices.offProjector()).stepQuery();
            return step > 0 ? query : query.substring(0, query.length() - "?step=0".length());
        }

        String languageField() {
            return language == null ? "" : "&lang=" + language.code();
        }

        private String startQuery() {
            return start == null ? "" : "?start=" + start;
        }

        private String atStep(String path) {
            return permalink + path + stepQuery() + languageField();
        }
    }
}
