// Right programs, each with a habit that learners have. The page and the desktop must both pass them.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, onSite } from "./site";

const FOLDER = "../tests/programs/habits";

/** `scripts/web habits` names the desktop's Kraj in this variable. */
const DESKTOP_KRAJ = process.env.KRAJ_DESKTOP ?? "kraj";

function verdictOnDesktop(problem: string, path: string): Promise<string> {
  const words = ["judge", problem, resolve(path), "--json", "--budget", "0.01", "--save", tmpdir()];
  return new Promise((done) =>
    execFile(DESKTOP_KRAJ, words, { maxBuffer: 1 << 28 }, (error, output) => {
      const report = output ? JSON.parse(output) : undefined;
      done(report ? report.verdict + report.findings.map(JSON.stringify) : String(error));
    }),
  );
}

/** The random cases go on until their time is up, so the page's clock is put forward when they begin. */
function skipRandomCases(kraj: Kraj): Promise<void> {
  return kraj.page.evaluate(() => {
    const [now, spoken] = [performance.now.bind(performance), document.getElementById("spoken")];
    let skipped = 0;
    performance.now = () => now() + skipped;
    const skip = () => {
      if (spoken?.textContent.startsWith("Random cases")) skipped += 10_000;
    };
    if (spoken) new MutationObserver(skip).observe(spoken, { childList: true });
  });
}

for (const [index, problem] of ["arduino", "snake", "pattern"].entries()) {
  onSite(`each habit gets AC on the ${problem}, as on the desktop`, DESKTOP, async (kraj) => {
    await (await kraj.open(ADDRESS)).press("F4", ...Array(index).fill("]"));
    await skipRandomCases(kraj);
    const names = readdirSync(`${FOLDER}/${problem}`);
    const verdicts: Record<string, string[]> = {};
    for (const name of names) {
      const path = `${FOLDER}/${problem}/${name}`;
      verdicts[name] = await Promise.all([
        kraj.judgeFile(name, readFileSync(path, "utf8")),
        verdictOnDesktop(problem, path),
      ]);
    }
    assert.notEqual(names.length, 0);
    assert.deepEqual(verdicts, Object.fromEntries(names.map((name) => [name, ["AC", "AC"]])));
  });
}

/** Each program prints the half side plus one in its own way, which is right on a case with no turns. */
const WAYS: [name: string, text: string, verdict: RegExp][] = [
  [
    "double.c",
    '#include <stdio.h>\nint main() { int l; scanf("%d", &l); printf("%lld", l + 1.0); }',
    /is not in the form/,
  ],
  [
    "narrow.cpp",
    `#include <array>
    #include <iostream>
    template <class T, size_t N> long long last(std::array<T, N> &all) { return all.size() - 1; }
    int main() { std::array<int, 0> none; int l; std::cin >> l; std::cout << l - last(none); }`,
    /32-bit sizes may be the cause/,
  ],
];

onSite("what the browser may have caused is neither passed nor blamed", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4", "]");
  for (const [name, text, verdict] of WAYS)
    assert.match(
      await kraj.judgeFile(name, text).then(() => kraj.page.locator("#spoken").innerText()),
      verdict,
    );
});
