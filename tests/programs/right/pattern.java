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
        List<Long> tokens = new ArrayList<>();
        long oldDx = 0, oldDy = 0;
        for (int i = 1; i < points.size(); i++) {
            long dx = points.get(i).x - points.get(i - 1).x;
            long dy = points.get(i).y - points.get(i - 1).y;
            if (i > 1) tokens.add(oldDx * dy - oldDy * dx > 0 ? L : R);
            tokens.add(Math.abs(dx) + Math.abs(dy));
            oldDx = dx;
            oldDy = dy;
        }
        return tokens;
    }

    static int[] failure_table(List<Long> P) {
        int[] fail = new int[P.size() + 1];
        for (int i = 1, k = 0; i < P.size(); i++) {
            while (k > 0 && !P.get(i).equals(P.get(k))) k = fail[k];
            if (P.get(i).equals(P.get(k))) k++;
            fail[i + 1] = k;
        }
        return fail;
    }

    static int search(List<Long> S, List<Long> T) {
        List<Long> P = T.subList(1, T.size() - 1);
        int[] fail = failure_table(P);
        int found = 0;
        for (int i = 1, k = 0; i < S.size() - 1; i++) {
            while (k > 0 && !S.get(i).equals(P.get(k))) k = fail[k];
            if (S.get(i).equals(P.get(k))) k++;
            if (k == P.size()) {
                if (S.get(i - k) >= T.get(0) && S.get(i + 1) >= T.get(T.size() - 1)) found++;
                k = fail[k];
            }
        }
        return found;
    }

    static int count_placements(List<Point> snake, List<Point> trigger) {
        List<Long> S = spell(snake), T = spell(trigger);
        Collections.reverse(trigger);
        List<Long> backward = spell(trigger);
        return search(S, T) + (backward.equals(T) ? 0 : search(S, backward));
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
