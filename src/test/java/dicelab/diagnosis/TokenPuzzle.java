package dicelab.diagnosis;

import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Format;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.puzzle.TokenModel;
import dicelab.text.Message;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A puzzle that prints a line for each of N numbers by one rule, and whose one mistake is to use another. */
public record TokenPuzzle(IntFunction<String> right, IntFunction<String> wrong, Set<Feature> features)
        implements Puzzle, Format, Catalogue, Mistake, Generator {

    public static TokenPuzzle words(Feature... features) {
        return new TokenPuzzle(n -> n % 2 == 0 ? "yes" : "no", n -> n % 2 == 0 ? "no" : "yes", Set.of(features));
    }

    public Input input(int... numbers) {
        return new Values(right, Arrays.stream(numbers).boxed().toList());
    }

    @Override
    public String id() {
        return "parity";
    }

    @Override
    public Format format() {
        return this;
    }

    @Override
    public Catalogue catalogue() {
        return offers(Feature.MISTAKES) ? this : Puzzle.super.catalogue();
    }

    @Override
    public Generator generator() {
        return offers(Feature.GENERATOR) ? this : Puzzle.super.generator();
    }

    @Override
    public int headerWidth() {
        return 1;
    }

    @Override
    public Input read(Numbers numbers) throws Refusal {
        numbers.header("stacking.format.header", "N");
        int[] values = new int[numbers.next("stacking.format.count", 1, 100)];
        numbers.records("stacking.format.dice", numbers.place(), values.length, 1);
        for (int i = 0; i < values.length; i++) {
            values[i] = numbers.next("stacking.format.face", 0, 100);
        }
        return input(values);
    }

    @Override
    public boolean couldBeOutput(Input input, int first, int count) {
        return false;
    }

    @Override
    public List<Mistake> mistakes() {
        return List.of(this);
    }

    @Override
    public Model faultless() {
        return new Rule(right);
    }

    @Override
    public List<Model> otherStyles() {
        return List.of();
    }

    @Override
    public int mostAtOnce() {
        return 1;
    }

    @Override
    public List<Input> checkup() {
        return List.of(input(1, 2));
    }

    @Override
    public Stream<Input> smallInputs() {
        return checkup().stream();
    }

    @Override
    public List<Model> addTo(Model model) {
        return forms();
    }

    @Override
    public List<Model> forms() {
        return List.of(new Rule(wrong));
    }

    @Override
    public Input generate(long seed, int steps) {
        return input(new Random(seed).ints(steps, 0, 100).toArray());
    }

    @Override
    public Input draw(Chance chance, Size size) {
        return generate(size.ordinal(), 8);
    }

    @Override
    public Input drawSmallLike(Chance chance, Input input) {
        return input;
    }

    @Override
    public List<EdgeCase> edgeCases() {
        return List.of(new EdgeCase("first", input(2, 4, 7, 8, 9)));
    }

    @Override
    public boolean isSmall(Input input) {
        return true;
    }

    /** Only one cut, which is right only if the count of right lines is. */
    @Override
    public List<Stream<Input>> cuts(Input input, int rightLines) {
        return List.of(Stream.of(input(((Values) input).numbers().get(rightLines))));
    }

    private record Values(IntFunction<String> rule, List<Integer> numbers) implements Input {
        @Override
        public String puzzleId() {
            return "parity";
        }

        @Override
        public int steps() {
            return numbers.size();
        }

        @Override
        public List<Message> pastJudgeLimits() {
            return List.of();
        }

        @Override
        public void writeInput(NumberWriter out) throws IOException {
            out.number(steps()).endLine();
            for (int number : numbers) {
                out.number(number).endLine();
            }
        }

        @Override
        public void writeOutput(NumberWriter out) throws IOException {
            for (int number : numbers) {
                out.token(rule.apply(number)).endLine();
            }
        }

        @Override
        public Solution solve() {
            throw new UnsupportedOperationException("It has no pages");
        }
    }

    private record Rule(IntFunction<String> rule) implements TokenModel {
        @Override
        public List<String> tokens(Input input) {
            return ((Values) input)
                    .numbers().stream()
                            .flatMap(n -> Stream.of(rule.apply(n).split(" ")))
                            .toList();
        }

        @Override
        public Slip slip(Input input) {
            throw new UnsupportedOperationException("It has no pictures");
        }
    }
}
