NEVER = 10**18

Leg = tuple[int, int, int, int]  # (x1, y1, x2, y2)


def steps_to_wall(L: int, x: int, y: int, dx: int, dy: int) -> int:
    # Part 1
    return 0


def steps_to_leg(x: int, y: int, dx: int, dy: int, leg: Leg) -> int:
    # Part 2
    return NEVER


def last_second(L: int, turns: list[tuple[int, str]]) -> int:
    # Part 3
    return 0


def main() -> None:
    L = int(input())
    turns = []
    for _ in range(int(input())):
        t, side = input().split()
        turns.append((int(t), side))
    print(last_second(L, turns))


if __name__ == "__main__":
    main()
