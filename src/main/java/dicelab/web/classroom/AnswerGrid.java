package dicelab.web.classroom;

import dicelab.classroom.Classroom;
import dicelab.store.StoredClass.Asked;
import dicelab.store.StoredClass.Pupil;
import dicelab.store.StoredClass.Vote;
import dicelab.web.http.Reply;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Names by questions, for the teacher alone. */
record AnswerGrid(List<Pupil> pupils, List<Asked> questions, List<Vote> votes) {
    /** The page shows the latest questions, and the CSV has them all. */
    private static final int COLUMNS = 30;

    record Column(Asked asked, long right, long votes) {}

    /** A grade for each column, or "none". {@code right} counts over all the questions. */
    record Row(Pupil pupil, List<String> grades, long right) {}

    static AnswerGrid of(Classroom room) {
        return room.read(rows -> new AnswerGrid(rows.pupils(), rows.questions(), rows.votes()));
    }

    List<Column> columns() {
        Map<Integer, List<Vote>> byQuestion = votes.stream().collect(Collectors.groupingBy(Vote::question));
        return latest().stream()
                .map(asked -> {
                    List<Vote> given = byQuestion.getOrDefault(asked.number(), List.of());
                    return new Column(asked, right(given), given.size());
                })
                .toList();
    }

    List<Row> rows() {
        Map<Long, List<Vote>> byPupil = votes.stream().collect(Collectors.groupingBy(Vote::pupil));
        return pupils.stream()
                .sorted(Comparator.comparing(Pupil::name, String.CASE_INSENSITIVE_ORDER))
                .map(pupil -> {
                    List<Vote> given = byPupil.getOrDefault(pupil.number(), List.of());
                    Map<Integer, String> grades = given.stream().collect(Collectors.toMap(Vote::question, Vote::grade));
                    return new Row(
                            pupil,
                            latest().stream()
                                    .map(asked -> grades.getOrDefault(asked.number(), "none"))
                                    .toList(),
                            right(given));
                })
                .toList();
    }

    /** A vote that came between the three reads, from a pupil or to a question that they missed, waits for the next file. */
    Reply csv() {
        Map<Long, String> names = pupils.stream().collect(Collectors.toMap(Pupil::number, Pupil::name));
        return Spreadsheet.of(
                "answers.csv",
                "name,question,result,step,right,start,guess,grade",
                votes.stream()
                        .filter(vote -> names.containsKey(vote.pupil()) && vote.question() <= questions.size())
                        .map(vote ->
                                line(names.getOrDefault(vote.pupil(), ""), questions.get(vote.question() - 1), vote)));
    }

    private static List<Object> line(String name, Asked asked, Vote vote) {
        String guess = vote.guess().stream()
                .map(choice -> choice.isEmpty() ? "?" : choice)
                .collect(Collectors.joining(" "));
        return List.of(
                name,
                asked.number(),
                asked.result(),
                asked.step(),
                vote.isRight(),
                Objects.toString(asked.start(), ""),
                guess,
                vote.grade());
    }

    private List<Asked> latest() {
        return questions.subList(Math.max(0, questions.size() - COLUMNS), questions.size());
    }

    private static long right(List<Vote> votes) {
        return votes.stream().filter(Vote::isRight).count();
    }
}
