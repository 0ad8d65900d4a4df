## Links, phones and the browser
share = 공유
hint-share = 지금 보이는 그대로의 링크 복사{ KEY("F9") }
shared = 링크를 복사했습니다. 브라우저에서 열거나 Kraj에 붙여 넣으면 지금 화면이 그대로 열립니다.
shared-fragment = 링크를 복사했습니다. 웹 주소가 아니므로, 친구가 Kraj에 붙여 넣으면 열립니다.
cannot-share = 아직 공유할 수 있는 올바른 케이스가 없습니다.
ask-share-file = 이 케이스는 링크에 담기에 너무 큽니다. 대신 파일로 저장할까요?
title-linked = 링크로 받은 케이스
link-damaged = 링크가 손상되었거나 잘려서 아무것도 열지 않았습니다. 링크 전체를 다시 받아 보세요.
link-version = 더 새로운 Kraj에서 만든 링크라서 읽을 수 없습니다.
link-too-large = 링크를 풀면 한도인 { $limit } KiB를 넘어서 열지 않았습니다.
link-unknown = 링크는 온전하지만 이 Kraj가 모르는 것이 들어 있어서 열지 않았습니다: { $what }. 더 새로운 Kraj에서 만든 링크일 수 있습니다.
unknown-word = “{ $name }”
unknown-mistake = 실수 “{ $name }”
unknown-level = 레벨 { $number }
unknown-day = 날짜 { $day }
unknown-move = 이동 “{ $name }”
link-mistakes-clash = 링크에 함께 켤 수 없는 실수가 들어 있어서 열지 않았습니다: “{ $name }”.
link-bad-case = 링크에 담긴 케이스를 읽을 수 없어서 열지 않았습니다. { $line }번째 줄: { $fault }.
link-past-limit = 링크에 담긴 케이스가 브라우저에서 열기에는 너무 큽니다. { $fault }. 한계가 더 높은 데스크톱 Kraj에 링크를 붙여 넣으세요.
started-again = 오류로 멈췄다가, 하던 곳에서 다시 시작했습니다.
retry-fetch = 다시 시도
io-storage-full = 브라우저의 저장 공간이 가득 찼습니다
io-no-downloads = 이 앱의 브라우저는 파일을 내려받지 못합니다
more = 더 보기
sheet-case = 케이스
sheet-compare = 라이브와 정해
sheet-levels = 레벨
sheet-tools = 도구
sheet-program = 내 프로그램
tap-again = 한 번 더
help-touch =
    탭 | 로봇 게임에서 이동 미리 보기, 한 번 더 탭하면 이동
    스와이프 | 뱀의 방향 바꾸기, 틀 옮기기
    핀치, 드래그 | 보드 확대와 이동
    맨 아래 버튼 | 패널 열기, 닫기
source-in-browser = 브라우저에만 보관
judge-languages-browser = Python, JavaScript, C, C++는 이 페이지 안에서 실행됩니다. 다른 언어는 아래에 출력을 붙여 넣거나 데스크톱 Kraj를 쓰세요.
judged-in-browser = 브라우저에서 WebAssembly로 채점했습니다. 시간과 메모리는 참고용이고 스택이 더 얕습니다.
built-by-clang = Clang과 채점 환경의 GCC는 빌드되는 코드가 조금 다릅니다. 여기서는 배열과 컨테이너의 잘못된 인덱스는 찾지만, 포인터를 거친 것은 놓칩니다.
stage-fetching = 실행 환경을 내려받는 중 (처음 한 번): { $percent }%
unsupported = 판정할 수 없습니다: { $reason }. 아래에 프로그램의 출력을 붙여 넣거나 데스크톱 Kraj로 채점하세요
unsupported-language = 브라우저에서는 Python, JavaScript, C, C++만 실행됩니다
unsupported-library = 브라우저에 없는 기능({ $name })을 씁니다
unsupported-exception = 프로그램이 예외를 던지고 잡는데, 브라우저의 C++는 예외를 잡지 못합니다
unsupported-runtime = 판정할 수 없습니다: 실행 환경을 내려받지 못했거나 실행 환경이 멈췄습니다({ $cause }). 연결을 확인하세요
unsupported-depth = 재귀가 너무 깊거나 함수 호출에 펼친 배열이 너무 길어서 브라우저의 한도를 넘습니다
unsupported-width = 여기서는 프로그램이 틀리지만 브라우저의 32비트 크기 타입 때문일 수 있습니다
unsupported-slow = 프로그램이 시간 제한을 조금 넘지만 브라우저의 런타임은 채점기보다 느립니다
unsupported-build = 브라우저의 컴파일러가 이 프로그램을 끝내지 못합니다. 전역 배열이 매우 크기 때문일 가능성이 높습니다
incomplete = 채점 미완료
incomplete-cases = 맞힌 케이스는 { $total }개입니다. 나머지는 여기서 채점할 수 없었습니다.
unsupported-unknown = 프로그램의 잘못이 아닐 수도 있는 이유로 브라우저의 실행 환경이 실패합니다({ $words })
unjudged = 여기서 판정하지 못한 케이스가 { $cases }개 있습니다: { $reason }. 데스크톱 Kraj로는 채점할 수 있습니다.
ended-late = { $time } 뒤에 중단되었습니다.
sheet-code = 의사 코드
