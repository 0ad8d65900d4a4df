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
        return L + 1 - x * dx - y * dy;
    }

    static long steps_to_leg(long x, long y, long dx, long dy, Leg leg) {
        long left1 = (leg.y1 - y) * dx - (leg.x1 - x) * dy;
        long left2 = (leg.y2 - y) * dx - (leg.x2 - x) * dy;
        if (Long.signum(left1) * Long.signum(left2) > 0) return NEVER;
        long ahead1 = (leg.x1 - x) * dx + (leg.y1 - y) * dy;
        long ahead2 = (leg.x2 - x) * dx + (leg.y2 - y) * dy;
        return Math.max(ahead1, ahead2) < 1 ? NEVER : Math.min(ahead1, ahead2);
    }

    static long last_second(long L, List<Turn> turns) {
        long x = 0, y = 0, dx = 1, dy = 0, time = 0;
        List<Leg> legs = new ArrayList<>();
        turns.add(new Turn(NEVER, 'L'));
        for (Turn turn : turns) {
            long best = steps_to_wall(L, x, y, dx, dy);
            for (Leg old : legs) best = Math.min(best, steps_to_leg(x, y, dx, dy, old));
            if (best <= turn.t) return time + best;
            legs.add(new Leg(x, y, x + turn.t * dx, y + turn.t * dy));
            x += turn.t * dx;
            y += turn.t * dy;
            time += turn.t;
            long side = turn.side == 'L' ? 1 : -1, oldDx = dx;
            dx = -dy * side;
            dy = oldDx * side;
        }
        return time;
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
