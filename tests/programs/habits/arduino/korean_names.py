# 이름과 주석이 한글이고, 잡히면 예외로 빠져나옵니다.
import copy
import sys

print = sys.stdout.write
크기, *판, 이동 = sys.stdin.read().splitlines()
빈판 = [["."] * len(줄) for 줄 in 판]
로봇 = [(r, c) for r, 줄 in enumerate(판) for c, 칸 in enumerate(줄) if 칸 == "R"]
y, x = divmod("".join(판).index("I"), len(판[0]))
try:
    for 턴, 키 in enumerate(이동):
        y, x = y + 1 - (int(키) - 1) // 3, x + (int(키) - 1) % 3 - 1
        도착 = {}
        for r, c in 로봇:
            칸 = r + (y > r) - (y < r), c + (x > c) - (x < c)
            도착[칸] = 칸 not in 도착
        assert (y, x) not in 도착
        로봇 = [칸 for 칸 in 도착 if 도착[칸]]
except AssertionError:
    print("kraj {}\n".format(턴 + 1))
    raise SystemExit
결과 = copy.deepcopy(빈판)
결과[y][x] = "I"
for r, c in 로봇:
    결과[r][c] = "R"
print("\n".join(map("".join, 결과)))
