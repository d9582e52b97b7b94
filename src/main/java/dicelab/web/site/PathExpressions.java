package dicelab.web.site;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.context.ITemplateContext;
import org.thymeleaf.standard.expression.IStandardVariableExpression;
import org.thymeleaf.standard.expression.IStandardVariableExpressionEvaluator;
import org.thymeleaf.standard.expression.OGNLVariableExpressionEvaluator;
import org.thymeleaf.standard.expression.StandardExpressionExecutionContext;
import org.thymeleaf.standard.expression.StandardExpressions;

/**
 * Reads a plain path through records, such as {@code page.result.edit}, and leaves any other expression to OGNL.
 * Thymeleaf's own shortcut knows only getters, and without one OGNL takes a fifth of a result page's time.
 */
final class PathExpressions implements IStandardVariableExpressionEvaluator {
    private static final Pattern PATH = Pattern.compile("(?!(null|true|false)$)[a-zA-Z]+(\\.[a-zA-Z]+)*");

    private final IStandardVariableExpressionEvaluator ognl = new OGNLVariableExpressionEvaluator(true);
    private final Map<String, List<String>> paths = new ConcurrentHashMap<>();
    private final Map<Class<?>, Map<String, Method>> accessors = new ConcurrentHashMap<>();

    @Override
    public @Nullable Object evaluate(
            IExpressionContext context,
            IStandardVariableExpression expression,
            StandardExpressionExecutionContext execution) {
        List<String> path = paths.computeIfAbsent(expression.getExpression(), PathExpressions::split);
        if (path.isEmpty() || !(context instanceof ITemplateContext template)) {
            return ognl.evaluate(context, expression, execution);
        }
        boolean selected = expression.getUseSelectionAsRoot() && template.hasSelectionTarget();
        Object value = selected ? template.getSelectionTarget() : template.getVariable(path.get(0));
        for (int i = selected ? 0 : 1; i < path.size(); i++) {
            Method accessor = value instanceof Record
                    ? accessors
                            .computeIfAbsent(value.getClass(), PathExpressions::accessors)
                            .get(path.get(i))
                    : null;
            if (accessor == null) {
                return ognl.evaluate(context, expression, execution);
            }
            try {
                value = accessor.invoke(value);
            } catch (IllegalAccessException | InvocationTargetException e) {
                throw new IllegalStateException("Cannot read " + expression.getExpression(), e);
            }
        }
        return execution.getPerformTypeConversion()
                ? StandardExpressions.getConversionService(context.getConfiguration())
                        .convert(context, value, String.class)
                : value;
    }

    private static List<String> split(String expression) {
        return PATH.matcher(expression).matches() ? List.of(expression.split("\\.")) : List.of();
    }

    private static Map<String, Method> accessors(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getParameterCount() == 0 && !Modifier.isStatic(method.getModifiers()))
                .filter(method -> !method.isBridge() && method.trySetAccessible())
                .collect(Collectors.toMap(Method::getName, method -> method, (first, second) -> first));
    }
}
