package dicelab.web;

import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.cache.StandardCacheManager;
import org.thymeleaf.context.Context;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.context.ITemplateContext;
import org.thymeleaf.linkbuilder.StandardLinkBuilder;
import org.thymeleaf.messageresolver.AbstractMessageResolver;
import org.thymeleaf.standard.StandardDialect;
import org.thymeleaf.standard.expression.AbstractStandardConversionService;
import org.thymeleaf.templateresolver.ClassLoaderTemplateResolver;

/**
 * The one Thymeleaf engine. In a template, <code>#{key}</code> words a key, <code>${{value}}</code> words a {@link
 * Message} from the model, and <code>&#64;{/path}</code> links within the app.
 */
final class Templates {
    private final TemplateEngine engine = new TemplateEngine();

    /** More pages at once than there are cores would finish no sooner, and would starve the store's writer and the JIT. */
    private final Semaphore cores = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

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
        // The default of 500 is fewer than the templates have, so that some would be parsed again and again.
        caches.setExpressionCacheMaxSize(5_000);
        engine.setCacheManager(caches);
        engine.setTemplateResolver(files);
        engine.setDialect(dialect);
        engine.setMessageResolver(new Keys());
        engine.setLinkBuilder(new LinksFromBase());
    }

    /** A template's content between the site's header and footer. */
    Reply page(Visit visit, String template, Message title, Map<String, ?> model) {
        return render(visit, "site/page", template, title, model);
    }

    /** A template's content and nothing else, for a projector, a frame or a printer. */
    Reply barePage(Visit visit, String template, Message title, Map<String, ?> model) {
        return render(visit, "site/bare", template, title, model);
    }

    private Reply render(Visit visit, String layout, String template, Message title, Map<String, ?> model) {
        Language language = visit.language();
        Language other = language == Language.KO ? Language.EN : Language.KO;
        Context context = new Context(language.locale());
        context.setVariable("content", template);
        context.setVariable("title", title);
        context.setVariable("base", visit.base());
        context.setVariable("lang", language.code());
        context.setVariable("otherLang", other.code());
        // A form that has come back cannot be fetched again, and following the link would lose its text.
        context.setVariable("inOtherLang", visit.isPost() ? null : visit.query().with("lang", other.code()));
        context.setVariable("puzzleLinks", puzzleLinks(visit, model.get("puzzle")));
        context.setVariable("styleVersion", styleVersion);
        model.forEach(context::setVariable);
        return Reply.of(Reply.HTML, process(layout, context)).withHeader("Content-Language", language.code());
    }

    private String process(String layout, Context context) {
        cores.acquireUninterruptibly();
        try {
            return engine.process(layout, context);
        } finally {
            cores.release();
        }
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

    private static final class LinksFromBase extends StandardLinkBuilder {
        @Override
        protected String computeContextPath(IExpressionContext context, String link, Map<String, Object> parameters) {
            return (String) context.getVariable("base");
        }
    }
}
