package dicelab.web.diagnosis;

import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** The jar that this server was started from, which students may download to test their programs with. */
final class RunningJar {
    private static final Optional<Path> FILE = find();

    private RunningJar() {}

    static boolean isOffered() {
        return FILE.isPresent();
    }

    static Reply download() {
        Path file = FILE.filter(Files::isReadable).orElseThrow(HttpError::noPage);
        return Reply.file("application/java-archive", file).named("dicelab.jar");
    }

    /** A WAR has none, and the jar of another program that embeds this one is not ours to give away. */
    private static Optional<Path> find() {
        CodeSource source = RunningJar.class.getProtectionDomain().getCodeSource();
        if (source == null
                || source.getLocation() == null
                || !"file".equals(source.getLocation().getProtocol())) {
            return Optional.empty();
        }
        try (JarFile jar = new JarFile(Path.of(source.getLocation().toURI()).toFile())) {
            Manifest manifest = jar.getManifest();
            boolean ours = manifest != null
                    && "dicelab.cli.Main".equals(manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS));
            return ours ? Optional.of(Path.of(jar.getName())) : Optional.empty();
        } catch (IOException | URISyntaxException | IllegalArgumentException notAJar) {
            return Optional.empty();
        }
    }
}
