import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Inserts calls to MazeEscapeTracer into Solution.java. Every line keeps its number. */
public class MazeEscapeInstrumenter extends TreeScanner<Void, Void> {
    static final String TRACER = "mazeescape.MazeEscapeTracer";
    /** A collection calls these while it is half changed. */
    static final List<String> COMPARISONS = Arrays.asList("compareTo", "compare", "equals", "hashCode");

    final TreeMap<Integer, String> insertions = new TreeMap<>();
    CompilationUnitTree unit;
    SourcePositions positions;
    String className;
    /** The variables that are sure to have a value here. It is null where lines are not traced. */
    List<String> readable;
    /** The variables that were declared with no value. */
    Set<String> unassigned;
    long lastLine;

    public static void main(String[] args) throws Exception {
        Path file = Paths.get("Solution.java");
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavacTask task = (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(file.toFile()));
        MazeEscapeInstrumenter instrumenter = new MazeEscapeInstrumenter();
        instrumenter.unit = task.parse().iterator().next();
        instrumenter.positions = Trees.instance(task).getSourcePositions();
        instrumenter.scan(instrumenter.unit, null);

        StringBuilder source = new StringBuilder(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
        instrumenter.insertions.descendingMap().forEach((at, text) -> source.insert((int) at, text));
        Files.write(file, source.toString().getBytes(StandardCharsets.UTF_8));
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    long line(Tree tree) {
        return unit.getLineMap().getLineNumber(start(tree));
    }

    void insert(int at, String text) {
        insertions.merge(at, text, String::concat);
    }

    String stepAt(Tree tree) {
        lastLine = line(tree);
        String names = String.join(",", readable);
        return TRACER + ".line(" + lastLine + ", \"" + names + "\", new java.lang.Object[] {" + names + "})";
    }

    /** Runs `work` with `names` as the readable variables. */
    void within(List<String> names, Runnable work) {
        List<String> outer = readable;
        readable = names == null ? null : new ArrayList<>(names);
        work.run();
        readable = outer;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        String outer = className;
        if (tree.getSimpleName().length() > 0) className = tree.getSimpleName().toString();
        within(null, () -> super.visitClass(tree, null));
        className = outer;
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        within(null, () -> super.visitLambdaExpression(tree, null));
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        BlockTree body = method.getBody();
        if (body == null || COMPARISONS.contains(method.getName().toString())) return null;
        List<? extends StatementTree> all = body.getStatements();
        int first = 0;
        // A constructor's call to another must stay outside the `try`.
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).toString().matches("(?s)(this|super)\\(.*")) first = index + 1;
        }
        List<? extends StatementTree> statements = all.subList(first, all.size());
        if (statements.isEmpty()) return null;

        List<String> names = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) names.add(parameter.getName().toString());
        if (!method.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.STATIC)) names.add("this");
        Set<String> outer = unassigned;
        unassigned = new HashSet<>();
        lastLine = 0;
        insert(start(statements.get(0)), TRACER + ".call(\"" + method.getName() + "\", " + className + ".class); try {");
        within(names, () -> scanStatements(statements));
        insert(end(body) - 1, "} finally { " + TRACER + ".leave(); }");
        unassigned = outer;
        return null;
    }

    void scanStatements(List<? extends StatementTree> statements) {
        int declarationStart = -1;
        for (StatementTree statement : statements) {
            Tree inner = statement instanceof LabeledStatementTree ? ((LabeledStatementTree) statement).getStatement() : statement;
            // A loop's steps are at its test or in its body. In `int a, b;` both start at `int`.
            boolean hasNoStep = inner.getKind().name().matches(".*LOOP|BLOCK|EMPTY_STATEMENT") || start(statement) == declarationStart;
            if (readable != null && !hasNoStep && line(statement) != lastLine) insert(start(statement), stepAt(statement) + ";");
            declarationStart = start(statement);
            scan(statement, null);
            noteAssignment(statement);
        }
    }

    void noteAssignment(StatementTree statement) {
        if (readable == null) return;
        if (statement instanceof VariableTree) {
            VariableTree variable = (VariableTree) statement;
            String name = variable.getName().toString();
            if (variable.getInitializer() == null) unassigned.add(name);
            else if (!name.isEmpty()) readable.add(name);
        } else if (statement instanceof ExpressionStatementTree) {
            ExpressionTree expression = ((ExpressionStatementTree) statement).getExpression();
            String name = expression instanceof AssignmentTree ? ((AssignmentTree) expression).getVariable().toString() : "";
            if (unassigned.contains(name) && !readable.contains(name)) readable.add(name);
        }
    }

    /** The body of an `if` or a loop, which gets braces. `loop` is given if each round begins with a step there. */
    void scanBody(StatementTree body, Tree loop) {
        if (body == null) return;
        insert(start(body), loop != null && readable != null ? "{" + stepAt(loop) + ";" : "{");
        within(readable, () -> scanStatements(Collections.singletonList(body)));
        insert(end(body), "}");
    }

    /** Returns false if the test gets no step, because the compiler must see that it is constant. */
    boolean scanTest(ExpressionTree test) {
        boolean isConstant = test == null || test.toString().matches("[()\\d=<> ]*(true|false)?\\)*");
        if (isConstant || readable == null) return false;
        // With `|| true`, whatever the test assigns still counts as assigned after the loop.
        insert(start(test), "((" + stepAt(test) + " || true) && (");
        scan(test, null);
        insert(end(test), "))");
        return true;
    }

    @Override
    public Void visitBlock(BlockTree block, Void unused) {
        within(readable, () -> scanStatements(block.getStatements()));
        return null;
    }

    @Override
    public Void visitCase(CaseTree tree, Void unused) {
        if (tree.getStatements() == null) return super.visitCase(tree, null);
        within(readable, () -> scanStatements(tree.getStatements()));
        return null;
    }

    @Override
    public Void visitIf(IfTree tree, Void unused) {
        scan(tree.getCondition(), null);
        scanBody(tree.getThenStatement(), null);
        scanBody(tree.getElseStatement(), null);
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
        scanBody(loop.getStatement(), scanTest(loop.getCondition()) ? null : loop);
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
        scanBody(loop.getStatement(), null);
        scanTest(loop.getCondition());
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void unused) {
        within(readable, () -> {
            loop.getInitializer().forEach(this::noteAssignment);
            scanBody(loop.getStatement(), scanTest(loop.getCondition()) ? null : loop);
        });
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        String name = loop.getVariable().getName().toString();
        within(readable, () -> {
            if (readable != null && !name.isEmpty()) readable.add(name);
            scanBody(loop.getStatement(), loop);
        });
        return null;
    }
}
