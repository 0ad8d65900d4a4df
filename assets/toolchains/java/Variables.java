import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.CharValue;
import com.sun.jdi.ClassNotLoadedException;
import com.sun.jdi.ClassType;
import com.sun.jdi.Field;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.InvalidTypeException;
import com.sun.jdi.InvocationException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectCollectedException;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The variables that a stopped thread sees, each as text. Only the start of what is large is read. */
final class Variables {
    private static final int MOST_DEPTH = 3;
    /** Readers and the like hold nothing that helps, so their variables are left out. */
    private static final String TOOLS = "java\\.io\\..*|java\\.util\\.(Scanner|StringTokenizer)|.*\\$\\$Lambda.*";
    private static final String BOXES = "java\\.lang\\.(Boolean|Byte|Character|Short|Integer|Long|Float|Double)";
    private static final String PRINTABLE = "java\\.lang\\.String(Builder|Buffer)|java\\.math\\..*|java\\.util\\.BitSet";

    /** The method's own variables and its object's fields, and the static fields of all of the program's classes. */
    final Map<String, String> own = new LinkedHashMap<>();
    final Map<String, String> statics = new LinkedHashMap<>();
    private final ThreadReference thread;
    private final List<ReferenceType> classes;
    private final int mostItems;
    private final int mostLetters;

    Variables(ThreadReference thread, List<ReferenceType> classes, int mostItems, int mostLetters)
        throws IncompatibleThreadStateException {
        this.thread = thread;
        this.classes = classes;
        this.mostItems = mostItems;
        this.mostLetters = mostLetters;
        ownValues(thread.frame(0)).forEach((name, value) -> add(own, name, value));
        for (ReferenceType type : classes) {
            List<Field> fields = new ArrayList<>(type.fields());
            fields.removeIf(it -> !it.isStatic() || it.isSynthetic() || it.isEnumConstant());
            Map<Field, Value> values = type.getValues(fields);
            for (Field field : fields) {
                String prefix = statics.containsKey(field.name()) ? shortName(type) + "." : "";
                add(statics, prefix + field.name(), values.get(field));
            }
        }
    }

    static String shortName(ReferenceType type) {
        return type.name().replaceAll(".*[.$]", "");
    }

    private static Map<String, Value> ownValues(StackFrame frame) {
        Map<String, Value> values = new LinkedHashMap<>();
        try {
            List<LocalVariable> locals = new ArrayList<>(frame.visibleVariables());
            locals.removeIf(it -> it.isArgument() && frame.location().method().name().equals("main"));
            locals.sort(null);
            Map<LocalVariable, Value> read = frame.getValues(locals);
            locals.forEach(it -> values.put(it.name(), read.get(it)));
        } catch (AbsentInformationException none) {
            // A method with no variables has no table of them.
        }
        ObjectReference object = frame.thisObject();
        if (object != null) {
            fields(object).forEach((name, value) -> values.put("this." + name, value));
        }
        return values;
    }

    private static Map<String, Value> fields(ObjectReference object) {
        List<Field> fields = new ArrayList<>(object.referenceType().allFields());
        fields.removeIf(it -> it.isStatic() || it.isSynthetic() || it.declaringType().name().startsWith("java.lang."));
        Map<Field, Value> read = object.getValues(fields);
        Map<String, Value> values = new LinkedHashMap<>();
        fields.forEach(it -> values.put(it.name(), read.get(it)));
        return values;
    }

    private void add(Map<String, String> variables, String name, Value value) {
        if (value instanceof ObjectReference && value.type().name().matches(TOOLS)) {
            return;
        }
        String text = text(value, 0);
        variables.put(name, text.length() > mostLetters ? text.substring(0, mostLetters) + "..." : text);
    }

    private String text(Value value, int depth) {
        if (value instanceof CharValue) {
            char letter = ((CharValue) value).value();
            return letter < ' ' ? String.valueOf((int) letter) : "'" + letter + "'";
        }
        if (value instanceof StringReference || !(value instanceof ObjectReference)) {
            return String.valueOf(value);
        }
        try {
            return objectText((ObjectReference) value, depth);
        } catch (InvocationException | InvalidTypeException | ClassNotLoadedException
            | IncompatibleThreadStateException | ObjectCollectedException unreadable) {
            return "?";
        }
    }

    private String objectText(ObjectReference object, int depth)
        throws InvocationException, InvalidTypeException, ClassNotLoadedException, IncompatibleThreadStateException {
        ReferenceType type = object.referenceType();
        if (type.name().matches(BOXES)) {
            return text(object.getValue(type.fieldByName("value")), depth);
        }
        if (type instanceof ClassType && ((ClassType) type).isEnum()) {
            Field name = ((ClassType) type).superclass().fieldByName("name");
            return ((StringReference) object.getValue(name)).value();
        }
        if (depth == MOST_DEPTH) {
            return "...";
        }
        if (object instanceof ArrayReference) {
            return "[" + items((ArrayReference) object, depth, true) + "]";
        }
        // The program's own methods are never called, because that could change what it does.
        if (classes.contains(type) || type.name().equals("java.awt.Point")) {
            List<String> fields = new ArrayList<>();
            fields(object).forEach((name, value) -> fields.add(name + "=" + text(value, depth + 1)));
            return shortName(type) + "(" + String.join(", ", fields) + ")";
        }
        if (type.name().matches(PRINTABLE)) {
            String text = ((StringReference) call(object, "toString")).value();
            return type.name().startsWith("java.lang.") ? '"' + text + '"' : text;
        }
        if (isA(type, "java.util.Collection")) {
            return "[" + items((ArrayReference) call(object, "toArray"), depth, false) + "]";
        }
        if (isA(type, "java.util.Map")) {
            ArrayReference keys = (ArrayReference) call(call(object, "keySet"), "toArray");
            List<Value> names = first(keys);
            List<Value> values = first((ArrayReference) call(call(object, "values"), "toArray"));
            IntFunction<String> entry = at -> text(names.get(at), depth + 1) + ": " + text(values.get(at), depth + 1);
            return "{" + joined(keys.length(), entry, false) + "}";
        }
        return shortName(type);
    }

    private static boolean isA(ReferenceType type, String name) {
        return type instanceof ClassType && ((ClassType) type).allInterfaces().stream().anyMatch(it -> it.name().equals(name));
    }

    private ObjectReference call(ObjectReference object, String name)
        throws InvocationException, InvalidTypeException, ClassNotLoadedException, IncompatibleThreadStateException {
        Method method = object.referenceType().methodsByName(name).stream()
            .filter(it -> it.argumentTypeNames().isEmpty() && !it.isAbstract())
            .findFirst()
            .orElseThrow();
        return (ObjectReference) object.invokeMethod(thread, method, List.of(), ObjectReference.INVOKE_SINGLE_THREADED);
    }

    private List<Value> first(ArrayReference array) {
        return array.length() == 0 ? List.of() : array.getValues(0, Math.min(array.length(), mostItems));
    }

    private String items(ArrayReference array, int depth, boolean mayBeUnused) {
        List<Value> values = first(array);
        return joined(array.length(), at -> text(values.get(at), depth + 1), mayBeUnused);
    }

    /** Most arrays are far larger than a small case, so equal items at the end of a long one are left out. */
    private String joined(int length, IntFunction<String> item, boolean mayBeUnused) {
        List<String> shown = new ArrayList<>();
        while (shown.size() < Math.min(length, mostItems)) {
            shown.add(item.apply(shown.size()));
        }
        if (length > mostItems) {
            while (mayBeUnused && shown.size() > 1 && shown.get(shown.size() - 1).equals(shown.get(shown.size() - 2))) {
                shown.remove(shown.size() - 1);
            }
            shown.add("...");
        }
        return String.join(", ", shown);
    }
}
