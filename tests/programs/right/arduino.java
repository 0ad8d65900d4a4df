import java.util.*;

public class Main {
    static class Cell {
        int r, c;

        Cell(int r, int c) { this.r = r; this.c = c; }

        @Override public boolean equals(Object other) {
            return r == ((Cell) other).r && c == ((Cell) other).c;
        }

        @Override public int hashCode() { return r * 1000 + c; }
    }

    static Cell robot_step(Cell robot, Cell me) {
        return new Cell(robot.r + Integer.signum(me.r - robot.r), robot.c + Integer.signum(me.c - robot.c));
    }

    static List<Cell> survivors(int R, int C, List<Cell> robots) {
        int[][] count = new int[R][C];
        for (Cell robot : robots) count[robot.r][robot.c]++;
        List<Cell> alive = new ArrayList<>();
        for (Cell robot : robots) {
            if (count[robot.r][robot.c] == 1) alive.add(robot);
        }
        return alive;
    }

    // The game changes these two, and play returns only the turn.
    static Cell me;
    static List<Cell> robots = new ArrayList<>();

    static int play(int R, int C, List<Integer> moves) {
        int turn = 0;
        for (int digit : moves) {
            turn++;
            me = new Cell(me.r + 1 - (digit - 1) / 3, me.c + (digit - 1) % 3 - 1);
            if (robots.contains(me)) return turn;
            robots.replaceAll(robot -> robot_step(robot, me));
            if (robots.contains(me)) return turn;
            robots = survivors(R, C, robots);
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int R = in.nextInt(), C = in.nextInt();
        for (int r = 0; r < R; r++) {
            String row = in.next();
            for (int c = 0; c < C; c++) {
                if (row.charAt(c) == 'I') me = new Cell(r, c);
                if (row.charAt(c) == 'R') robots.add(new Cell(r, c));
            }
        }
        List<Integer> moves = new ArrayList<>();
        for (char digit : in.next().toCharArray()) moves.add(digit - '0');

        int turn = play(R, C, moves);
        if (turn > 0) {
            System.out.println("kraj " + turn);
            return;
        }
        char[][] board = new char[R][C];
        for (char[] row : board) Arrays.fill(row, '.');
        board[me.r][me.c] = 'I';
        for (Cell robot : robots) board[robot.r][robot.c] = 'R';
        for (char[] row : board) System.out.println(row);
    }
}
