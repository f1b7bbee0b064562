package mazeescape;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Logs each line of Solution.java that runs, and what has changed. src/watch/log.rs has the format.
 * MazeEscapeInstrumenter inserts the calls to this class.
 */
public class MazeEscapeTracer {
    static final String ENTRY = "StandardInput".equals(System.getenv("MAZE_ESCAPE_PARAMETERS")) ? "main" : "solution";
    static final int MAX_STEPS = limit(0), MAX_BYTES = limit(1), MAX_OBJECTS = limit(2), MAX_ITEMS = limit(3);
    static final int MAX_TEXT = limit(4), LONG_ROW = limit(5), SIDE = limit(6);

    static final Map<Object, Tracked> tracked = new IdentityHashMap<>();
    static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    /** Each frame maps the name of a variable to its last value, as JSON. */
    static final Deque<Map<String, String>> frames = new ArrayDeque<>();
    static final Map<String, String> globals = new HashMap<>();
    static final Set<Class<?>> classes = new LinkedHashSet<>();
    static final StringBuilder events = new StringBuilder("[");
    static List<Tracked> lastRoots = new ArrayList<>();
    static OutputStream log;
    static long steps, written, cutAt;
    /** Whether the tracer itself is running. It may call the solution's own iterator. */
    static boolean isBusy;

    /** A mutable object, and its items as they were last logged. */
    static class Tracked {
        Object target;
        int number;
        long seenAt = -1;
        boolean isInLargeTable;
        Object[] items;
        List<Tracked> children = new ArrayList<>();
    }

    static int limit(int index) {
        try (BufferedReader limits = new BufferedReader(new FileReader("limits.txt"))) {
            return Integer.parseInt(limits.readLine().split(" ")[index]);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static synchronized void call(String name, Class<?> owner) {
        if (isBusy || cutAt > 0 || log == null && !name.equals(ENTRY)) return;
        try {
            if (log == null) log = new FileOutputStream("trace.jsonl");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        classes.add(owner);
        frames.push(new HashMap<>());
        events.append("{\"call\":").append(MazeEscapeHarness.jsonString(name)).append("},");
    }

    public static synchronized boolean line(int number, String names, Object[] values) {
        if (isBusy || isCut() || frames.isEmpty()) return true;
        List<String> list = Arrays.asList(names.split(","));
        lastRoots = new ArrayList<>();
        for (int index = 0; index < values.length; index++) {
            logVariable("local", list.get(index), values[index], frames.peek(), lastRoots);
        }
        for (Iterator<String> seen = frames.peek().keySet().iterator(); seen.hasNext(); ) {
            String name = seen.next();
            if (list.contains(name)) continue;
            events.append("{\"unset\":\"").append(name).append("\"},");
            seen.remove();
        }
        logStep("{\"line\":" + number + "}");
        return true;
    }

    public static synchronized void leave() {
        if (isBusy || frames.isEmpty() || isCut()) return;
        if (frames.size() == 1) logStep("\"end\"");
        frames.pop();
        events.append("\"return\",");
    }

    /** Once the log is cut, the solution has one more second to answer. */
    static boolean isCut() {
        if (cutAt == 0 && (steps >= MAX_STEPS - 1 || written > MAX_BYTES)) {
            cutAt = System.currentTimeMillis();
            write("\"cut\"");
        }
        if (cutAt > 0 && System.currentTimeMillis() > cutAt + 1000) Runtime.getRuntime().halt(0);
        return cutAt > 0;
    }

    static void logVariable(String scope, String name, Object value, Map<String, String> seen, List<Tracked> roots) {
        String json = encode(value, roots, false);
        if (json.equals(seen.put(name, json))) return;
        events.append("{\"").append(scope).append("\":[\"").append(name).append("\",").append(json).append("]},");
    }

    static void logStep(String step) {
        isBusy = true;
        try {
            List<Tracked> waiting = new ArrayList<>(lastRoots);
            for (Class<?> owner : classes) {
                for (Field field : fieldsOf(owner)) {
                    if (Modifier.isStatic(field.getModifiers())) logVariable("global", field.getName(), field.get(null), globals, waiting);
                }
            }
            for (int index = 0, count = 0; index < waiting.size() && count < MAX_OBJECTS; index++) {
                Tracked entry = waiting.get(index);
                if (entry.seenAt == steps) continue;
                entry.seenAt = steps;
                count++;
                logIfChanged(entry);
                waiting.addAll(entry.children);
            }
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        } finally {
            isBusy = false;
        }
        steps++;
        write(step);
    }

    static void write(String lastEvent) {
        try {
            byte[] line = (events + lastEvent + "]\n").getBytes("UTF-8");
            log.write(line);
            written += line.length;
            events.setLength(1);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** The fields that the student declared in this class and its superclasses. */
    static List<Field> fieldsOf(Class<?> type) {
        if (fields.containsKey(type)) return fields.get(type);
        List<Field> found = new ArrayList<>();
        for (Class<?> owner = type; owner != null && isTheirs(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                field.setAccessible(true);
                if (!field.isSynthetic()) found.add(field);
            }
        }
        fields.put(type, found);
        return found;
    }

    static boolean isTheirs(Class<?> type) {
        return type.getClassLoader() instanceof MazeEscapeLoader && !type.isSynthetic() && !type.isEnum();
    }

    /** Null for what is not followed. */
    static String kindOf(Object value) {
        if (value instanceof Set) return "set";
        if (value instanceof Collection || value.getClass().isArray()) return "list";
        if (value instanceof Map) return "map";
        return isTheirs(value.getClass()) || value instanceof java.awt.Point ? "record" : null;
    }

    /** The value as JSON. A mutable object is added to `found`. */
    static String encode(Object value, List<Tracked> found, boolean isInLargeTable) {
        if (value instanceof Double || value instanceof Float) return "{\"other\":\"" + value + "\"}";
        if (value == null || value instanceof Boolean || value instanceof Number) return String.valueOf(value);
        if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            String text = value.toString();
            return MazeEscapeHarness.jsonString(text.substring(0, Math.min(text.length(), MAX_TEXT)));
        }
        if (kindOf(value) == null) return "{\"other\":\"" + value.getClass().getSimpleName() + "\"}";
        Tracked entry = tracked.get(value);
        if (entry == null) {
            entry = new Tracked();
            entry.target = value;
            entry.number = tracked.size();
            entry.isInLargeTable = isInLargeTable;
            tracked.put(value, entry);
        }
        found.add(entry);
        return "{\"id\":" + entry.number + "}";
    }

    /** The object's items. In a map or a record, keys and values alternate. */
    static Object[] read(Tracked entry) throws IllegalAccessException {
        Object target = entry.target;
        if (target instanceof Collection) return ((Collection<?>) target).toArray();
        if (target.getClass().isArray()) {
            int length = Array.getLength(target);
            if (length > LONG_ROW) {
                Object first = Array.get(target, 0);
                entry.isInLargeTable |= first != null && first.getClass().isArray() && Array.getLength(first) > LONG_ROW;
                length = Math.min(length, entry.isInLargeTable ? SIDE : MAX_ITEMS);
            }
            Object[] items = new Object[length];
            for (int index = 0; index < length; index++) items[index] = item(target, index);
            return items;
        }
        List<Object> items = new ArrayList<>();
        if (target instanceof Map) ((Map<?, ?>) target).forEach((key, value) -> Collections.addAll(items, key, value));
        if (target instanceof java.awt.Point) Collections.addAll(items, "x", ((java.awt.Point) target).x, "y", ((java.awt.Point) target).y);
        for (Field field : fieldsOf(target.getClass())) {
            if (!Modifier.isStatic(field.getModifiers())) Collections.addAll(items, field.getName(), field.get(target));
        }
        return items.toArray();
    }

    /** Array.get() alone would do, but it is many times slower. */
    static Object item(Object array, int index) {
        if (array instanceof int[]) return ((int[]) array)[index];
        if (array instanceof boolean[]) return ((boolean[]) array)[index];
        return array instanceof Object[] ? ((Object[]) array)[index] : Array.get(array, index);
    }

    static boolean isSame(Object[] items, Object[] old) {
        if (old == null || items.length != old.length) return false;
        for (int index = 0; index < old.length; index++) {
            Object item = items[index];
            boolean isBoxed = item instanceof Number || item instanceof Boolean || item instanceof Character;
            if (item != old[index] && !(isBoxed && item.equals(old[index]))) return false;
        }
        return true;
    }

    static void logIfChanged(Tracked entry) throws IllegalAccessException {
        Object[] items = read(entry);
        if (isSame(items, entry.items)) return;
        entry.items = items;
        entry.children = new ArrayList<>();
        String kind = kindOf(entry.target);
        boolean hasKeys = kind.equals("map") || kind.equals("record");
        StringJoiner values = new StringJoiner(",", "[", "]");
        for (int index = 0; index < items.length; index++) {
            String json = encode(items[index], entry.children, entry.isInLargeTable);
            values.add(hasKeys ? "[" + json + "," + encode(items[++index], entry.children, false) + "]" : json);
        }
        events.append("{\"object\":[").append(entry.number).append(",\"").append(kind).append("\",\"");
        events.append(entry.target.getClass().getSimpleName()).append("\",").append(values).append("]},");
    }
}
