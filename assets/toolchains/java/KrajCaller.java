/**
 * This is put after a program, in place of its `main`. Each line of input is one of Kraj's calls, as
 * Python writes it. The answers are written in the same way. No import can stand here, so names are whole.
 */
final class KrajCaller {
    /** The numbers of the call that have not become arguments yet. */
    private static final java.util.Deque<Long> NUMBERS = new java.util.ArrayDeque<>();

    public static void main(String[] arguments) throws Exception {
        String calls = new String(System.in.readAllBytes(), java.nio.charset.StandardCharsets.UTF_8);
        Class<?> program = Class.forName("USERS_CLASS");
        for (String call : calls.split("\n")) {
            System.out.println("\n@call " + call);
            String[] words = call.split("[\\s()\\[\\],]+");
            NUMBERS.clear();
            for (int at = 1; at < words.length; at++) {
                NUMBERS.add(Long.parseLong(words[at]));
            }
            String answer = answer(program, words[0]);
            System.out.println("\n" + answer);
        }
    }

    private static String answer(Class<?> program, String name) {
        try {
            for (java.lang.reflect.Method method : program.getDeclaredMethods()) {
                if (method.getName().equals(name)) {
                    method.setAccessible(true);
                    Object[] arguments = values(method.getGenericParameterTypes());
                    return NUMBERS.isEmpty() ? "@kraj " + text(method.invoke(null, arguments)) : "@unchecked";
                }
            }
        } catch (java.lang.reflect.InvocationTargetException thrown) {
            // A part may need a static field or an input that only the whole program gives it.
            Throwable error = thrown.getCause();
            if (!(error instanceof NullPointerException || error instanceof java.util.NoSuchElementException)) {
                return "@kraj " + error.getClass().getSimpleName() + ": " + error.getMessage();
            }
        } catch (ReflectiveOperationException | RuntimeException changed) {
            // The user has changed the part's parameters.
        }
        return "@unchecked";
    }

    private static Object[] values(java.lang.reflect.Type[] types) throws ReflectiveOperationException {
        Object[] values = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            values[at] = value(types[at]);
        }
        return values;
    }

    /** A list takes all numbers that are left, and one of the user's classes as many as its constructor does. */
    private static Object value(java.lang.reflect.Type type) throws ReflectiveOperationException {
        if (type == int.class || type == Integer.class) {
            return NUMBERS.remove().intValue();
        }
        if (type == long.class || type == Long.class) {
            return NUMBERS.remove();
        }
        if (type instanceof java.lang.reflect.ParameterizedType) {
            java.util.List<Object> list = new java.util.ArrayList<>();
            for (int left = NUMBERS.size(); left > 0 && !NUMBERS.isEmpty(); left--) {
                list.add(value(((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0]));
            }
            return list;
        }
        java.lang.reflect.Constructor<?> constructor = ((Class<?>) type).getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return constructor.newInstance(values(constructor.getGenericParameterTypes()));
    }

    private static String text(Object value) throws ReflectiveOperationException {
        if (value == null || value instanceof Number) {
            return String.valueOf(value);
        }
        java.util.List<String> items = new java.util.ArrayList<>();
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) {
                items.add(text(item));
            }
            return items.toString();
        }
        if (value.getClass().isArray()) {
            for (int at = 0; at < java.lang.reflect.Array.getLength(value); at++) {
                items.add(text(java.lang.reflect.Array.get(value, at)));
            }
            return items.toString();
        }
        // A cell is the first two fields of its class.
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            if (items.size() < 2 && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                items.add(text(field.get(value)));
            }
        }
        return "(" + String.join(", ", items) + ")";
    }
}
