package mazeescape;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Loads the student's classes. A new loader resets their static fields. */
public class MazeEscapeLoader extends ClassLoader {
    /** What System.exit() throws, so that the next case needs no new process. */
    public static class Exit extends Error {
        public static volatile Exit first;
        public final int status;

        Exit(int status) {
            this.status = status;
        }

        @Override
        public String toString() {
            return "System.exit(" + status + ")";
        }

        public static void exit(int status) {
            Exit exit = new Exit(status);
            if (first == null) first = exit;
            throw exit;
        }
    }

    private final Map<String, byte[]> classes;

    public MazeEscapeLoader(Map<String, byte[]> classes) {
        this.classes = classes;
    }

    /** The student's class files under `folder`, by name. */
    public static Map<String, byte[]> read(File folder) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        Deque<File> files = new ArrayDeque<>(Arrays.asList(folder.listFiles()));
        for (File file; (file = files.poll()) != null; ) {
            String name = folder.toPath().relativize(file.toPath()).toString().replace(File.separatorChar, '.');
            if (name.equals("mazeescape")) continue;
            if (file.isDirectory()) files.addAll(Arrays.asList(file.listFiles()));
            else classes.put(name.replaceAll("\\.class$", ""), withOurExit(Files.readAllBytes(file.toPath())));
        }
        return classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** The method in whichever class has it. If several do, the one that the judge would take. */
    public Method find(String judgesClass, String name, Class<?>... types) throws Exception {
        Method found = null;
        for (String className : classes.keySet()) {
            Class<?> owner = loadClass(className);
            for (Method method : owner.getDeclaredMethods()) {
                boolean fits = method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), types);
                if (!fits || Modifier.isAbstract(method.getModifiers())) continue;
                if (found == null || owner.getSimpleName().equals(judgesClass)) found = method;
            }
        }
        if (found != null) {
            found.setAccessible(true);
            return found;
        }
        StringJoiner signature = new StringJoiner(", ", name + "(", ")");
        for (Class<?> type : types) signature.add(type.getSimpleName());
        throw new NoSuchMethodException(signature.toString());
    }

    /** The object to call `method` on, or null if it is static. Either way its class is initialised. */
    public Object receiver(Method method) throws Exception {
        Class<?> owner = Class.forName(method.getDeclaringClass().getName(), true, this);
        return Modifier.isStatic(method.getModifiers()) ? null : construct(owner);
    }

    private static Object construct(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(construct(type.getEnclosingClass())) : constructor.newInstance();
    }

    /** Points the class file's references to System.exit() at Exit.exit(). See JVMS 4.4, "The Constant Pool". */
    private static byte[] withOurExit(byte[] bytes) throws IOException {
        final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
        final int[] sizeByTag = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        java.nio.ByteBuffer file = java.nio.ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] tags = new int[count], starts = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index += tags[index] == LONG || tags[index] == DOUBLE ? 2 : 1) {
            tags[index] = bytes[end];
            starts[index] = end + 1;
            int length = tags[index] == TEXT ? file.getChar(end + 1) : 0;
            texts[index] = new String(bytes, end + 3, length, "ISO-8859-1");
            end += 1 + sizeByTag[tags[index]] + length;
        }
        for (int index = 1; index < count; index++) {
            if (tags[index] != METHOD) continue;
            String owner = texts[file.getChar(starts[file.getChar(starts[index])])];
            String name = texts[file.getChar(starts[file.getChar(starts[index] + 2)])];
            if (owner.equals("java/lang/System") && name.equals("exit")) file.putChar(starts[index], (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(patched);
        data.write(bytes, 0, end);
        data.writeByte(TEXT);
        data.writeUTF(Exit.class.getName().replace('.', '/'));
        data.writeByte(CLASS);
        data.writeShort(count);
        data.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }
}
