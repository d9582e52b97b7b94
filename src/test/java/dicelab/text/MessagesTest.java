package dicelab.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.MissingResourceException;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private static final Path TEMPLATES = Path.of("src/main/webapp/WEB-INF/templates");
    private static final List<Path> FOLDERS =
            List.of(TEMPLATES, Path.of("src/main/resources/dicelab"), Path.of("src/test/resources"));
    private static final Pattern ANY_ARGUMENT = Pattern.compile("\\{([0-9]+)");

    /** Leaves out one that only chooses a plural, which Korean does not need. */
    private static final Pattern SHOWN_ARGUMENT = Pattern.compile("\\{([0-9]+)(?!,choice)");

    /** Each pair of files, as the path that they share. */
    static List<String> files() throws IOException {
        List<String> files = new ArrayList<>();
        for (Path folder : FOLDERS) {
            try (Stream<Path> all = Files.walk(folder)) {
                all.map(Path::toString)
                        .filter(name -> name.matches(".*_[a-z]{2}\\.properties"))
                        .map(name -> name.substring(0, name.lastIndexOf('_')))
                        .distinct()
                        .forEach(files::add);
            }
        }
        return files;
    }

    @Test
    void onlyTemplatesAndMessagesLieAmongTheTemplates() throws IOException {
        try (Stream<Path> all = Files.walk(TEMPLATES)) {
            assertThat(all.filter(Files::isRegularFile).map(Path::toString))
                    .allMatch(name -> name.endsWith(".html") || name.endsWith(".properties"));
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void bothLanguagesHaveTheSameKeysWithTheSameArguments(String file) throws IOException {
        Properties english = read(file, Language.EN);
        Properties korean = read(file, Language.KO);

        assertThat(korean.stringPropertyNames()).isEqualTo(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {
            Set<String> inEnglish = arguments(ANY_ARGUMENT, english.getProperty(key));
            Set<String> inKorean = arguments(ANY_ARGUMENT, korean.getProperty(key));
            assertThat(inEnglish).as(key).containsAll(inKorean);
            assertThat(inKorean).as(key).containsAll(arguments(SHOWN_ARGUMENT, english.getProperty(key)));
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyMessageCanBeWorded(String file) throws IOException {
        for (Language language : Language.values()) {
            Properties patterns = read(file, language);
            for (String key : patterns.stringPropertyNames()) {
                String words = new Message(key, Collections.nCopies(10, 2)).in(language);

                assertThat(words).as(key).isNotBlank().doesNotContainPattern("\\{[0-9]|\\[[가-힣]+/[가-힣]+]");
                if (patterns.getProperty(key).contains("{")) {
                    // MessageFormat would swallow it, and any argument after it.
                    assertThat(patterns.getProperty(key)).as(key).doesNotContain("'");
                }
            }
        }
    }

    @ParameterizedTest(name = "{1}, not {0}")
    @CsvSource(delimiter = ';', textBlock = """
            검진; 오답 진단
            실수한; 잘못된
            막[힌힘혀히힙]; 무시되는 명령
            [0-9}] 위에 [0-9{]; 맞닿은 면 4
            짚지; 원인을 찾지 못했습니다
            (?<![0-9])1번째; 첫 번째
            니까\\?|가요\\?; -까요?
            실행 오류; 런타임 에러
            경계 검사; 범위 검사
            밑면; 바닥면
            도형; 모양
            시험[하한할해합]; 테스트
            """)
    void koreanKeepsToTheLearnersWords(String discarded, String preferred) throws IOException {
        for (String file : files()) {
            read(file, Language.KO)
                    .forEach((key, words) -> assertThat((String) words)
                            .as("%s should say %s", key, preferred)
                            .doesNotContainPattern(discarded));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "{0}[을/를], 3, 3을",
        "{0}[을/를], 2, 2를",
        "{0}[을/를], None, None을",
        "{0}[을/를], False, False를",
        "{0}[이/가], 10, 10이",
        "{0}[으로/로], 1, 1로",
        "{0}[으로/로], 6, 6으로",
        "“{0}”[은/는], 칸, “칸”은",
        "{0}[과/와], 주사위, 주사위와"
    })
    void aKoreanParticleSuitsTheSoundBeforeIt(String pattern, String argument, String words) {
        assertThat(new Wording(pattern, Language.KO).format(List.of(argument))).isEqualTo(words);
    }

    @Test
    void aKoreanOrdinalOfOneIsSpeltOut() {
        Wording wording = new Wording("{0}번째 줄, {1,number,#}번째 “{2}”[은/는]", Language.KO);

        assertThat(wording.format(List.of(1, 1001, "1번째"))).isEqualTo("첫 번째 줄, 1001번째 “1번째”는");
        assertThat(wording.format(List.of(List.of(1, 11), 1L, "칸"))).isEqualTo("1, 11번째 줄, 첫 번째 “칸”은");
        assertThat(wording.format(List.of(List.of(1), 2, 1))).isEqualTo("첫 번째 줄, 2번째 “1”은");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{0} of {1}", "{1}{0}", "{0,number,#} {1}", "{0} {0,choice,0#none|1<many}"})
    void aWordingReadsAsMessageFormatWouldHaveIt(String pattern) {
        for (Language language : Language.values()) {
            for (Object number : List.of(
                    0,
                    999,
                    1000,
                    123_456,
                    Integer.MAX_VALUE,
                    -123,
                    -1234,
                    5.0,
                    1234.56789,
                    BigInteger.valueOf(7776),
                    250_000_000_000_000L)) {
                List<Object> words = List.of(number, "{0}' 1234");

                assertThat(new Wording(pattern, language).format(words))
                        .isEqualTo(new MessageFormat(pattern, language.locale()).format(words.toArray()));
            }
        }
    }

    @Test
    void aMissingKeyThrowsRatherThanShowing() {
        assertThatThrownBy(() -> Message.of("site.page.nonsense").in(Language.KO))
                .isInstanceOf(MissingResourceException.class);
    }

    private static Set<String> arguments(Pattern kind, String pattern) {
        return kind.matcher(pattern).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }

    private static Properties read(String file, Language language) throws IOException {
        Properties properties = new Properties();
        try (Reader in = Files.newBufferedReader(Path.of(file + "_" + language.code() + ".properties"), UTF_8)) {
            properties.load(in);
        }
        return properties;
    }
}
