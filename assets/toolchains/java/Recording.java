import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Method;
import com.sun.jdi.event.BreakpointEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects the lines that a program runs, with its variables after each. `src/judge/trace.rs` is the other side. */
final class Recording {
    private static final Pattern BRACES = Pattern.compile("[\\s});]*(//.*)?");

    /** A call of one of the program's methods, with its latest line and its variables before that. */
    private static final class Call {
        final Method method;
        final int depth;
        int line;
        Map<String, String> variables = Map.of();

        Call(Method method, int depth) {
            this.method = method;
            this.depth = depth;
        }
    }

    final int mostItems;
    final int mostLetters;
    /** An endless program is ended once the steps are used up. */
    final boolean endsEarly;
    final Set<Integer> linesRun = new TreeSet<>();
    private final int mostSteps;
    private final double seconds;
    private final List<String> source;
    /** Each step, as JSON. */
    private final List<String> steps = new ArrayList<>();
    /** The calls of each thread, with the innermost one last. */
    private final Map<Long, List<Call>> stacks = new HashMap<>();
    private Map<String, String> statics = Map.of();
    /** The call whose line is the last step, if that line has not been seen to end. */
    private Call running;
    private long began;
    private boolean lacksStart;

    Recording(String request, List<String> source) {
        mostItems = Integer.parseInt(field(request, "mostItems"));
        mostLetters = Integer.parseInt(field(request, "mostLetters"));
        mostSteps = Integer.parseInt(field(request, "mostSteps"));
        seconds = Double.parseDouble(field(request, "seconds"));
        endsEarly = Boolean.parseBoolean(field(request, "endsEarly"));
        this.source = source;
    }

    private static String field(String json, String name) {
        Matcher value = Pattern.compile('"' + name + "\":([^,}]+)").matcher(json);
        value.find();
        return value.group(1);
    }

    boolean isFull() {
        return steps.size() >= mostSteps - 2 || (System.nanoTime() - began) / 1e9 > seconds;
    }

    void dropSteps() {
        steps.clear();
        stacks.clear();
        running = null;
        lacksStart = true;
    }

    /** The event's line is about to run, so the line before it has ended. */
    void arrive(BreakpointEvent event, Variables now) throws IncompatibleThreadStateException {
        if (steps.isEmpty()) {
            began = System.nanoTime();
        }
        Method method = event.location().method();
        int line = event.location().lineNumber();
        int depth = event.thread().frameCount();
        List<Call> stack = stacks.computeIfAbsent(event.thread().uniqueID(), thread -> new ArrayList<>());
        stack.removeIf(it -> it.depth > depth || (it.depth == depth && !it.method.equals(method)));
        boolean isNew = stack.isEmpty() || stack.get(stack.size() - 1).depth < depth;
        if (isNew) {
            stack.add(new Call(method, depth));
        }
        Call call = stack.get(stack.size() - 1);

        if (isNew) {
            call.line = heading(method, line);
            if (event.location().codeIndex() == 0 && call.line != line) {
                addStep(call, now);
            }
        } else if (call == running) {
            steps.remove(steps.size() - 1);
            addStep(call, now);
        } else if (!now.own.equals(call.variables) || !now.statics.equals(statics)) {
            // The line has called a method, and has changed something once that returned.
            addStep(call, now);
        }
        call.variables = now.own;
        statics = now.statics;
        running = null;
        if (!BRACES.matcher(source.get(line - 1)).matches()) {
            call.line = line;
            addStep(call, now);
            running = call;
        }
    }

    /** The line that names a method. Java keeps only the lines of its body. */
    private int heading(Method method, int firstLine) {
        Pattern named = Pattern.compile("\\b" + Pattern.quote(method.name()) + "\\s*\\(");
        for (int line = firstLine; line >= 1; line--) {
            if (named.matcher(source.get(line - 1)).find() && !source.get(line - 1).strip().endsWith(";")) {
                return line;
            }
        }
        return firstLine;
    }

    private void addStep(Call call, Variables now) {
        List<String> variables = new ArrayList<>();
        now.own.forEach((name, text) -> variables.add(variable(name, text, call.variables)));
        now.statics.forEach((name, text) -> {
            if (!now.own.containsKey(name)) {
                variables.add(variable(name, text, statics));
            }
        });
        steps.add("{\"line\":" + call.line + ",\"function\":" + quoted(name(call.method)) + ",\"variables\":" + variables + "}");
        linesRun.add(call.line);
    }

    private static String name(Method method) {
        if (method.isStaticInitializer()) {
            return "";
        }
        if (method.isConstructor()) {
            return Variables.shortName(method.declaringType());
        }
        return method.name().startsWith("lambda$") ? "lambda" : method.name();
    }

    private static String variable(String name, String text, Map<String, String> before) {
        return "[" + quoted(name) + "," + quoted(text) + "," + !text.equals(before.get(name)) + "]";
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.codePoints().forEach(letter -> {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                json.append(String.format("\\u%04x", letter));
            } else {
                // A Java string may hold half of a character, which JSON cannot carry.
                json.appendCodePoint(Character.getType(letter) == Character.SURROGATE ? '?' : letter);
            }
        });
        return json.append('"').toString();
    }

    String toJson() {
        List<String> kept = steps.subList(Math.max(0, steps.size() - mostSteps), steps.size());
        return "{\"steps\":" + kept + ",\"linesRun\":" + linesRun + ",\"end\":0,\"lacksStart\":" + lacksStart + "}";
    }
}
