package mazeescape;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import mazeescape.MazeEscapeLoader.Exit;

/**
 * Runs Solution.java once for each line on standard input. src/files/solution/reply.rs has the protocol.
 * It is in a package, so that the student's classes cannot hide the JDK's. It must compile on Java 8.
 */
public class MazeEscapeHarness {
    static final String PARAMETERS = System.getenv("MAZE_ESCAPE_PARAMETERS");
    static final boolean IS_PROGRAM = "StandardInput".equals(PARAMETERS);
    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    static final OutputStream STDOUT = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));

    static Map<String, byte[]> classes;
    static volatile Throwable errorInThread;
    /** Memory to report an OutOfMemoryError with, since the error keeps static fields alive. */
    static byte[] reserve;

    /** The solution may close System.out. What it prints after System.exit() is dropped. */
    static class Printed extends OutputStream {
        @Override
        public void write(int symbol) throws IOException {
            write(new byte[] {(byte) symbol}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (Exit.first == null) STDOUT.write(bytes, start, length);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = new PrintStream(STDOUT, false, "UTF-8");
        Runtime.getRuntime().addShutdownHook(new Thread(replies::flush));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> errorInThread = error);
        classes = MazeEscapeLoader.read(new File("classes"));
        String line = null;
        do {
            String reply = replyTo(line);
            replies.print("\n" + System.getenv("MAZE_ESCAPE_MARKER") + reply + "\n");
            replies.flush();
        } while ((line = cases.readLine()) != null);
    }

    /** With null for the line, only loads the solution. */
    static String replyTo(String line) throws IOException {
        byte[] bytes = Files.readAllBytes(Paths.get("input.txt"));
        ByteArrayInputStream input = new ByteArrayInputStream(bytes);
        System.setIn(input);
        System.setOut(new PrintStream(new Printed(), false, "UTF-8"));
        errorInThread = Exit.first = null;
        if (reserve == null) reserve = new byte[8 << 20];
        String fields;
        try {
            fields = IS_PROGRAM ? runProgram(line) : callFunction(line);
        } catch (Throwable error) {
            reserve = null;
            fields = "\"error\":" + jsonString(stackTrace(error)) + ",";
        }
        return "{" + fields + "\"read_input\":" + (input.available() < bytes.length) + "}";
    }

    /** solution() or main(), as the problem has it. */
    public static Method entry(MazeEscapeLoader loader, String parameters) throws Exception {
        Class<?> number = int.class;
        switch (parameters) {
            case "StandardInput": return loader.find("Main", "main", String[].class);
            case "NumberGrid": return loader.find("Solution", "solution", int[][].class);
            case "StringArray": return loader.find("Solution", "solution", String[].class);
            default: return loader.find("Solution", "solution", number, number, number, number, number, number, number);
        }
    }

    static String callFunction(String line) throws Exception {
        MazeEscapeLoader loader = new MazeEscapeLoader(classes);
        Method solution = entry(loader, PARAMETERS);
        Object receiver = loader.receiver(solution);
        if (line == null) return "";
        Object[] arguments = arguments(line);
        long began = THREADS.getCurrentThreadCpuTime();
        Object answer = solution.invoke(receiver, arguments);
        boolean isPlain = answer == null || answer instanceof Integer || answer instanceof Long;
        return secondsSince(began) + "\"answer\":" + (isPlain ? answer : jsonString(answer.toString())) + ",";
    }

    static String runProgram(String line) throws Throwable {
        MazeEscapeLoader loader = new MazeEscapeLoader(classes);
        Method main = entry(loader, PARAMETERS);
        if (line == null) return "";
        long began = THREADS.getCurrentThreadCpuTime();
        try {
            main.invoke(loader.receiver(main), (Object) new String[0]);
            Thread[] threads = new Thread[64];
            for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
                if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) threads[index].join();
            }
            if (errorInThread != null) throw errorInThread;
        } catch (Throwable error) {
            if (Exit.first == null) throw error;
        }
        if (Exit.first != null && Exit.first.status != 0) throw Exit.first;
        return secondsSince(began);
    }

    static String secondsSince(long began) {
        return "\"seconds\":" + (THREADS.getCurrentThreadCpuTime() - began) / 1e9 + ",";
    }

    public static Object[] arguments(String line) {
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
    public static String stackTrace(Throwable error) {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) && error.getCause() != null) {
            error = error.getCause();
        }
        StringBuilder text = new StringBuilder(error.toString());
        Arrays.stream(error.getStackTrace())
            .filter(frame -> "Solution.java".equals(frame.getFileName()))
            .distinct()
            .limit(8)
            .forEach(frame -> text.append("\n    at ").append(frame));
        return text.toString();
    }

    public static String jsonString(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char symbol : text.toCharArray()) {
            if (symbol >= ' ' && symbol != '"' && symbol != '\\') json.append(symbol);
            else json.append(String.format("\\u%04x", (int) symbol));
        }
        return json.append('"').toString();
    }
}
