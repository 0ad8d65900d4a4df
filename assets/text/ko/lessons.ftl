## Learn: chapters, pseudocode and remarks

mode-learn = 배우기
title-learn = 빠른 풀이 배우기
open-lesson = 빠른 방법 배우기
lesson-too-large = 이 케이스는 한 단계씩 따라가기에 너무 큽니다. { $what }: { $size } (수업에서는 { $limit }까지).
quantity-robots = 로봇의 수
lesson-open-default = 수업용 케이스 열기
lesson-skip = 건너뛰기
lesson-show = 이유 보기
lesson-right = 맞습니다: { $answer }
lesson-wrong = 정답: { $answer }
hint-ask = 질문에서 기다리기{ KEY("Q") }
help-keys-learn =
    Space | 재생, 일시 정지 (질문에서는 계속)
    ← → | 한 단계 (Shift와 함께 열 단계)
    { -ctrl }+← → | 이전, 다음 장이나 질문
    1~5 | 질문에 답하기
    W | 프로그램 직접 짜기
    Q | 질문에서 기다리기 켜기, 끄기
    Home, End | 처음, 마지막 단계
    − + | 느리게, 빠르게
    G | 단계로 이동

chapter-together = 동시에 이동
chapter-counting = 개수 격자
chapter-crawl = 한 칸씩
chapter-legs = 한 구간씩
chapter-final-leg = 마지막 구간
chapter-spell = 토큰
chapter-slide = 직접 밀기
chapter-write = 직접 짜기
code-range = range(a, b): a는 포함, b는 제외
chapter-table = 실패 함수
chapter-search = 탐색
chapter-reverse = 역방향
chapter-race = 경주
chapter-largest = 최대 크기
work-comparisons = 비교 { $work }번
work-counts = 세기 { $work }번
work-cells = { $work }칸
work-tests = 검사 { $work }번
runner-slow = 느린 방법
runner-fast = 빠른 방법

race-start = 이제 두 방법이 처음부터 다시 출발합니다. 쓸 수 있는 연산 수는 같습니다.
race-both = 각자 연산 { $work }번을 받았습니다. 막대는 케이스를 어디까지 처리했는지 보여 줍니다.
race-one = 한쪽은 끝났습니다. 다른 쪽은 { $work }번째 연산을 하고 있습니다.
race-won = 답은 같은데 연산은 { $fast }번 대 { $slow }번입니다. 입력을 바꿔서 차이가 어떻게 달라지는지 보세요.
race-start-stairs = 작은 케이스에서는 차이가 드러나지 않으므로, 점 160개짜리 계단과 점 36개짜리 트리거로 겨룹니다. 쓸 수 있는 연산 수는 같습니다.
race-won-stairs = 답은 같은데 비교는 { $fast }번 대 { $slow }번으로 { $times }배 차이입니다. 트리거가 두 배 길면 차이도 두 배쯤 됩니다.
race-too-small = 이렇게 작은 케이스에서는 빠른 방법에 이득이 없습니다({ $fast }번 대 { $slow }번). 케이스가 커져야 차이가 납니다.
race-given-up = 빠른 방법은 검사 { $fast }번으로 끝났습니다. 한 칸씩 가는 방법은 { $goal }칸 중 { $slow }칸에서 중단했습니다.
race-largest = 최대 크기에서 느린 방법은 빠른 방법보다 { $times }배까지 일을 더 합니다. 이제 빠른 방법을 짜 보세요. ‘직접 짜기’에 풀이 전체가 있습니다.
largest-title = 채점 데이터의 최대 크기에서
largest-arduino = 가득 찬 100 × 100 보드, 이동 100번일 때의 상한
largest-snake = L = 100,000,000, 회전 1,000번일 때의 상한
largest-pattern = 두 도형의 점이 500,000개일 때의 상한
largest-second = 10^8: 약 1초
largest-scale = 막대는 로그 눈금입니다.
about-milliseconds = 약 { $count }ms
about-seconds = 약 { $count }초
about-minutes = 약 { $count }분

crawl-start = 단순한 방법은 규칙을 그대로 따릅니다. 1초에 한 칸씩 움직이고, 몸이 지나간 칸을 모두 기억합니다.
crawl-cell = { $cell }: 보드 안이고 집합에도 없으므로 저장합니다. 연산 한 번이 들고, 메모리에 칸이 하나 늘어납니다.
crawl-turn = 이 구간의 { $cells }칸을 하나하나 검사했습니다. 집합에는 이제 { $stored }칸이 있습니다.
crawl-wall = { $cell }: 보드 밖이므로 답은 { $time }입니다. 답이 큰 만큼 일도 많습니다.
crawl-body = { $cell }: 이미 집합에 있으므로 답은 { $time }입니다. 답이 큰 만큼 일도 많습니다.
crawl-gives-up = { $cells }칸을 가도 뱀이 살아 있어서 여기서 중단합니다.
crawl-too-slow = 그런데 L은 { $half }까지 커지고, 그러면 나선은 최대 { $cells }칸이 됩니다. 제한 시간에 가능한 연산은 10^8번 정도이고, 저장할 수 있는 칸은 그보다 훨씬 적습니다.
legs-start = 칸은 많아도 구간은 적습니다. 구간 하나를 선분 하나로 기억하고, 다음 구간의 앞을 가장 먼저 막는 것만 찾습니다.
legs-leg = 구간 { $leg }: { $way } 방향으로 t = { $t }만큼 갑니다. 움직이기 전에 통째로 검사합니다.
legs-final = 입력에는 구간 { $leg }의 줄이 없지만, 뱀은 마지막 회전 뒤에도 계속 갑니다. t를 무한대로 두면 같은 검사로 해결됩니다.
legs-wall = 벽은 언제나 앞에 있습니다. 머리가 보드를 벗어나는 거리 { $distance }에서 best를 시작합니다.
legs-beside = 빗나감: 구간 { $old }에는 머리가 지나갈 직선과 만나는 곳이 없습니다.
legs-behind = 빗나감: 구간 { $old }에서 직선과 만나는 곳은 머리 자리이거나 그 뒤입니다.
legs-crossing = 교차: 구간 { $old }에서 거리 { $distance }에 직선을 가로지릅니다. 지금까지 중 가장 가깝습니다.
legs-crossing-further = 교차: 구간 { $old }에서 거리 { $distance }에 직선을 가로지르지만, 그만큼 가깝거나 더 가까운 것이 이미 있습니다. 그래서 처음 찾은 충돌에서 멈추면 안 됩니다.
legs-head-on = 정면 충돌: 구간 { $old } 전체가 같은 직선 위에 있고, 가까운 끝까지의 거리는 { $distance }입니다. 평행한 구간도 검사해야 합니다.
legs-clear = 가장 가까운 장애물의 거리는 { $best }인데 t는 { $t }뿐입니다. 머리를 구간 끝으로 한 번에 옮기고 선분 하나를 저장합니다.
legs-nearest = 앞에 있는 것 중 가장 가까운 것: { $what }, 거리 { $distance }. 이번 구간 안에서 부딪힙니다.
legs-end = 답은 { $time } + { $best } = { $end }이고, 칸은 하나도 방문하지 않았습니다. 2^31을 넘을 수 있으니 시간은 64비트(long long, Java는 long)로 두세요.
ask-hit = 예측해 보세요. 점선으로 그린 구간 { $leg }에서 무엇에 부딪힐까요?
choice-obstacle = { $what }
choice-nothing = 안 부딪힘
probe-beside = 빗나감: 직선 밖
probe-behind = 빗나감: 뒤쪽
probe-wall = 벽: { $distance }
probe-crossing = { $what } 교차: { $distance }
probe-head-on = { $what } 정면: { $distance }

together-start = 턴마다 내가 움직이고, 모든 로봇이 나에게 한 칸 다가오고, 같은 칸에 모인 로봇은 폭발합니다. 이 순서가 중요합니다.
together-aim = 내가 움직였습니다. 로봇의 최선은 행과 열을 각각 내 쪽으로 하나씩 좁히는 것, 곧 차이의 부호만큼 가는 것입니다.
ask-tailgate = 예측해 보세요. { $behind }번 로봇이 지금 { $ahead }번 로봇이 있는 칸으로 갑니다. 이 둘은 서로 부딪혀 폭발할까요?
choice-explode = 폭발한다
choice-no-explode = 폭발하지 않는다
together-trap = 격자 하나에서 차례로 옮기면 { $behind }번은 아직 남아 있는 { $ahead }번을 만나 둘 다 사라집니다. 하지만 { $ahead }번은 같은 순간에 그 칸을 떠납니다.
together-no-trap = 격자 하나에서 차례로 옮기면 곧 떠날 로봇과 부딪히는 일이 생깁니다. 이 케이스에는 마침 그런 쌍이 없습니다.
together-land = 그러니 새 위치를 모두 이전 위치에서 먼저 구합니다. 충돌은 모두 도착한 뒤에만 따집니다.
false-blast = 잘못된 폭발
pairs-start = 어느 로봇들이 같은 칸에 있을까요? 단순한 방법은 모든 로봇을 서로 비교합니다.
pairs-landed = 로봇 { $robots }대가 도착했습니다. 이제 모든 쌍을 비교합니다.
pairs-apart = { $i }번과 { $j }번은 다른 칸에 있습니다. 비교는 대부분 허탕입니다.
pairs-meet = { $i }번과 { $j }번이 같은 칸에 있습니다. 세 번째 로봇이 있을 수도 있으니 지금은 표시만 합니다.
pairs-turn = { $turn }번째 턴: { $pairs }쌍을 비교했고 { $lost }대가 폭발합니다. 로봇이 두 배면 비교는 네 배가 됩니다.
count-start = 같은 게임을 이번에는 쌍을 비교하지 않고 풉니다. 비교는 칸에 맡깁니다.
count-grid = 턴마다 0으로 채운 새 격자를 씁니다. 로봇은 여기에 도착하므로 아직 움직이지 않은 로봇과 만날 일이 없습니다.
ask-lost = 예측해 보세요. 이번 턴에 로봇이 몇 대 폭발할까요?
choice-robots = { $robots }대
count-first = { $robot }번 로봇이 도착해서 그 칸의 로봇 수는 { $count }입니다. 로봇이 아무리 많아도 연산은 한 번입니다.
count-crowded = { $robot }번 로봇이 도착해서 그 칸의 로봇 수는 이제 { $count }입니다. 찾지 않아도 충돌이 드러납니다.
count-turn = { $turn }번째 턴: { $robots }대를 세었고 { $lost }대가 폭발합니다. 로봇 수가 정확히 1인 칸에만 로봇이 남습니다.
count-done = 한 칸에 둘이든 셋이든 여덟이든 같은 규칙 하나로 처리됩니다.
chase-caught = 나와 로봇이 같은 칸에 있습니다. 폭발보다 먼저 게임이 끝납니다: { $answer }.
chase-over = 이동을 모두 마쳤으므로 이 보드가 답입니다. 남은 로봇: { $robots }대.

spell-start = 트리거는 뱀의 어디에나, 어느 방향으로든 놓일 수 있습니다. 그래서 좌표 대신, 도형을 따라 걷는 사람의 눈으로 적습니다.
spell-length = 선분을 따라 걷고 그 길이를 적습니다: { $token }.
spell-turn = 모퉁이에서는 걷는 사람이 왼쪽과 오른쪽 중 어디로 도는지 적습니다: { $token }.
spell-rest = 나머지도 같은 방법으로 적으면 토큰은 모두 { $tokens }개입니다.
ask-turn = 예측해 보세요. 트리거를 90° 돌리면 어떤 토큰이 바뀔까요?
choice-lengths = 길이
choice-turns = 회전
choice-no-tokens = 바뀌지 않는다
spell-turned = { $degrees }° 돌려서 다시 적어도 토큰은 같습니다. 그래서 한 번의 탐색으로 네 방향을 모두 찾습니다.
spell-snake = 뱀도 같은 방법으로 적습니다. 도형 찾기가 문자열 찾기로 바뀌었습니다.
spell-ends = 트리거의 두 끝은 모퉁이가 아니므로 뱀이 그 너머로 이어져도 됩니다. 양 끝 길이는 들어가기만 하면, 곧 뱀 쪽이 그 이상이면 됩니다.
spell-inner = 안쪽 선분은 모퉁이에서 모퉁이까지이므로 안쪽 토큰 { $tokens }개는 정확히 같아야 합니다. 이것이 찾을 문자열 P입니다.
over-wasted = 단순한 탐색은 트리거의 처음부터 비교합니다. { $agreed }개가 맞다가 틀렸으므로 한 칸 밀고, 본 것은 모두 잊습니다.
over-at-once = 첫 토큰부터 다르므로 트리거를 한 칸 밉니다.
over-match = 안쪽 토큰이 모두 같고 양 끝도 들어가므로 일치입니다. 그런 다음 한 칸 밀고 같은 토큰을 또 비교합니다.
over-misfit = 안쪽 토큰은 모두 같지만 뱀의 끝 선분이 너무 짧습니다.
over-ran-out = 토큰은 맞지만 트리거보다 뱀이 먼저 끝납니다.
over-reversed = 반대쪽 끝에서 걸은 트리거도 같은 방법으로 찾습니다. 비교가 { $work }번 더 듭니다.
slide-start = 여기서는 토큰 { $agreed }개가 맞은 뒤에 탐색이 멈췄습니다. 단순한 방법은 한 칸만 밀고 전부 다시 읽습니다. 더 잘할 수 있습니다.
ask-slide = 트리거를 오른쪽으로 밀다가, 테두리 안의 토큰 쌍이 모두 같아지는 첫 자리에서 멈추세요.
slide-done = { $shift }칸 밀면 아직 겹치는 토큰 { $keeps }개가 모두 맞습니다. 이보다 덜 밀어서는 일치할 수 없고, 이 토큰들은 다시 읽을 필요가 없습니다.
slide-named = { $agreed }개 중 { $keeps }개를 남겼습니다. 접미사와 같은 가장 긴 접두사입니다. 트리거만으로 정해지므로 미리 표로 만들 수 있습니다: fail[{ $agreed }] = { $keeps }.
slide-left = 왼쪽으로 밀기{ KEY("←") }
slide-right = 오른쪽으로 밀기{ KEY("→") }
slide-stop = 여기서 멈추기
slide-too-near = ✗ 더 미세요
slide-too-far = ✗ 덜 미세요
slide-by = 민 칸 수
lesson-choices = 보기: { $choices }.
table-start = KMP는 트리거를 자기 자신 위에서 밀면서 이 표를 만듭니다. 길이마다, 접미사(금색)와 같은 가장 긴 접두사(파랑)의 길이를 적습니다. 전체는 빼므로 토큰 하나일 때는 0입니다.
table-grows = 다음 토큰({ $token })과 접두사의 다음 토큰({ $wanted })이 같습니다. 접두사와 접미사가 함께 늘어나고, 값은 { $k }입니다.
table-zero = 이 토큰({ $token })과 첫 토큰({ $wanted })이 달라서 여기서 끝나는 접두사는 없습니다. 값은 { $k }입니다.
table-falls-back = 두 토큰({ $token }, { $wanted })이 달라서 이 접두사는 늘릴 수 없습니다. 지금까지의 표에서 그다음으로 짧은 후보를 얻습니다: 길이 { $k }.
table-done = 실패 함수가 완성되었습니다. k개가 맞은 상태에서 가능한 한 조금 밀면 fail[k]개는 여전히 맞습니다.
table-reversed = 뒤집은 트리거의 실패 함수도 같은 방법으로 따로 만듭니다.
search-equal = 뱀의 토큰({ $token })과 트리거의 토큰({ $wanted })이 같아서 하나 더 맞았습니다. 이 탐색은 뱀 위에서 뒤로 가지 않습니다.
search-unequal = 두 토큰({ $token }, { $wanted })이 다르고 맞은 것도 없으므로 다음으로 넘어갑니다.
search-mismatch = 불일치: 뱀은 { $token }, 트리거는 { $wanted }입니다. 하지만 여기까지 맞은 부분은 이미 알고 있으니 다시 읽을 필요가 없습니다.
search-match = 안쪽 토큰이 모두 맞았습니다. 이때만 양 끝을 재는데, 둘 다 들어가므로 일치입니다.
search-misfit = 안쪽 토큰은 모두 맞지만 한쪽 끝에 필요한 길이는 { $needs }, 뱀은 { $has }뿐입니다. 세지 않습니다.
ask-shift = 예측해 보세요. 토큰 { $agreed }개가 맞았습니다. 겹치는 토큰이 여전히 맞으려면 최소 몇 칸을 밀어야 할까요?
choice-tokens = { $tokens }칸
search-shift = 맞은 { $agreed }개 중 처음 { $keeps }개(파랑)와 마지막 { $keeps }개(금색)가 같습니다. { $shift }칸 밀면 둘이 겹치므로 다시 비교할 필요가 없습니다.
search-shift-all = 맞은 { $agreed }개에는 접미사와 같은 접두사가 없습니다. 표의 값이 { $keeps }이므로 { $shift }칸을 모두 밉니다.
prefix = 접두사
suffix = 접미사
reverse-spelled = 뱀은 트리거를 반대쪽 끝에서부터 지나갈 수도 있습니다. 그렇게 걸으면 토큰의 순서가 뒤집히고 L과 R이 서로 바뀝니다.
reverse-same = 여기서는 양 끝까지 완전히 같습니다. 한 번 더 찾으면 같은 배치를 두 번 세게 되므로 건너뜁니다.
reverse-differs = 여기서는 둘이 다르므로 P, 양 끝, 실패 함수를 새로 만들어 다른 배치를 찾습니다. 양 끝까지 같다면 두 번 세게 되므로 건너뛰어야 합니다.
search-total = 탐색이 끝났고 답은 { $found }입니다.
lane-slow = 느림
lane-fast = 빠름

