package dicelab;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dicelab.web.Address;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The table of packages in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dicelab");

    @ParameterizedTest
    @CsvSource({
        "text, ''",
        "die, ''",
        "input, text",
        "drawing, die text",
        "puzzle, input drawing text",
        "board, drawing die text",
        "stacking, puzzle input drawing die text",
        "rolling, board puzzle input drawing die text",
        "scoring, board puzzle input drawing die text",
        "block, puzzle input drawing die text",
        "paper, board puzzle input drawing die text",
        "nets, paper puzzle input drawing die text",
        "folding, paper puzzle input drawing die text",
        "diagnosis, puzzle input drawing text",
        "store, text",
        "classroom, store diagnosis puzzle input drawing text",
        "web, classroom diagnosis store puzzle input drawing die text",
        "cli, web classroom diagnosis store puzzle input drawing text"
    })
    void aPackageImportsOnlyThoseBelowIt(String name, String below) {
        String[] allowed = Stream.of((name + " " + below).split(" "))
                .map(each -> "dicelab." + each + "..")
                .toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage("dicelab." + name + "..")
                .should()
                .dependOnClassesThat(resideInAPackage("dicelab.*..").and(resideOutsideOfPackages(allowed)))
                .check(MAIN);
    }

    @ParameterizedTest
    @CsvSource({
        "jakarta.servlet.., web",
        "org.thymeleaf.., web",
        "java.sql.., store",
        "org.jdbi.., store",
        "java.awt.., drawing.raster",
        "org.jsoup.., drawing",
        "org.eclipse.jetty.., cli",
        "picocli.., cli"
    })
    void aLibraryStaysInOnePackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage("dicelab." + home + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(MAIN);
    }

    @Test
    void noTwoPackagesImportEachOther() {
        // Address is a released type, and so must stay above the package that uses it.
        slices().matching("dicelab.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(alwaysTrue(), belongToAnyOf(Address.class))
                .check(MAIN);
    }

    @Test
    void theHttpPackageKnowsNothingOfDice() {
        noClasses()
                .that()
                .resideInAPackage("dicelab.web.http")
                .should()
                .dependOnClassesThat(resideInAPackage("dicelab.*..")
                        .and(resideOutsideOfPackages("dicelab.web.http", "dicelab.text")))
                .check(MAIN);
    }

    @Test
    void onlyTheWiringKnowsTheListOfPuzzles() {
        classes()
                .that()
                .belongToAnyOf(Registry.class)
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAnyPackage("dicelab", "dicelab.web", "dicelab.cli")
                .check(MAIN);
    }

    @Test
    void nothingThatTheWebCanReachStartsAProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dicelab.cli.program")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .orShould()
                .callMethodWhere(target(name("exec")))
                .check(MAIN);
    }
}
