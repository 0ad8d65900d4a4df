## 채점

judged-ac = 맞았습니다!! (시도한 입력에서)
judged-wa = 틀렸습니다
judged-tle = 시간 초과
judged-mle = 메모리 초과
judged-ole = 출력 초과
judged-re = 런타임 에러
judged-ce = 컴파일 에러

stage-building = 빌드하는 중…
stage-known = 예제
stage-directed = 경계 케이스
stage-random = 무작위 케이스
stage-largest = 최대 크기 케이스
stage-shrinking = 반례를 줄이는 중
stage-diagnosing = 알려진 실수를 찾는 중
stage-timing = 입력을 키우며 시간을 재는 중
judge-progress = { $stage } · { $runs }회 실행

no-verdict-extension = { $name }의 언어를 알 수 없습니다. 빌드할 수 있는 확장자는 { $known }입니다. Swift 등 그 밖의 언어는 직접 빌드한 뒤 “kraj judge PROBLEM -- ./my-program”으로 실행하세요
no-verdict-tool = { $tool } 명령이 없습니다. { $install } 설치 후 다시 하거나 “kraj judge PROBLEM -- COMMAND”로 실행하세요
no-verdict-no-cases = { $name }에 X.in도 input.txt도 없습니다
no-verdict-start = { $name } 실행 실패: { $cause }
no-verdict-compiler = 판정할 수 없습니다: 채점 환경의 GCC에서는 빌드될 수도 있는 코드를 이곳의 컴파일러가 거부합니다({ $words }). 그 부분을 고치거나 다르게 쓰거나, Linux의 Kraj로 채점하세요
no-verdict-order = 판정할 수 없습니다: { $line }번째 줄은 함수 인자를 계산하는 순서에 따라 결과가 달라집니다. 채점 환경의 GCC는 오른쪽부터, 이곳의 Clang은 왼쪽부터 계산합니다. 먼저 변수에 담아 주세요
no-verdict-cancelled = 채점을 취소했습니다
remark-skipped = { $name } 건너뜀: { $reason }
remark-disagrees = { $name }의 답은 “{ $given }”, 정해의 답은 “{ $solved }”입니다. 정해의 답을 씁니다

limits = 제한 { $time }, { $memory } MB
limits-eased = 제한 { $time }, { $memory } MB (언어별 추가분 포함)
tried = 케이스 { $total }개 시도: 예제 { $known }, 경계 { $directed }, 무작위 { $random }, 대형 { $largest }.
worst-usage = 끝까지 실행된 경우 최대 { $time }, { $memory } MB를 썼습니다.
worst-time = 끝까지 실행된 경우 최대 { $time } 걸렸습니다.
slow-here = 답은 맞지만 혼자 실행해도 { $time }이 걸려 제한을 넘습니다. 제한의 두 배보다는 짧으므로 더 빠른 채점기에서는 통과할 수도 있습니다.
ended-endless = { $time } 뒤에 멈췄습니다. 아주 작은 케이스이므로 무한 루프로 보입니다.
no-proof = 시도한 입력은 이것뿐이며, 프로그램이 맞다는 증명은 아닙니다.

ended-code = 종료 코드가 0이 아니라 { $code }입니다.
ended-exception = 예외로 멈췄습니다: { $words }
ended-signal = { $signal } 신호로 죽었습니다. 흔한 원인: { $cause }.
ended-output = 답보다 훨씬 많이 출력해서 중단했습니다.
ended-stopped = { $time } 뒤에 중단했으며, 그때 { $memory } MB를 쓰고 있었습니다.
cause-memory = 범위를 벗어난 인덱스, 널 포인터, 끝없는 재귀
cause-abort = assert 실패, 잡지 않은 예외, 너무 큰 메모리 할당
cause-division = 0으로 나누기
cause-undefined = 값을 반환하지 않고 끝나는 함수
cause-outside = 프로그램 바깥의 문제

label-input = 입력
label-expected = 정답
label-actual = 내 출력
label-stderr = 표준 에러
more-lines = … 외 { $more }줄
no-output = (없음)
board-excerpt = 각 보드에서 { $rows }행과 { $columns }열만 보여 줍니다. ~는 생략한 부분입니다.
shrinking-cut-short = 줄이는 시간이 다 되어 멈췄습니다. 더 작은 반례가 있을 수 있습니다.
saved-failure = 정답과 함께 저장했습니다. 리플레이하려면:

and = {", "}
or = {", "}
diagnosis = 이 프로그램은 “{ $name }”({ $flag }) 실수가 있는 것처럼 답합니다. { $story }
in-common = 케이스 { $total }개 중 { $wrong }개에서 틀렸습니다. 공통점: { $facts }.

fact-Survives = 플레이어가 살아남음
fact-Caught = 플레이어가 잡힘
fact-WalksIntoRobot = 로봇에 부딪힘
fact-FatalStay = 5에서 죽음
fact-MovesLeft = 잡힌 뒤에 이동이 남음
fact-LastMove = 마지막 이동에서 잡힙니다
fact-Explosion = 로봇이 폭발함
fact-PileOfThree = 로봇 셋이 한 칸에서 만남
fact-OneRow = 보드가 한 행임
fact-OneColumn = 보드가 한 열임
fact-NotSquare = 보드가 정사각형이 아님
fact-FullSize = 보드 한 변이 100칸임
fact-Wall = 벽에서 죽음
fact-Body = 제 몸에 부딪힘
fact-HeadOn = 정면충돌로 끝남
fact-RunsOverLeg = 마지막 구간이 이전 구간 하나를 통째로 덮음
fact-StartCell = 시작 칸에 부딪힘
fact-SeveralAhead = 앞에 구간이 여럿 있음
fact-moving = 머리가 { $way }으로 가는 중
fact-FinalLeg = 마지막 회전 뒤에 죽음
fact-TurnsLeft = 죽을 때 회전이 남아 있음
fact-TurnsIntoWall = 가장자리에서 벽 쪽으로 돎
fact-DiesAtTurn = 회전할 바로 그 순간에 죽음
fact-NoTurns = 회전이 없음
fact-LongTime = 두 자리 이상인 시간이 있음
fact-Past32Bits = 답이 31비트를 넘음
fact-NoMatch = 답이 0임
fact-ForwardMatch = 정방향으로 일치함
fact-ReversedMatch = 역방향으로 일치함
fact-Overlap = 일치하는 곳이 서로 겹침
fact-AtStart = 뱀의 첫 선분에서 일치가 시작됨
fact-AtEnd = 뱀의 마지막 선분에서 일치가 끝남
fact-NearMiss = 안쪽 토큰은 같지만 끝이 안 들어가는 곳이 있음
fact-SpareEnd = 끝이 여유 있게 들어감
fact-ExactEnd = 끝이 딱 맞게 들어감
fact-Symmetric = 트리거가 뒤집어도 같음
fact-CornerTrigger = 트리거의 점이 셋뿐임
fact-LongerTrigger = 트리거가 뱀보다 긺
fact-LongSegments = 길이의 제곱이 32비트를 넘는 선분이 있음

driver-robots = 로봇 수
driver-cells = 보드의 넓이
driver-distance = 이동 거리
driver-turns = 회전 횟수
driver-board-side = 보드 한 변의 길이
driver-snake-points = 뱀의 점 개수
driver-trigger-points = 트리거의 점 개수
driver-lengths = 선분의 길이
growth = { $what } { $growing }에 따라 늘고, { $flat }에는 영향을 받지 않습니다.
growth-all = { $what } { $growing }에 따라 늘어납니다.

## 채점 모드

mode-judge = 채점
heading-program = 내 프로그램
heading-no-compiler = 컴파일러가 없다면
pick-source = 소스 파일 고르기…
run-judge = 채점
judge-welcome = 내 프로그램의 반례를 찾아 보세요
judge-intro = { $problem } 문제의 풀이를 열거나 끌어다 놓거나 붙여 넣으세요. Kraj가 올바른 입력 수백 개로 실행해 보고, 틀리는 입력을 찾으면 작게 줄여 그림과 함께 설명합니다.
judge-languages = C, C++, Rust, Python, Java, JavaScript, Go, Kotlin, C#, Ruby. 프로그램은 샌드박스 없이 사용자의 권한으로 실행됩니다.
open-in-replay = 리플레이로 보기
title-counterexample = 반례 ({ $verdict })
paste-how = 불러온 케이스(“{ $case }”)로 다른 곳에서 프로그램을 실행하고, 그 출력을 붙여 넣으세요.
paste-output = 출력 붙여 넣기
output-too-long = 클립보드의 내용이 어떤 답보다도 훨씬 깁니다.
paste-here = 내 프로그램의 출력
copy-case = 케이스 복사
output-right = 정답입니다.
output-wrong = 틀렸고, 이 출력을 내는 알려진 실수는 없습니다.
output-explained = 틀렸습니다. 다음 실수가 정확히 이 출력을 냅니다:
plot-limit = 제한
ghost-program = 내 프로그램
help-keys-judge =
    { -ctrl }+O | 소스 파일 고르기 (끌어다 놓아도 됨)
    F5, Enter | 채점
    { -ctrl }+V | 프로그램이나 출력 붙여 넣기
    { -ctrl }+Z | 바꾸기 전의 프로그램 되살리기
    P | 문제 읽기
    W | 풀이 읽기
    T | 첫 반례를 한 줄씩 따라가기, 또는 그만두기
    ← → | 따라가는 중에 한 줄씩 (Shift와 함께 열 줄씩)
    Home, End | 따라가는 중에 첫 줄이나 마지막 줄로
    Esc | 취소
    V | 첫 반례를 리플레이로 보기
stage-checking = 프로그램의 결함을 찾는 중
unplayable = 이동이 없거나 보드를 벗어나는 이동이 있는 입력은 문제에서 주어지지 않습니다
ended-memory = 한 번에 너무 많은 메모리를 요청했습니다.
label-compiler = 컴파일러 메시지
label-nearby = 하나만 바꾸면 맞는 입력
label-both = 답
case-fits = 이 케이스에서는 { $names } 실수가 있는 것처럼 답하지만, 틀린 곳이 더 있습니다.
wrong-on = 케이스 { $total }개 중 { $wrong }개에서 틀렸습니다.
cost-time = 실행 시간은
cost-memory = 메모리는
mono-is-old = Mono는 C# 7까지만 지원합니다. 더 새로운 문법에는 .NET SDK를 설치하세요.
retried-passes = 지난번 반례는 이제 통과합니다.
retried-fails = 지난번 반례에서 여전히 실패합니다.
judge-this = 채점하기{ KEY("F5") }
source-open = 열기
source-paste = 붙여 넣기
source-hint = 여기에 프로그램을 붙여 넣거나 입력하세요
source-watched = 저장할 때마다 채점
source-edited = 수정됨, 저장 안 됨
source-pasted = 파일이 아닙니다
source-language = 프로그램의 언어
source-undo = 되돌리기
source-undo-hint = 이 프로그램이 대신한 이전 프로그램을 되살립니다{ KEY("Ctrl+Z") }
source-not-run = 아직 실행하지 않음
report-earlier = 고치기 전 프로그램의 보고서입니다.
judge-again = 고친 코드 채점{ KEY("F5") }
language-on-desktop = { $name } (데스크톱 전용)
looks-like-language = 언어는 { $set }(으)로 되어 있지만, 프로그램은 { $name }처럼 보입니다.
judge-as-language = { $name }(으)로 채점
source-too-long = 너무 길어서 여기에 표시할 수 없습니다.
wrong-here = 여기서 틀립니다
many-lines = { $count }줄
copy-input = 입력 복사
search-longer = 더 오래 찾기
verdict-not-yours = 내 프로그램이 틀립니다
same-answer = 최종 답은 같지만, 그 전의 이 지점이 다릅니다.
whole-statement = 문제 전체 보기…
legend-death = ● 뱀이 죽는 곳, { $second }초
legend-your-death = ✗ 내 답 { $second }초일 때의 위치
legend-answer = 정답: { $answer }
legend-your-answer = 내 답: { $answer }
legend-your-cells = 빨간 테두리: 내 출력이 다른 칸
no-verdict-mono = 판정 없음: Mono가 빌드하지 못했습니다({ $words }). Mono는 C# 7까지만 알고 있으니, 이 오류를 고치거나 더 새로운 C#을 위해 .NET SDK를 설치하세요
second = { $second }초
