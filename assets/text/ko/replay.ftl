## 자막, 사건, 계수기

cell = { $row }행 { $col }열
go-1 = 왼쪽 아래로 이동 (1)
go-2 = 아래로 이동 (2)
go-3 = 오른쪽 아래로 이동 (3)
go-4 = 왼쪽으로 이동 (4)
go-5 = 제자리 (5)
go-6 = 오른쪽으로 이동 (6)
go-7 = 왼쪽 위로 이동 (7)
go-8 = 위로 이동 (8)
go-9 = 오른쪽 위로 이동 (9)

caption-start = { $cell }에서 시작합니다. 보드에는 로봇이 { $robots }대 있습니다.
caption-move = { $step }.{ $robots ->
    [0] {""}
   *[other] {" "}로봇은 플레이어와 가장 가까워지는 칸을 고릅니다.
}
caption-chase = { $robots ->
    [0] 쫓아올 로봇이 없습니다.
    [1] 로봇이 한 칸 다가옵니다.
   *[other] 로봇 { $robots }대가 동시에 한 칸 다가옵니다.
}
caption-blast = 로봇 { $robots }대가 { $cell }에서 만나 모두 폭발합니다.
caption-blasts = 둘 이상이 모인 { $cells }칸에서 로봇 { $robots }대가 폭발합니다.
caption-blast-spares = 로봇 { $all }대가 { $cell }에 모이지만 { $robots }대만 폭발합니다.
caption-blasts-spare = 로봇 { $all }대가 { $cells }칸에 모이지만 { $robots }대만 폭발합니다.
caption-no-blast = 로봇이 겹친 칸 없이 턴이 끝납니다.
caption-caught = 폭발이 일어나기 전에 { $cell }에서 잡힙니다: kraj { $turn }.
caption-walked-in = { $cell }에 있는 로봇에 부딪힙니다: kraj { $turn }.

heading-east = 오른쪽
heading-north = 위쪽
heading-west = 왼쪽
heading-south = 아래쪽
side-left = 왼쪽
side-right = 오른쪽
obstacle-wall = 벽
obstacle-remembered = 기억해 둔 칸
ahead-clear = 앞의 { $cells }칸은 비어 있습니다
ahead-hit = 앞의 충돌 후보 { $candidates }개 중 { $cells }칸 앞의 { $obstacle }에 부딪히게 됩니다
caption-snake-start = 뱀은 (0, 0)에서 오른쪽을 보고 출발합니다. { $ahead }.
caption-turn = { $cell }에서 { $side }으로 돕니다. { $ahead }.
caption-crawl = 머리가 { $leg }번 구간을 따라 { $way }으로 { $cell }까지 갑니다.
caption-wall = 머리가 { $cell }에서 보드를 벗어납니다.
caption-leg = 머리가 { $cell }에서 { $leg }번 구간에 부딪힙니다.
caption-remembered = { $cell }의 키를 이미 본 적이 있어 머리가 멈춥니다.
caption-stopped = 뱀은 살아 있는데 { $cell }에서 세기를 멈춥니다.

pass-forward = 정방향 탐색
pass-reversed = 역방향 탐색
place-forward = { $point }번 점
place-reversed = { $point }번 점(역방향)
caption-search-start = 두 도형을 길이와 회전으로 적고, KMP로 트리거의 안쪽 토큰을 찾습니다.
caption-equal = 둘 다 { $found }입니다. 지금까지 토큰 { $matched }개가 일치합니다.
caption-unequal = 뱀은 { $found }, 트리거는 { $wanted }입니다. 트리거를 한 칸 밉니다.
caption-no-second-fall-back = 트리거에는 { $wanted }, 뱀에는 { $found }인데도 검색이 다시 물러나지 않습니다. 아직 { $matched }개가 일치하는 것처럼 계속합니다.
caption-fall-back = 뱀은 { $found }, 트리거는 { $wanted }입니다. 실패 함수에 따라 일치한 { $matched }개 중 { $keeps }개를 남깁니다.
caption-match = 일치: 안쪽 토큰이 같고 양 끝도 들어갑니다 ({ $first }, { $last }).
caption-first-misfit = 아깝습니다: 안쪽 토큰은 같지만 첫 끝 선분의 길이가 { $has }, 필요한 길이는 { $needs }입니다.
caption-last-misfit = 아깝습니다: 안쪽 토큰은 같지만 마지막 끝 선분의 길이가 { $has }, 필요한 길이는 { $needs }입니다.
caption-both-passes = 양방향 탐색이 끝났고, 모두 { $count }개입니다.
caption-reverse-same = 모두 { $count }개입니다. 뒤집어도 같은 트리거라서 역방향 탐색은 건너뜁니다.
caption-reverse-forgotten = 모두 { $count }개이며, 뒤집은 트리거는 찾아보지 않았습니다.

phase-start = 시작
phase-move = { $turn }턴 · 이동
phase-chase = { $turn }턴 · 추격
phase-explode = { $turn }턴 · 폭발
stage-leg = { $leg }번 구간

cost-pairwise = 모든 쌍 비교
cost-sorting = 정렬
cost-counting = 칸마다 세기
cost-cells = 지나간 칸
cost-legs = 확인한 구간

event-exploded = 로봇 { $robots }대 폭발
event-caught = 잡힘
event-walked-in = 로봇에 부딪힘
event-turned = { $side } 회전
event-hit = { $obstacle }에 충돌
event-stopped = 세기를 멈춤
event-match = { $place }에서 일치
event-near-miss = { $place }에서 끝이 안 맞음
event-reversed = 역방향 탐색 시작

outcome-board = 보드, 로봇 { $robots }대
difference = 라이브: { $live }. 정해: { $solver }.
checkpoint-board = { $turn }턴 뒤 로봇 { $robots }대
checkpoint-caught = { $turn }턴에 잡힘
checkpoint-turn = { $second }초에 { $cell }에서 회전
checkpoint-death = { $second }초에 { $cell }에서 죽음
checkpoint-match = { $place }에서 일치
checkpoint-total = 더는 일치하는 곳 없음
checkpoint-none = 이미 끝남

## 보드 위의 글

compressed-axes = 압축한 축
cast-hit = { $obstacle } { $cell }, { $cells }칸 뒤
heading-trigger = 트리거
strip-reversed = 역방향
strip-failure = 실패 함수
misfit = 길이 { $has }, 필요 { $needs }

hover-player = 플레이어
hover-robots = { $robots ->
    [0] 빈칸
   *[other] 로봇 { $robots }대
}
hover-leg = { $leg }번 구간, { $second }초
hover-segment = { $from }번 점에서 { $to }번 점까지, 길이 { $length }

ghost-solver = 정해
ghost-alive = { $who }: 여기에 살아 있음
ghost-robot = { $who }: 여기에 로봇 있음
ghost-empty = { $who }: 여기에 로봇 없음
ghost-caught = { $who }: kraj { $turn }
ghost-turn = { $who }: { $second }초에 여기서 회전
ghost-death = { $who }: { $second }초에 여기서 죽음
ghost-match = { $who }: 여기서 일치
ghost-no-match = { $who }: 이런 일치는 없음
shading-key = 색은 뱀을 따라 변합니다
event-numbered = { $number }. { $event }
cost-starting-over = 처음부터 다시
cost-kmp = KMP
heading-search-cost = 토큰 비교 횟수
caption-shift = 이어서 { $keeps }개를 남기고 { $shift }칸 밉니다.
about-live = ECS 시스템이 한 단계씩 계산
about-solver = 별도의 코드가 한 번에 계산
standing-turn = { $turn ->
    [0] 시작할 때:
   *[other] { $turn }턴이 끝난 뒤:
}
standing-corner = { $turn ->
    [0] 시작할 때:
   *[other] { $turn }번째로 돈 때:
}
standing-search = { $pass }, { $point }번 점까지:
standing-end = 최종 답:
standing-robots = 로봇 { $robots }대
standing-head = { $second }초에 { $cell }
standing-dead = { $second }초에 죽음
standing-matches = { $count }곳
final-answer = 최종 답: { $answer }
mistakes-on = 적용한 실수: { $names }
hint-difference = 처음 달라지는 곳으로{ KEY("D") }
checkpoint-goes-on = { $second }초에 계속 직진
standing-second = { $second }초일 때:
standing-alive = 아직 살아 있음

## 스크린 리더가 읽는 보드 설명
board-arduino = { $rows }행 { $cols }열 보드입니다. 내 위치: { $cell }.
board-robots = { $robots ->
    [0] 남은 로봇이 없습니다.
   *[other] 로봇 { $robots }대: { $places }.
}
board-snake = 가운데에서 사방으로 { $half }칸인 보드입니다. 머리 위치: { $cell }, 방향: { $way }.
board-pattern = 뱀이 지나는 점: { $snake }. 트리거가 지나는 점: { $trigger }.
cells-up = 위로 { $cells }칸
cells-down = 아래로 { $cells }칸
cells-left = 왼쪽으로 { $cells }칸
cells-right = 오른쪽으로 { $cells }칸
cells-none = 나와 같은 칸
list-and-more = { $list } 외 { $more }개
