package dicelab.benchmark;

import dicelab.Programs;
import dicelab.web.Client;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The packaged server in a 256 MB heap, on loopback. */
record Server(Process process, Client app) implements AutoCloseable {

    static Server start(Path data) throws IOException {
        List<String> command = new ArrayList<>(List.of(Programs.java(), "-Xmx256m", "-Duser.language=en", "-jar"));
        command.addAll(List.of(Benchmark.JAR.toString(), "--port", "0", "--data", data.toString()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String ready = process.inputReader(StandardCharsets.UTF_8).readLine();
        return new Server(process, new Client(ready.substring(ready.indexOf("http"), ready.length() - 1)));
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
