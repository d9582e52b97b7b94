package dicelab.scoring;

import dicelab.die.Direction;
import dicelab.drawing.Figure;
import dicelab.drawing.Words;
import dicelab.puzzle.Example;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Solution;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Works out the lesson's exhibits by running the solver. */
record ScoringLesson(Language language) {

    /** One section: a picture to predict from, and the answer with its own. */
    record Idea(Figure before, Message question, Figure after, Message answer, Example example) {}

    Lesson lesson() {
        Map<String, Object> ideas = new LinkedHashMap<>();
        ideas.put("heading", nextMove("heading", Scoring.STEERS, 2));
        ideas.put("bounce", nextMove("bounce", Scoring.BOUNCES, 3));
        ideas.put("regions", nextMove("regions", Scoring.REGIONS, 1));
        ideas.put("mirror", mirror(Scoring.STEERS.withMoves(20)));
        return new Lesson(List.copyOf(ideas.keySet()), null, ideas);
    }

    private Idea nextMove(String id, ScoringInput input, int number) {
        ScoringTrace trace = input.trace();
        Move before = trace.moves().step(number - 1);
        Move move = trace.moves().after(before);
        return new Idea(
                new ScoringFigure(trace, before.number(), language).atRest(false),
                say(id + ".question", Words.direction(before.heading()), move.cell()),
                trace.figure(number, language),
                say(id + ".answer", Words.direction(move.rolled()), move.bottom(), move.size(), move.points()),
                Example.of(id, input, number));
    }

    private Idea mirror(ScoringInput input) {
        ScoringProgram mirrored = ScoringProgram.RIGHT.with(WrongDice.mirrored(Direction.NORTH));
        Solution solution = input.solve();
        SideBySide pair = mirrored.beside(ScoringProgram.RIGHT, solution);
        int slip = Objects.requireNonNull(pair.course().slip());
        int shows = Objects.requireNonNull(pair.course().shows());
        return new Idea(
                pair.at(solution, null, slip, false).figure().apply(language),
                say("mirror.question", slip),
                pair.at(solution, null, shows, false).figure().apply(language),
                say("mirror.answer", shows, input.steps(), mirrored.tokens(input), input.total()),
                Example.of("mirror", input, slip));
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("scoring.lesson." + key, arguments);
    }
}
