import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.connect.ListeningConnector;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The user's program, started under the JDK's debugger and not yet running. */
final class Debuggee {
    final Process process;
    final VirtualMachine machine;

    /** `command` is the `java` command that the judge runs. */
    Debuggee(List<String> command, Redirect output) throws IOException, IllegalConnectorArgumentsException {
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(it -> it.name().equals("com.sun.jdi.SocketListen"))
            .findFirst()
            .orElseThrow();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("localAddress").setValue("127.0.0.1");
        arguments.get("port").setValue("0");
        String address = connector.startListening(arguments);
        String port = address.substring(address.lastIndexOf(':') + 1);

        List<String> words = new ArrayList<>(command);
        words.add(1, "-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:" + port);
        // Kraj puts the input in this file, so that a second run can read it again.
        process = new ProcessBuilder(words)
            .redirectInput(new File("dev/stdin"))
            .redirectOutput(output)
            .redirectError(Redirect.INHERIT)
            .start();
        machine = connector.accept(arguments);
    }
}
