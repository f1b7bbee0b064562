import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Calls Solution once for each line of JSON on standard input. Arguments: the marker, the class. */
public class MazeEscapeHarness {
    public static void main(String[] args) throws Exception {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        OutputStream stdout = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        PrintStream replies = new PrintStream(stdout, false, "UTF-8");
        System.setIn(new ByteArrayInputStream(new byte[0]));
        // A solution may close System.out, which must not close the stream for replies.
        System.setOut(new PrintStream(stdout, false, "UTF-8") {
            @Override
            public void close() {}
        });
        for (String line; (line = cases.readLine()) != null; ) {
            replies.print("\n" + args[0] + replyTo(args[1], arguments(line)) + "\n");
            replies.flush();
        }
    }

    static String replyTo(String className, Object[] arguments) {
        try {
            return call(className, arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            // The solution's data is unreachable by now, so this works after an OutOfMemoryError too.
            return "{\"error\":" + jsonString(stackTrace(error.getCause())) + "}";
        } catch (Throwable error) {
            return "{\"error\":" + jsonString(stackTrace(error)) + "}";
        }
    }

    /** Each case gets a new class loader, which resets the solution's static fields. */
    static String call(String className, Object[] arguments) throws Exception {
        URL[] folder = {new File(".").toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(folder, ClassLoader.getSystemClassLoader().getParent())) {
            Class<?> solution = loader.loadClass(className);
            Class<?>[] types = new Class<?>[arguments.length];
            Arrays.fill(types, arguments.length == 1 ? arguments[0].getClass() : int.class);
            Method method = solution.getDeclaredMethod("solution", types);
            Constructor<?> constructor = solution.getDeclaredConstructor();
            AccessibleObject.setAccessible(new AccessibleObject[] {method, constructor}, true);
            Object instance = constructor.newInstance();

            long began = System.nanoTime();
            Object answer = method.invoke(instance, arguments);
            double seconds = (System.nanoTime() - began) / 1e9;
            boolean isPlain = answer == null || answer instanceof Integer || answer instanceof Long;
            return "{\"seconds\":" + seconds + ",\"answer\":" + (isPlain ? answer : jsonString(answer.toString())) + "}";
        }
    }

    static Object[] arguments(String line) {
        if (line.startsWith("[[\"")) {
            return new Object[] {line.substring(3, line.length() - 3).split("\",\"")};
        }
        if (line.startsWith("[[[")) {
            String[] rows = line.substring(3, line.length() - 3).split("\\],\\[");
            return new Object[] {Arrays.stream(rows).map(row -> numbers(row)).toArray(int[][]::new)};
        }
        return Arrays.stream(numbers(line.substring(1, line.length() - 1))).boxed().toArray();
    }

    static int[] numbers(String list) {
        return Arrays.stream(list.split(",")).mapToInt(Integer::parseInt).toArray();
    }

    /** The stack trace, without the harness's frames. */
    static String stackTrace(Throwable error) {
        StringBuilder text = new StringBuilder(error.toString());
        Arrays.stream(error.getStackTrace())
            .filter(frame -> "Solution.java".equals(frame.getFileName()))
            .distinct()
            .limit(8)
            .forEach(frame -> text.append("\n    at ").append(frame));
        return text.toString();
    }

    static String jsonString(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char symbol : text.toCharArray()) {
            boolean isPlain = symbol >= ' ' && symbol != '"' && symbol != '\\';
            json.append(isPlain ? String.valueOf(symbol) : String.format("\\u%04x", (int) symbol));
        }
        return json.append('"').toString();
    }
}
