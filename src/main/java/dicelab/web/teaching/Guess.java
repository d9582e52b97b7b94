package dicelab.web.teaching;

import dicelab.puzzle.Question;
import dicelab.puzzle.Question.Choice;
import dicelab.puzzle.Question.Part;
import dicelab.puzzle.Question.Verdict;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.site.ResultStep;
import java.util.ArrayList;
import java.util.List;

/** Someone's prediction of the step that follows another, with each of its parts judged. */
record Guess(ResultStep at, List<Judged> parts) {
    /** What was asked, what was chosen, and the verdict on it. */
    record Judged(Part part, Choice choice, Verdict verdict) {}

    /** Reads a guess from a form or a query, which has a field for each part. */
    static Guess read(ResultStep at, Fields fields) {
        Question question = at.question();
        List<Part> parts = question.parts();
        List<Choice> choices = parts.stream()
                .map(part -> choice(part, fields.text(part.name()).orElse("")))
                .toList();
        List<Verdict> verdicts =
                question.judge(choices.stream().map(Choice::value).toList());
        List<Judged> judged = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            judged.add(new Judged(parts.get(i), choices.get(i), verdicts.get(i)));
        }
        return new Guess(at, judged);
    }

    List<String> values() {
        return parts.stream().map(judged -> judged.choice().value()).toList();
    }

    /** What to add to the step's query, so that {@link #read} finds this guess there. */
    String fields() {
        StringBuilder fields = new StringBuilder();
        for (Judged judged : parts) {
            fields.append('&').append(judged.part().name());
            fields.append('=').append(judged.choice().value());
        }
        return fields.toString();
    }

    boolean isRight() {
        return parts.stream().allMatch(judged -> judged.verdict().right());
    }

    /** "right", "partly" or "wrong": the last word of a message key, and a class in the style sheet. */
    String grade() {
        if (isRight()) {
            return "right";
        }
        return parts.stream().anyMatch(judged -> judged.verdict().right()) ? "partly" : "wrong";
    }

    private static Choice choice(Part part, String value) {
        List<String> offered = part.choices().stream().map(Choice::value).toList();
        if (!offered.contains(value)) {
            throw HttpError.badParameter(part.name(), offered);
        }
        return part.choices().get(offered.indexOf(value));
    }
}
