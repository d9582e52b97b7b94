package dicelab.cli.program;

import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.StudentFile;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A student's file, run as the judge ran it. The file itself is only ever read. */
final class SourceProgram extends Program {
    private static final Duration EXPLAIN_LIMIT = Duration.ofSeconds(5);

    /** Endless recursion takes seconds to fill the judge's stack, and would otherwise pass for a hang. */
    private static final Duration TIME_TO_OVERFLOW = Duration.ofSeconds(15);

    private final SourceFile source;
    private final List<Message> fileNotices = new ArrayList<>();
    private final Map<ByteBuffer, ProcessRun> sharedRuns = new HashMap<>();
    private final Workspace workspace;
    private Build build = List::of;
    private @Nullable SharedJvm shared;
    private Map.@Nullable Entry<Input, ProcessRun> longestWrong;

    SourceProgram(SourceFile source, Platform platform) throws IOException {
        super(platform);
        this.source = source;
        workspace = new Workspace(scratch.root(), source, processes, platform);
    }

    void prepare(Input sample, Duration limit) throws IOException, InterruptedException {
        build = source.language().build(source, workspace);
        processes.forgetLeftProcesses();
        fileNotices.addAll(new InputFiles(source, workspace, build, sample, limit).supply());
        if (build instanceof JvmBuild jvm && jvm.shareable()) {
            shared = new SharedJvm(jvm, workspace);
        }
    }

    @Override
    public boolean sharesProcess() {
        return shared != null && shared.isOpen();
    }

    @Override
    public Execution run(Input input, Duration limit, Stage stage) throws IOException, InterruptedException {
        if (shared != null && shared.isOpen()) {
            byte[] bytes = input.inputBytes();
            workspace.give(bytes, bytes);
            Optional<ProcessRun> run = shared.run(limit);
            if (run.isPresent()) {
                sharedRuns.put(ByteBuffer.wrap(bytes), run.get());
                return asTheStudents(run.get(), "").on(input);
            }
        }
        return runInNewProcess(input, limit, stage);
    }

    /** A shared JVM that a new process contradicts is not used again. */
    @Override
    public Execution runInNewProcess(Input input, Duration limit, Stage stage)
            throws IOException, InterruptedException {
        byte[] bytes = input.inputBytes();
        workspace.give(bytes, bytes);
        ProcessRun before = sharedRuns.get(ByteBuffer.wrap(bytes));
        boolean overflowed = before != null && before.errors().contains("StackOverflowError");
        ProcessRun run = workspace.run(build.command(), overflowed ? limit.plus(TIME_TO_OVERFLOW) : limit);
        if (shared != null && before != null && !run.isLike(before)) {
            shared.close();
        }
        if (run.succeeded()
                && run.on(input).verdict() == Verdict.WRONG
                && (longestWrong == null
                        || input.steps() > longestWrong.getKey().steps())) {
            longestWrong = Map.entry(input, run);
        }
        return asTheStudents(run, run.ending() == Ending.CRASHED ? build.explain(run, EXPLAIN_LIMIT) : "")
                .on(input);
    }

    private ProcessRun asTheStudents(ProcessRun run, String explanation) {
        String errors = run.errors().isEmpty() || run.errors().endsWith("\n") ? run.errors() : run.errors() + "\n";
        return run.withErrors(workspace.asTheStudents(errors + explanation));
    }

    @Override
    public StudentFile file() {
        return StudentFile.of(source.name(), source.text());
    }

    @Override
    public boolean readsFile() {
        return workspace.suppliesFiles();
    }

    @Override
    public List<Message> notices() throws IOException, InterruptedException {
        return Stream.of(fileNotices, silentFault(), super.notices())
                .flatMap(List::stream)
                .toList();
    }

    /** An index out of range need not crash a C program, and may be why its answer is wrong. */
    private List<Message> silentFault() throws IOException, InterruptedException {
        if (longestWrong == null) {
            return List.of();
        }
        byte[] bytes = longestWrong.getKey().inputBytes();
        workspace.give(bytes, bytes);
        String[] fault =
                build.explain(longestWrong.getValue(), EXPLAIN_LIMIT).strip().split(": ?", 3);
        if (fault.length < 3) {
            return List.of();
        }
        String line = file().lines().getOrDefault(Integer.valueOf(fault[1]), "").strip();
        return List.of(Message.of("cli.program.memory-fault", fault[1], line, fault[2]));
    }

    @Override
    public void close() {
        if (shared != null) {
            shared.close();
        }
        super.close();
    }
}
