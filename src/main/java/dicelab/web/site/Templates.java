package dicelab.web.site;

import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.cache.StandardCacheManager;
import org.thymeleaf.context.Context;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.context.ITemplateContext;
import org.thymeleaf.messageresolver.AbstractMessageResolver;
import org.thymeleaf.standard.StandardDialect;
import org.thymeleaf.standard.expression.AbstractStandardConversionService;
import org.thymeleaf.templateresolver.ClassLoaderTemplateResolver;

/**
 * The one Thymeleaf engine. A template sees its {@link Page} as {@code page}, that page's {@link PuzzleLinks} as {@code
 * puzzle}, and {@link Urls} as {@code urls}. <code>#{key}</code> words a key, and <code>${{value}}</code> a {@link Message}.
 */
final class Templates {
    private final TemplateEngine engine = new TemplateEngine();
    private final Puzzles puzzles;
    private final String styleVersion;

    /**
     * What a layout shows around a page.
     *
     * @param inOtherLanguage null for a form that has come back, whose text the link would lose
     * @param returnedForm the id of that form, which is sent again instead
     * @param preview HTML for the head
     */
    record Frame(
            String rootClass,
            String language,
            String otherLanguage,
            @Nullable String inOtherLanguage,
            @Nullable String returnedForm,
            List<PuzzleLinks> puzzles,
            String styleSheet,
            String preview) {

        /** The puzzle to go on to. After the last comes the first. */
        public PuzzleLinks after(PuzzleLinks puzzle) {
            return puzzles.get((puzzles.indexOf(puzzle) + 1) % puzzles.size());
        }
    }

    Templates(Puzzles puzzles, String styleVersion) {
        this.puzzles = puzzles;
        this.styleVersion = styleVersion;
        ClassLoaderTemplateResolver files = new ClassLoaderTemplateResolver(Templates.class.getClassLoader());
        files.setPrefix("webapp/WEB-INF/templates/");
        files.setSuffix(".html");
        files.setCharacterEncoding("UTF-8");
        StandardDialect dialect = new StandardDialect();
        dialect.setVariableExpressionEvaluator(new PathExpressions());
        dialect.setConversionService(new MessagesAsText());
        StandardCacheManager caches = new StandardCacheManager();
        // The templates have more expressions than the default of 500, past which some are parsed anew each time.
        caches.setExpressionCacheMaxSize(5_000);
        engine.setCacheManager(caches);
        engine.setTemplateResolver(files);
        engine.setDialect(dialect);
        engine.setMessageResolver(new Keys());
    }

    String html(PageRequest request, Page page) {
        Urls urls = request.urls();
        Puzzle puzzle = page.puzzle();
        Frame frame = new Frame(
                page.isProjected() ? "teaching" : "",
                request.language().code(),
                request.otherLanguage().code(),
                request.isPost() ? null : request.inOtherLanguage(),
                request.isPost() ? page.returnedForm() : null,
                puzzles.all().stream().map(each -> PuzzleLinks.of(each, urls)).toList(),
                urls.styleSheet(styleVersion),
                page.layout() == Page.Layout.FRAGMENT ? "" : page.preview().html(page.title(), request.language()));
        Context context = new Context(request.language().locale());
        context.setVariable("page", page);
        context.setVariable("puzzle", puzzle == null ? null : PuzzleLinks.of(puzzle, urls));
        context.setVariable("urls", urls);
        context.setVariable("figures", request.figures().of(page));
        context.setVariable("frame", frame);
        return engine.process("site/" + page.layout().name().toLowerCase(Locale.ROOT), context);
    }

    private static String word(Message message, IExpressionContext context) {
        return message.in(Language.of(context.getLocale().getLanguage()).orElseThrow());
    }

    /** Unlike Thymeleaf's own resolver, this throws on a missing key. */
    private static final class Keys extends AbstractMessageResolver {
        @Override
        public String resolveMessage(ITemplateContext context, Class<?> origin, String key, Object[] arguments) {
            return word(Message.of(key, arguments), context);
        }

        @Override
        public String createAbsentMessageRepresentation(
                ITemplateContext context, Class<?> origin, String key, Object[] arguments) {
            throw new IllegalStateException("No message " + key);
        }
    }

    private static final class MessagesAsText extends AbstractStandardConversionService {
        @Override
        protected @Nullable String convertToString(IExpressionContext context, @Nullable Object value) {
            return value instanceof Message message ? word(message, context) : super.convertToString(context, value);
        }
    }
}
