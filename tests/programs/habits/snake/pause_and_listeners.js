// It takes its listener off, pauses and closes once it has every line.
const readline = require("readline");

function lifetime(lines) {
  const half = +lines[0], legs = [];
  let x = 0, y = 0, dx = 1, dy = 0, now = 0;
  for (let i = 0; ; i++) {
    const [word, side] = i < +lines[1] ? lines[i + 2].split(" ") : [4 * half];
    const t = +word;
    let hit = half + 1 - (x * dx + y * dy);
    for (const [ax, ay, bx, by] of legs) {
      const first = Math.min((ax - x) * dx + (ay - y) * dy, (bx - x) * dx + (by - y) * dy);
      if (first > 0 && (dx ? (ay - y) * (by - y) : (ax - x) * (bx - x)) <= 0) hit = Math.min(hit, first);
    }
    if (hit <= t) return now + hit;
    legs.push([x, y, (x += dx * t), (y += dy * t)]);
    [dx, dy, now] = side === "L" ? [-dy, dx, now + t] : [dy, -dx, now + t];
  }
}

const reader = readline.createInterface({ input: process.stdin, output: process.stdout, terminal: false });
const lines = [];
reader.on("line", function take(line) {
  if (lines.push(line) < 2 || lines.length < 2 + +lines[1]) return;
  reader.off("line", take).removeAllListeners("line").pause();
  reader.close();
});
reader.prependListener("close", () => {
  console.log("%d", lifetime(lines));
  process.exit();
});
