import java.util.*;

public class Main {
    static final long NEVER = 1_000_000_000_000_000_000L;

    static class Leg {
        long x1, y1, x2, y2;

        Leg(long x1, long y1, long x2, long y2) {
            this.x1 = x1; this.y1 = y1; this.x2 = x2; this.y2 = y2;
        }
    }

    static class Turn {
        long t;
        char side;

        Turn(long t, char side) { this.t = t; this.side = side; }
    }

    static long steps_to_wall(long L, long x, long y, long dx, long dy) {
        // Part 1
        return 0;
    }

    static long steps_to_leg(long x, long y, long dx, long dy, Leg leg) {
        // Part 2
        return NEVER;
    }

    static long last_second(long L, List<Turn> turns) {
        // Part 3
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long L = in.nextLong();
        List<Turn> turns = new ArrayList<>();
        for (int n = in.nextInt(); n > 0; n--) {
            turns.add(new Turn(in.nextLong(), in.next().charAt(0)));
        }
        System.out.println(last_second(L, turns));
    }
}
