Cell = tuple[int, int]  # (r, c)


def robot_step(robot: Cell, me: Cell) -> Cell:
    # Part 1
    return robot


def survivors(R: int, C: int, robots: list[Cell]) -> list[Cell]:
    # Part 2
    return robots


def play(R: int, C: int, me: Cell, robots: list[Cell], moves: list[int]) -> tuple[int, Cell, list[Cell]]:
    # Part 3
    return 0, me, robots


def main() -> None:
    R, C = map(int, input().split())
    me, robots = (0, 0), []
    for r in range(R):
        for c, letter in enumerate(input().strip()):
            if letter == "I":
                me = (r, c)
            if letter == "R":
                robots.append((r, c))
    moves = [int(digit) for digit in input().strip()]

    turn, me, robots = play(R, C, me, robots, moves)
    if turn > 0:
        print("kraj", turn)
        return
    board = [["."] * C for _ in range(R)]
    board[me[0]][me[1]] = "I"
    for r, c in robots:
        board[r][c] = "R"
    for row in board:
        print("".join(row))


if __name__ == "__main__":
    main()
