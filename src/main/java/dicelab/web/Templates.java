package dicelab.web;

import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import dicelab.text.Message;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
 * The one Thymeleaf engine. In a template, <code>#{key}</code> words a key, <code>${{value}}</code> words a {@link
 * Message} from the model, and a link starts with <code>${base}</code>.
 */
final class Templates {
    /** The layout with the site's header and footer. */
    static final String FRAMED = "site/page";

    /** The layout with nothing but the content, for a projector, another site or a printer. */
    static final String BARE = "site/bare";

    private final TemplateEngine engine = new TemplateEngine();
    private final List<String> puzzleIds;
    private final String styleVersion;

    /** A link in the site's header. {@code current} is the value of its {@code aria-current}. */
    record PuzzleLink(String href, Message name, @Nullable String current) {}

    Templates(Puzzles puzzles, String styleVersion) {
        this.puzzleIds = puzzles.all().stream().map(Puzzle::id).toList();
        this.styleVersion = styleVersion;
        ClassLoaderTemplateResolver files = new ClassLoaderTemplateResolver(Templates.class.getClassLoader());
        files.setPrefix("webapp/WEB-INF/templates/");
        files.setSuffix(".html");
        files.setCharacterEncoding("UTF-8");
        StandardDialect dialect = new StandardDialect();
        dialect.setConversionService(new MessagesAsText());
        StandardCacheManager caches = new StandardCacheManager();
        // The templates have about as many expressions as the default of 500, past which some are parsed again and
        // again.
        caches.setExpressionCacheMaxSize(5_000);
        engine.setCacheManager(caches);
        engine.setTemplateResolver(files);
        engine.setDialect(dialect);
        engine.setMessageResolver(new Keys());
    }

    Reply page(Visit visit, String template, Message title, Map<String, ?> model) {
        return reply(visit, FRAMED, template, title, model);
    }

    Reply barePage(Visit visit, String template, Message title, Map<String, ?> model) {
        return reply(visit, BARE, template, title, model);
    }

    /** A template inside a layout. The model must hold a {@code title}. */
    String html(Visit visit, String layout, String template, Map<String, ?> model) {
        Context context = new Context(visit.language().locale());
        context.setVariable("content", template);
        context.setVariable("base", visit.base());
        context.setVariable("lang", visit.language().code());
        context.setVariable("otherLang", visit.otherLanguage().code());
        // A form that has come back cannot be fetched again, and following the link would lose its text.
        context.setVariable("inOtherLang", visit.isPost() ? null : visit.inOtherLanguage());
        context.setVariable("puzzleLinks", puzzleLinks(visit, model.get("puzzle")));
        context.setVariable("styleVersion", styleVersion);
        model.forEach(context::setVariable);
        return engine.process(layout, context);
    }

    private Reply reply(Visit visit, String layout, String template, Message title, Map<String, ?> model) {
        Map<String, Object> titled = new HashMap<>(model);
        titled.putIfAbsent("title", title);
        return Reply.page(html(visit, layout, template, titled).getBytes(StandardCharsets.UTF_8), visit.language());
    }

    private List<PuzzleLink> puzzleLinks(Visit visit, @Nullable Object current) {
        return puzzleIds.stream()
                .map(id -> new PuzzleLink(
                        visit.base() + "/" + id, Message.of(id + ".page.name"), id.equals(current) ? "true" : null))
                .toList();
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
