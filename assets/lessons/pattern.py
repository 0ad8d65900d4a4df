import sys

L, R = -1, -2

Point = tuple[int, int]  # (x, y)


def spell(points: list[Point]) -> list[int]:
    # Part 1
    return []


def failure_table(P: list[int]) -> list[int]:
    # Part 2
    return []


def search(S: list[int], T: list[int]) -> int:
    # Part 3
    return 0


def count_placements(snake: list[Point], trigger: list[Point]) -> int:
    # Part 3
    return 0


def read_pair() -> Point:
    x, y = sys.stdin.readline().split()
    return int(x), int(y)


def main() -> None:
    n, m = read_pair()
    snake = [read_pair() for _ in range(n)]
    trigger = [read_pair() for _ in range(m)]
    print(count_placements(snake, trigger))


if __name__ == "__main__":
    main()
