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
        // Part 1
        return robot;
    }

    static List<Cell> survivors(int R, int C, List<Cell> robots) {
        // Part 2
        return robots;
    }

    // The game changes these two, and play returns only the turn.
    static Cell me;
    static List<Cell> robots = new ArrayList<>();

    static int play(int R, int C, List<Integer> moves) {
        // Part 3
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
