## 창

mode-replay = 리플레이
mode-play = 플레이
tab-problem = { $number }번 문제 ({ $key })

heading-case = 케이스
heading-input = 입력
heading-live = 라이브
heading-solver = 정해
heading-mistake = 실수
heading-events = 이벤트
heading-collision-cost = 충돌을 찾는 비용
heading-crawl-cost = 부딪힐 곳을 찾는 비용
heading-keys = 이 화면의 키
heading-anywhere = 어디서나 쓰는 키

title-typed = 직접 쓴 입력
title-pasted = 붙여 넣은 입력
title-played = 플레이에서 만든 입력
title-drawing = 그리기
title-generated = { $shape }, 시드 { $seed }

open = 열기
paste = 붙여 넣기
generate = 생성
save = 저장
copy = 복사
close = 닫기
quit = 종료
dismiss = 닫기
seed = 시드
revert = 불러온 케이스로 돌아가기
adopt = { $problem } 문제로 불러오기
copied = 복사했습니다.
saved = { $input }, { $answer } 파일로 저장했습니다.
drop-here = 파일을 놓으면 열립니다
text-size = 글자 크기: { $percent }%
text-size-capped = { $percent }% (이 창에서는 { $shown }%까지)
clipboard-empty = 클립보드에 글이 없습니다.

export = 내보내기
export-png = 현재 단계를 PNG로…
export-gif = 이 범위를 GIF로…
export-steps = 단계
export-note = 자막과 켜 둔 실수가 그림에 함께 담깁니다.
exported = { $name } 파일로 내보냈습니다.

checking-limits = 문제의 제한을 확인하는 중…
input-not-opened = 새 입력을 읽을 수 없어서 케이스를 그대로 둡니다. { $line }번째 줄: { $fault }.
error-place = { $line }번째 줄, { $column }번째 글자
no-replay = 정해의 답만 있습니다. 리플레이는 할 수 없습니다: { $refusal }.
no-events = 아직 없습니다.
no-mistake = 없음 (올바른 규칙)
show-exposing-case = 이 케이스에서는 드러나지 않습니다. 드러나는 케이스 보기
show-runnable-case = 이 케이스는 리플레이할 수 없습니다. 실수가 드러나는 케이스 보기

verdict-so-far = 지금까지 일치
verdict-agree = 일치
verdict-differ = 불일치
verdict-go-to-first = 불일치: 첫 차이로 이동

hint-help = 규칙, 키, 설정{ KEY("F1") }
hint-teaching = 답, 앞으로의 이벤트, 입력 숨기기{ KEY("T") }
hint-start = 처음으로{ KEY("Home") }
hint-back = 한 단계 뒤로{ KEY("←") }
hint-play = 시작, 일시 정지{ KEY("Space") }
hint-forward = 한 단계 앞으로{ KEY("→") }
hint-end = 끝으로{ KEY("End") }
hint-go-to = 단계 번호를 입력하고 Enter{ KEY("G") }
hint-speed = 속도{ KEY("−, +") }
hint-fit = 전체 보기{ KEY("F") }
hint-follow = 따라가기{ KEY("C") }
hint-compress = 축 압축{ KEY("X") }
hint-from-here = 여기서부터 플레이{ KEY("P") }

ask-overwrite = { $name } 파일이 이미 있습니다. 덮어쓸까요?
cannot-save-draft = 이 입력은 지금 그대로는 저장할 수 없습니다. 먼저 고치거나 내용을 복사해 두세요.
cannot-save-nothing = 여기에는 저장할 케이스가 없습니다.
ask-quit = { $losses } 그래도 종료할까요?


## 도움말. 키 표에서는 세로줄이 키와 설명을 나눕니다.

help-rules-arduino = 플레이어(I)는 여덟 방향으로 한 칸 움직이거나 제자리에 머뭅니다. 그다음 모든 로봇(R)이 플레이어와 가장 가까워지는 칸으로 움직입니다. 로봇과 만나면 지고, X번째 이동이었다면 답은 “kraj X”입니다. 로봇이 둘 이상 모인 칸은 그 뒤에야 폭발합니다. 끝까지 살아남으면 마지막 보드가 답입니다.
help-rules-snake = 뱀은 −L부터 L까지인 보드의 (0, 0)에서 오른쪽을 보고 출발합니다. 1초에 한 칸씩 자라고 꼬리는 움직이지 않습니다. “t d”는 t초 동안 간 뒤 왼쪽이나 오른쪽으로 돈다는 뜻이고, 마지막 회전 뒤에는 곧장 갑니다. 머리가 보드를 벗어나거나 몸에 닿는 시각이 답입니다.
help-rules-pattern = 트리거를 옮기고 돌려서 뱀 위에 놓는 방법의 수를 셉니다. 거울상은 안 되고, 서로 겹쳐도 됩니다. 길이, 회전, 길이, …로 적었을 때 안쪽 토큰은 정확히 같아야 하고 양 끝 길이는 들어가기만 하면 됩니다. 반대쪽 끝부터 걸은 트리거도, 토큰열이 같지 않다면 함께 셉니다.
help-keys-replay =
    Space | 시작, 일시 정지
    ← → | 한 단계
    Shift+← → | 10단계
    { -ctrl }+← → | 이전 이벤트, 다음 이벤트
    Home, End | 처음, 끝
    G | 번호로 단계 이동
    − + | 느리게, 빠르게
    D | 첫 차이
    C | 따라가기
    T | 수업용으로 답 숨기기
help-keys-replay-arduino = P | 여기서부터 플레이
help-keys-replay-snake = X | 축 압축
help-keys-replay-pattern = 클릭 | 그 선분 위의 일치를 하나씩 보기
help-keys-arduino =
    1–9 | 숫자 키패드나 숫자 줄로 이동
    QWE ASD ZXC | 같은 아홉 가지 이동
    YKU HL BJN | vi 방식의 여덟 방향
    방향키, 클릭 | 그쪽으로 한 칸
    Space | 제자리
    Shift+이동, 포인터 | 미리 보기
    { -ctrl }+Z, Backspace | 무르기 (재시작도)
    Home | 힌트를 본 뒤, 이길 수 있던 때로
    R | 재시작
    T | 힌트: 처음에는 실마리, 다음에는 답
    G | 죽는 이동 막기 켜기, 끄기
    I | 채점 입력과 두 답
    F3 | 보드 직접 그리기
    Enter | 다음 레벨 또는 다시
    V | 리플레이로 보기
help-keys-snake =
    방향키, WASD | 방향 바꾸기 (키패드 2, 4, 6, 8도 가능)
    Space | 일시 정지, 계속
    R | 재시작
    { -ctrl }+Z | 재시작 무르기
    I | 채점 입력과 두 답
    F3 | 접기로 돌아가기
    Enter | 다음 스테이지 또는 다시
    V | 리플레이로 보기
help-keys-draw =
    클릭 | 그리기
    방향키, WASD | 커서 옮기기
    Enter | 커서 자리에 그리기
    Space | 다른 도구
    { -ctrl }+Z, Backspace | 무르기
    P | 이 레벨 플레이
    V | 리플레이로 보기
    F3 | 게임으로 돌아가기
help-keys-anywhere =
    { -ctrl }+O | 케이스 열기 (끌어다 놓아도 됨)
    { -ctrl }+V | 케이스나 링크 붙여 넣기 (채점에서는 프로그램이나 출력)
    { -ctrl }+S | NAME.in과 NAME.out으로 저장
    {"[ ]"} | 이전, 다음 문제
    F9 | 지금 화면의 링크 복사
    F2, F3, F4, F6 | 리플레이, 플레이, 채점, 배우기
    휠, PgUp PgDn | 보드 확대와 축소, 스크롤
    드래그, { -alt }+방향키 | 보드 옮기기
    F | 전체 보기
    Tab, Enter | 버튼으로 이동, 누르기
    Esc | 입력란이나 대화 상자에서 나가기
    M | 소리 켜기, 끄기
    F1 | 이 도움말
help-keys-desktop =
    { -ctrl }+1 2 3 | 아두이노, 뱀, 패턴
    { -ctrl }+− + | 글자 작게, 크게
    { -ctrl }+Q | 종료
help-keys-note = 게임 키는 입력 언어나 NumLock과 상관없이 자판의 위치를 따르고, { -ctrl } 단축키는 글자를 따릅니다.

## 파일 대화 상자

dialog-cancel = 취소
dialog-overwrite = 덮어쓰기
no-file-dialog = 파일 대화 상자를 열 수 없습니다. Linux에서는 zenity 패키지나 데스크톱 포털이 필요합니다.
ask-overwrite-pair = { $input }, { $answer } 파일이 이미 있습니다. 모두 덮어쓸까요?
ask-quit-export = 내보내기가 끝나지 않아 파일이 만들어지지 않습니다.
cancel-export = 내보내기 취소
clipboard-silent = 클립보드를 가진 프로그램이 응답하지 않아 붙여 넣지 못했습니다.
clipboard-failed = 클립보드를 쓸 수 없습니다: { $cause }
mistakes-need-a-case = 입력이 올바른 케이스가 아니어서 켜지 못했습니다: { $names }
mistakes-not-for-programs = 실수는 리플레이에만 적용되므로 프로그램을 채점할 때는 켜지 않습니다: { $names }
own-fault = Kraj 자체의 오류로 하던 일이 중단되었습니다: { $cause }
tagline = 미친 로봇을 속이고, 뱀을 접고, 내 풀이까지 채점하세요. 게임이 된 알고리즘 문제 세 개.
title-continue = 이어서 하기: { $work }
title-play = 플레이: { $level }
title-replay = 케이스 리플레이
title-judge = 내 프로그램 채점
any-key = 아무 키나
hint-mute = 소리 켜기, 끄기{ KEY("M") }
calm = 차분한 효과
hint-calm = 흔들림, 섬광, 빛 번짐을 끕니다
volume = 음량
help-goal-arduino = 로봇을 모두 없애면 이깁니다. 목표는 가장 적은 이동 수로, 맞추면 별 셋, 두 수까지 더 쓰면 별 둘입니다. 규칙은 원래 문제 그대로입니다.
help-goal-snake = 몸이 트리거 모양이 될 때마다 점수를 얻습니다. 돌린 모양은 되고 거울상은 안 되며, 안쪽 길이는 정확히, 양 끝은 그 이상이어야 합니다. 규칙은 원래 문제 그대로입니다.
export-pace = 속도
export-light = 밝은 테마
export-counters = 연산 횟수
hint-fold-case = 입력 접기
hint-unfold-case = 케이스와 입력 보기
clip-chase = 추격
clip-crowd = 로봇 2,000대
clip-snake = 한 칸에서 10^8까지
clip-pattern = 트리거 찾기
clip-mistake = 깨진 규칙
clip-chase-line = 로봇이 쫓아옵니다. 서로 부딪히게 하면 폭발합니다.
clip-crowd-line = 로봇 2,000대가 저마다 엔티티이고, 같은 시스템이 모두를 움직입니다.
clip-snake-line = 뱀이 한 칸에서 1억 칸까지, 한 구간씩 자랍니다.
clip-pattern-line = 트리거가 긴 뱀을 훑으며 맞는 자리를 모두 찾습니다.
clip-mistake-line = 규칙 하나를 깨면 별도의 정해가 잡아냅니다.

## 스크린 리더만 읽는 이름
copy-named = 복사: { $name }
timeline = 타임라인
go-to-step = 단계로 이동
choose-problem = 문제
choose-mode = 모드
choose-example = 예제
text-smaller = 글자 작게
text-larger = 글자 크게
export-first-step = 첫 단계
export-last-step = 마지막 단계
way-deadly = { $way }, 위험

## 저장되는 것과 옮기는 방법

not-kept = 진행 상황과 작업이 보관되지 않습니다: { $reason }.
stored-set-aside = 진행 상황이나 작업이 담긴 파일이 손상되었거나 더 새로운 Kraj의 것입니다. { $name }(으)로 따로 옮겨 두었습니다.
ask-quit-unsaved = 보관하지 못한 작업이 있습니다. 도움말의 “진행 상황 가져가기”로 파일에 저장할 수 있습니다.
case-not-kept = “{ $name }”은(는) 브라우저 저장 공간에 넣기에 너무 큽니다. 이어서 보려면 파일을 다시 여세요.
went-to-recent = 여기 있던 내용은 위쪽 막대의 최근 항목에 있습니다.
recent = 최근 항목
recent-about = 다른 것으로 바뀐 최근 { $items }개 항목입니다. 하나를 고르면 되돌아옵니다.
recent-empty = 아직 바뀐 항목이 없습니다.
recent-kind-case = 케이스
recent-kind-lesson-case = 수업의 케이스
recent-kind-program = 프로그램
recent-kind-output = 출력
recent-kind-drawing = 그림
recent-kind-game = 게임
recent-lines = { $lines }줄
age-now = 방금
age-minutes = { $count }분 전
age-hours = { $count }시간 전
age-days = { $count }일 전
age-long = 오래전
take-progress = 진행 상황 가져가기
progress-holds = 깬 레벨 { $levels }개, 푼 오늘의 판 { $dailies }개, 연속 { $streak }일.
heading-progress-out = 다른 기기로
progress-link = 기록이 담긴 링크 공유
progress-link-about = 링크와 QR 코드에는 별, 진행 위치, 연속 기록이 담깁니다.
progress-link-copied = 링크를 복사했습니다. 다른 기기에서 열거나 그곳의 Kraj에 붙여 넣으세요.
progress-no-link = 기록이 많아 링크에 담을 수 없으니 파일을 쓰세요.
progress-code = 링크의 QR 코드
progress-no-code = 링크가 길어 QR 코드에 담을 수 없습니다.
progress-file = 전부 파일로 저장
progress-file-about = 파일에는 설정, 게임, 그림, 케이스, 프로그램도 담깁니다.
progress-saved = { $name }에 저장했습니다. 다른 기기의 Kraj에서 여세요.
heading-progress-in = 다른 기기에서
progress-paste = 링크 붙여넣기
progress-open = 파일 열기
progress-damaged = { $name }은(는) 온전한 Kraj 진행 파일이 아닙니다. { $line }번째 줄 { $column }번째 칸부터 읽을 수 없습니다.
progress-newer = { $name }은(는) 더 새로운 Kraj에서 만든 것입니다. Kraj를 업데이트한 뒤 여세요.
ask-merge-link = 이 링크에는 한 사람의 기록이 담겨 있습니다. { $holds } 내 기록에 합칠까요? 양쪽에 다 있는 기록은 더 좋은 쪽이 남습니다.
ask-merge-file = 이 파일에는 한 사람의 기록, 설정, 작업이 담겨 있습니다. { $holds } 이어서 할 게임 { $games }개, 케이스·프로그램·그림 { $documents }개. 내 것에 합칠까요? 기록은 더 좋은 쪽이 남고, 바뀐 작업은 최근 항목으로 갑니다.
merge = 합치기
merged = 진행 상황을 합쳤습니다.
erase-everything = 이 기기에서 모두 지우기
ask-erase = Kraj가 이 기기에 보관한 기록, 설정, 게임, 그림, 케이스, 프로그램을 모두 지울까요? { $holds } 되돌릴 수 없습니다. 직접 저장한 파일은 그대로 남습니다.
erase = 지우기
erased = 이 기기에서 모두 지웠습니다.
