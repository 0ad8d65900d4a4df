import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Records a Java program, with a breakpoint on each of its lines.
 *
 * <p>Usage: Recorder SOURCE COMMAND... Once the steps or the time are used up, the rest of the run
 * is only counted. The program then runs again, and is recorded from shortly before its end.
 */
final class Recorder {
    /** An endless program is recorded after this many lines, where its start should be over. */
    private static final int ENDLESS_START = 10_000;

    private enum Mode { COUNTING, WAITING, READING }

    /** The time at which an instruction runs for the nth time. */
    private static final class Hit {
        final String instruction;
        final int count;

        Hit(String instruction, int count) {
            this.instruction = instruction;
            this.count = count;
        }
    }

    private final Recording recording;
    private final Debuggee debuggee;
    private final EventRequestManager requests;
    /** Where a second run begins to be read. It is null in a first run. */
    private final Hit start;
    private final List<ReferenceType> classes = new ArrayList<>();
    private final List<Location> lines = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    /** The latest hits, as many as could be read. */
    private final Deque<Hit> latest = new ArrayDeque<>();
    private Mode mode;
    private long place;

    private Recorder(Recording recording, List<String> command, Hit start)
        throws IOException, IllegalConnectorArgumentsException {
        this.recording = recording;
        this.start = start;
        debuggee = new Debuggee(command, start == null ? Redirect.INHERIT : Redirect.DISCARD);
        requests = debuggee.machine.eventRequestManager();
        if (start != null) {
            mode = Mode.WAITING;
        } else {
            mode = recording.endsEarly ? Mode.COUNTING : Mode.READING;
        }
    }

    public static void main(String[] words) throws Exception {
        Recording recording = new Recording(System.getenv("KRAJ_RECORDING"), Files.readAllLines(Path.of(words[0])));
        List<String> command = List.of(words).subList(1, words.length);
        Recorder first = new Recorder(recording, command, null);
        first.run();
        if (first.mode == Mode.COUNTING && !recording.endsEarly) {
            recording.dropSteps();
            new Recorder(recording, command, first.latest.getFirst()).run();
        }
        Files.writeString(Path.of(System.getenv("KRAJ_RECORDING_FILE")), recording.toJson());
    }

    private void run() throws InterruptedException, IncompatibleThreadStateException {
        ClassPrepareRequest loading = requests.createClassPrepareRequest();
        for (String library : List.of("java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*")) {
            loading.addClassExclusionFilter(library);
        }
        loading.enable();
        try {
            while (true) {
                EventSet events = debuggee.machine.eventQueue().remove();
                for (Event event : events) {
                    if (event instanceof ClassPrepareEvent) {
                        addClass(((ClassPrepareEvent) event).referenceType());
                    } else if (event instanceof BreakpointEvent) {
                        arrive((BreakpointEvent) event);
                    }
                }
                events.resume();
            }
        } catch (VMDisconnectedException ended) {
            debuggee.process.waitFor();
        }
    }

    private void addClass(ReferenceType type) {
        try {
            List<Location> own = new ArrayList<>(type.allLineLocations());
            own.removeIf(line -> line.method().isSynthetic() && !line.method().name().startsWith("lambda$"));
            classes.add(type);
            lines.addAll(own);
            own.forEach(this::setBreakpoint);
        } catch (AbsentInformationException madeByJava) {
            // Java makes a class for each lambda, which has no lines.
        }
    }

    private void setBreakpoint(Location line) {
        if (mode == Mode.WAITING && !instruction(line).equals(start.instruction)) {
            return;
        }
        BreakpointRequest breakpoint = requests.createBreakpointRequest(line);
        if (mode == Mode.WAITING) {
            breakpoint.addCountFilter(start.count);
        }
        // A program that is not stopped at each line runs several times faster.
        breakpoint.setSuspendPolicy(mode == Mode.COUNTING ? EventRequest.SUSPEND_NONE : EventRequest.SUSPEND_ALL);
        breakpoint.enable();
    }

    private void changeTo(Mode next) {
        mode = next;
        debuggee.machine.suspend();
        requests.deleteAllBreakpoints();
        lines.forEach(this::setBreakpoint);
        debuggee.machine.resume();
    }

    private void arrive(BreakpointEvent event) throws IncompatibleThreadStateException {
        recording.linesRun.add(event.location().lineNumber());
        String instruction = instruction(event.location());
        latest.addLast(new Hit(instruction, counts.merge(instruction, 1, Integer::sum)));
        place += 1;
        if (event.request().suspendPolicy() == EventRequest.SUSPEND_NONE) {
            latest.removeFirst();
            if (recording.endsEarly && place == ENDLESS_START) {
                recording.dropSteps();
                changeTo(Mode.READING);
            }
            return;
        }
        if (mode == Mode.WAITING) {
            changeTo(Mode.READING);
        }
        recording.arrive(event, new Variables(event.thread(), classes, recording.mostItems, recording.mostLetters));
        if (start == null && recording.isFull()) {
            if (recording.endsEarly) {
                debuggee.machine.exit(0);
            }
            changeTo(Mode.COUNTING);
        }
    }

    /** A name for an instruction that is the same in each run. */
    private static String instruction(Location line) {
        return line.method() + "@" + line.codeIndex();
    }
}
