// It fills one buffer by readSync, and prints as it exits.
const fs = require("fs");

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

const buffer = Buffer.alloc(1 << 16), file = fs.openSync("/dev/stdin", "r");
let size = 0;
for (let got; (got = fs.readSync(file, buffer, size, buffer.length - size, null)) > 0; ) size += got;
process.on("exit", () => console.log(lifetime(buffer.toString("ascii", 0, size).split("\n"))));
