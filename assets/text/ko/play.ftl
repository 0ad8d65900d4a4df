## 게임과 그리기

heading-how = 하는 법
heading-transcript = 채점 입력으로 보면
heading-robots = 로봇
heading-moves = 이동
heading-par = 목표
heading-speed = 속도
heading-draw = 그리기

undo = 무르기
restart = 재시작
hint = 힌트
clear = 지우기
retry = 다시 (Enter)
retry-r = 다시 (R)
undo-key = 무르기 ({ -ctrl }+Z)
next-level = 다음 (Enter)
watch = 재생 (V)

tab-game = 게임
tab-draw = 보드 그리기
level = 레벨 { $number }
own-board = 내 보드
play-loaded = 불러온 보드
guard = 죽는 이동 막기
hint-earlier-level = 이전 레벨
hint-later-level = 다음 레벨
hint-seed = 시드가 같으면 누구에게나 같은 레벨이 나옵니다
hint-play-loaded = 재생에 불러온 보드에서 플레이합니다
how-chase = 한 번 움직일 때마다 모든 로봇이 한 칸 다가옵니다. 같은 칸에 모인 로봇은 폭발합니다. 로봇을 모두 없애세요. 로봇 바로 옆 칸은 위험하며 가위표로 표시됩니다.
building-level = 레벨을 만드는 중…
chase-goal = 로봇끼리 부딪히게 하세요. 숫자 키패드, QWE/ASD/ZXC, 클릭으로 움직입니다.
chase-off-board = 보드를 벗어나는 이동이라 턴을 쓰지 않았습니다.
chase-guarded = 안전한 이동이 있어서 죽는 이동을 막았습니다.
chase-lost = 여기서는 어떻게 움직여도 이길 수 없습니다.
chase-won = 남은 로봇이 없습니다.
never-winnable = 이길 수 없는 보드입니다.
no-longer-winnable = 이제는 이길 수 없습니다.
go-back = { $moves ->
    [0] 처음으로 돌아가기 (Home)
   *[other] { $moves }번째 이동으로 (Home)
}
go-back-short = 되감기 (Home)
hint-searching = 이기는 길을 찾는 중…
hint-unknown = 모든 길을 살피지는 못했지만, 이기는 길을 찾지 못했습니다.
hint-move = { $digit }번 칸으로 가세요. { $moves }수 만에 이길 수 있습니다.
moves-made = { $moves }수
par = 목표 { $par }수
best = 내 기록 { $best }수
won = 승리
won-title = 모두 없앴습니다!

pace-slow = 느리게
pace-normal = 보통
pace-fast = 빠르게
how-hunt = 몸이 트리거 모양이 되도록 조종하세요. 돌린 모양은 되고 거울상은 안 됩니다. 양 끝은 더 길어도 됩니다. 꼬리는 움직이지 않아 자리가 점점 줄어듭니다.
hunt-ready = 방향키나 화살표 버튼을 누르면 시작합니다.
hunt-running = 몸으로 트리거를 되도록 많이 그리세요. Space로 멈춥니다.
hunt-paused = 멈췄습니다. 방향키나 화살표 버튼을 누르면 계속합니다.
hunt-over = 뱀이 { $second }초에 죽었습니다.
score = { $score }점
score-and-time = { $score }점 · { $second }초
at-the-end = 끝나면 공개
best-score = 이 트리거의 내 기록: { $best }점

tool-robot = 로봇
tool-player = 플레이어
rows = 행
columns = 열
draw-loaded = 불러온 케이스에서 시작
play-drawn = 이 보드로 플레이
needs-corners = 도형마다 점이 세 개 이상 필요합니다.
draw-robots = 클릭이나 방향키와 Enter로 로봇을 놓거나 치웁니다.
draw-player = 클릭이나 방향키와 Enter로 플레이어를 놓습니다.
draw-points = 클릭이나 방향키와 Enter로 { $shape }에 꼭짓점을 더합니다. Space로 다른 도형을 고릅니다.
draw-refused = 도형은 자신과 만날 수 없습니다.
cannot-draw-on = 문제의 제한을 지키고 점이 { $points }개 이하인 케이스에만 그릴 수 있습니다.

