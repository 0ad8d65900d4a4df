import java.io.*;
import java.util.*;

public class Main {
    // A list holds each token as a Long, which == does not compare by value.
    // Use equals, or put the tokens into variables of type long.
    static final long L = -1, R = -2;

    static class Point {
        long x, y;

        Point(long x, long y) { this.x = x; this.y = y; }
    }

    static List<Long> spell(List<Point> points) {
        // Part 1
        return new ArrayList<>();
    }

    static int[] failure_table(List<Long> P) {
        // Part 2
        return new int[0];
    }

    static int search(List<Long> S, List<Long> T) {
        // Part 3
        return 0;
    }

    static int count_placements(List<Point> snake, List<Point> trigger) {
        // Part 3
        return 0;
    }

    static Reader input = new BufferedReader(new InputStreamReader(System.in));
    static StreamTokenizer in = new StreamTokenizer(input);

    static int number() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = number(), m = number();
        List<Point> snake = new ArrayList<>(), trigger = new ArrayList<>();
        for (int i = 0; i < n; i++) snake.add(new Point(number(), number()));
        for (int i = 0; i < m; i++) trigger.add(new Point(number(), number()));
        System.out.println(count_placements(snake, trigger));
    }
}
