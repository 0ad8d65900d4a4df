## 명령줄

cli-note = 참고
cli-error = 오류
cli-read-as = { $readAs }. 다른 문제로 읽으려면 --problem NAME을 쓰세요
cli-clash = { $first }, { $second }: 같은 규칙을 바꾸므로 함께 켤 수 없습니다
cli-no-shape = { $problem }에는 “{ $shape }” 모양이 없습니다. 있는 모양: { $shapes }
cli-solve-instead = { $refusal }. 답은 “kraj solve”로 구할 수 있습니다
cli-seconds = 0.01부터 86400까지의 초가 필요합니다
label-live = 라이브
label-solver = 정해
cli-name-problem = 창에서 소스 파일을 채점하려면 --problem으로 문제를 알려 주세요
cli-size = 가로x세로 형식이어야 하며, 각각 200부터 4096까지입니다
cli-picture-kind = 한 단계는 OUT.png로, 여러 단계는 OUT.gif로 저장하세요
cli-no-such-step = 이 리플레이의 단계는 0부터 { $last }까지입니다
cli-steps-reversed = --from은 --to보다 뒤일 수 없습니다
cli-agree = 일치: 라이브와 정해가 모든 확인 지점에서 같습니다
cli-differ = { $step }단계에서 불일치. { $difference }
cli-no-gui = 이 빌드에는 창과 그림 기능이 없습니다. 기본 기능으로 다시 빌드하세요.
cli-no-display = 창을 열 디스플레이가 없습니다. 데스크톱에서 실행하거나 “ssh -X”로 접속하세요.
cli-no-adapter = 그래픽 어댑터를 찾지 못했습니다. 그래픽 드라이버나 소프트웨어 드라이버(Debian, Ubuntu: libvulkan1, mesa-vulkan-drivers)를 설치하세요.
cli-without-window = 디스플레이와 그래픽 어댑터 없이 되는 명령: kraj solve, compare, validate, gen, judge.
cli-window-stdin = 창은 표준 입력을 읽지 못합니다. 파일을 지정하거나 창에 붙여 넣으세요
cli-window-stopped = 창이 오류로 멈췄습니다: { $cause }
cli-similar-command = “{ $word }”(이)라는 파일이나 명령이 없습니다. “kraj { $command }” 명령을 찾으시나요?
cli-pace = 속도는 0.1부터 20까지의 수입니다. 2는 두 배 빠르기입니다
cli-lesson-mistakes = 수업은 올바른 규칙만 다루므로 --mistake를 쓸 수 없습니다
cli-lesson-too-large = { $reason } 수업용 케이스를 그리려면 파일 없이 --problem { $problem } 옵션을 주세요

