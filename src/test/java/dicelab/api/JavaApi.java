package dicelab.api;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What other programs can see of a folder of classes: a line for each type, supertype and member. After a bar come the
 * restrictions on it (abstract, final, sealed, protected), which a later release may drop but not add.
 */
final class JavaApi {
    private static final String BAR = " | ";

    private final Map<String, List<String>> restrictions = new TreeMap<>();
    private final Set<String> mayBeNew = new HashSet<>();
    private final Set<String> abstractMethods = new HashSet<>();

    /** The types and members that are marked, found in the class files because reflection cannot see the mark. */
    private final Set<Object> marked = new HashSet<>();

    JavaApi(Path folder, ClassLoader loader) throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (JavaClass each : new ClassFileImporter().importPath(folder)) {
            Class<?> type = Class.forName(each.getName(), false, loader);
            types.add(type);
            if (each.isAnnotatedWith("dicelab.Internal")) {
                marked.add(type);
            }
            for (JavaMember member : each.getMembers()) {
                if (member.isAnnotatedWith("dicelab.Internal")) {
                    marked.add(member.getFullName());
                }
            }
        }
        types.stream().filter(JavaApi::isVisible).forEach(this::addType);
    }

    /** Prints the snapshot of a folder of classes, which must be on the class path. */
    public static void main(String[] arguments) throws ClassNotFoundException {
        new JavaApi(Path.of(arguments[0]), JavaApi.class.getClassLoader())
                .snapshot()
                .forEach(System.out::println);
    }

    List<String> snapshot() {
        return restrictions.entrySet().stream()
                .map(entry ->
                        entry.getKey() + (entry.getValue().isEmpty() ? "" : BAR + String.join(" ", entry.getValue())))
                .toList();
    }

    /** Every way in which this breaks the promise made by a release with that snapshot. */
    List<String> breaches(List<String> snapshot) {
        List<String> breaches = new ArrayList<>();
        Set<String> released = new HashSet<>();
        for (String line : snapshot) {
            int bar = line.indexOf(BAR);
            String name = bar < 0 ? line : line.substring(0, bar);
            List<String> before = List.of(line.substring(name.length()).split(" ", -1));
            released.add(name);
            if (!restrictions.containsKey(name)) {
                breaches.add("Gone or changed: " + name);
            }
            restrictions.getOrDefault(name, List.of()).stream()
                    .filter(restriction -> !before.contains(restriction))
                    .forEach(restriction -> breaches.add("Now " + restriction + ": " + name));
        }
        Set<String> releasedTypes = released.stream().map(JavaApi::owner).collect(Collectors.toSet());
        for (String name : restrictions.keySet()) {
            if (!released.contains(name) && abstractMethods.contains(name) && releasedTypes.contains(owner(name))) {
                breaches.add("New abstract method: " + name);
            } else if (!released.contains(name) && !mayBeNew.contains(name)) {
                breaches.add("New and not @Internal: " + name);
            }
        }
        return breaches;
    }

    private void addType(Class<?> type) {
        boolean internal = isInternal(type);
        String name = type.getName() + ": ";
        // Whether an enum is final, sealed or abstract depends only on the bodies of its constants.
        int modifiers =
                type.isEnum() || type.isInterface() ? type.getModifiers() & Modifier.PROTECTED : type.getModifiers();
        add(name + declaration(type), modifiers, type.isSealed() && !type.isEnum(), internal);
        supertypes(type).forEach(supertype -> add(name + "is a " + supertype.getTypeName(), 0, false, true));
        members(type).forEach(member -> {
            String line = name + signature(member);
            boolean fixed = member instanceof Method && Modifier.isFinal(type.getModifiers());
            add(line, member.getModifiers() & ~(fixed ? Modifier.FINAL : 0), false, internal || isInternal(member));
            if (Modifier.isAbstract(member.getModifiers())) {
                abstractMethods.add(line);
            }
        });
    }

    private void add(String name, int modifiers, boolean sealed, boolean allowedAsNew) {
        String words = Modifier.toString(modifiers & (Modifier.PROTECTED | Modifier.ABSTRACT | Modifier.FINAL));
        restrictions.putIfAbsent(
                name,
                Arrays.stream((words + (sealed ? " sealed" : "")).split(" ", -1))
                        .filter(word -> !word.isEmpty())
                        .toList());
        if (allowedAsNew) {
            mayBeNew.add(name);
        }
    }

    private boolean isInternal(Class<?> type) {
        return type != null && (marked.contains(type) || isInternal(type.getEnclosingClass()));
    }

    /** An override adds nothing to the method that it overrides, so it needs no mark of its own. */
    private boolean isInternal(Member member) {
        String parameters = member instanceof Executable executable
                ? Arrays.stream(executable.getParameterTypes())
                        .map(Class::getName)
                        .collect(Collectors.joining(", ", "(", ")"))
                : "";
        String name = member instanceof Method || member instanceof Field ? member.getName() : "<init>";
        Class<?> owner = member.getDeclaringClass();
        return marked.contains(owner.getName() + "." + name + parameters)
                || isInternal(owner)
                || (member instanceof Method method && overrides(method));
    }

    private static boolean overrides(Method method) {
        return Stream.concat(
                        Stream.of(Object.class),
                        lineage(method.getDeclaringClass()).skip(1))
                .filter(JavaApi::isVisible)
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .anyMatch(other -> isVisible(other.getModifiers())
                        && other.getName().equals(method.getName())
                        && Arrays.equals(other.getParameterTypes(), method.getParameterTypes()));
    }

    /** With those that it inherits from its own project, and every method that a subclass must write. Nearest first. */
    private static Stream<Member> members(Class<?> type) {
        Stream<Member> methods = Arrays.stream(type.getMethods())
                .filter(method -> isOurs(method.getDeclaringClass()) || Modifier.isAbstract(method.getModifiers()))
                .map(Member.class::cast);
        Stream<Member> declared = lineage(type)
                .filter(JavaApi::isOurs)
                .flatMap(each -> Stream.<Member>concat(
                        Arrays.stream(each.getDeclaredFields()),
                        Arrays.stream(each.getDeclaredMethods())
                                .filter(method -> !Modifier.isPublic(method.getModifiers()))));
        return Stream.concat(Arrays.stream(type.getDeclaredConstructors()), Stream.concat(methods, declared))
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic());
    }

    private static Stream<Class<?>> lineage(Class<?> type) {
        Stream<Class<?>> parents =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()));
        return Stream.concat(Stream.of(type), parents.flatMap(JavaApi::lineage));
    }

    private static Stream<Type> supertypes(Class<?> type) {
        return lineage(type)
                .filter(each -> each == type || isOurs(each))
                .flatMap(each -> Stream.concat(
                        Stream.ofNullable(each.getGenericSuperclass()), Arrays.stream(each.getGenericInterfaces())))
                .filter(each -> !List.of(Object.class, Record.class).contains(each))
                .filter(each -> !(each instanceof Class<?> plain) || isVisible(plain));
    }

    private static String declaration(Class<?> type) {
        String kind = type.isEnum() ? "enum" : type.isInterface() ? "interface" : type.isRecord() ? "record" : "class";
        String generic = type.toGenericString();
        String components = type.isRecord()
                ? Arrays.stream(type.getRecordComponents())
                        .map(each -> each.getGenericType().getTypeName() + " " + each.getName())
                        .collect(Collectors.joining(", ", "(", ")"))
                : "";
        return (Modifier.isStatic(type.getModifiers()) ? "static " : "")
                + kind
                + generic.substring(
                        generic.indexOf(type.getName()) + type.getName().length())
                + components;
    }

    private static String signature(Member member) {
        String whole =
                member instanceof Field field ? field.toGenericString() : ((Executable) member).toGenericString();
        return whole.replace(member.getDeclaringClass().getName() + "." + member.getName(), member.getName())
                .replaceAll("\\b(public|protected|abstract|default|final|synchronized|volatile|transient) ", "");
    }

    private static String owner(String line) {
        return line.substring(0, line.indexOf(':'));
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("dicelab.");
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (isVisible(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
