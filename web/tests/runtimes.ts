import assert from "node:assert/strict";
import type { Ran } from "../src/judge/messages";
import type * as page from "../src/page";
import type { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, onSite } from "./site";

declare const krajPage: typeof page;

/** The second of two runs, so that whatever the first leaves behind shows. */
function run(kraj: Kraj, language: string, text: string, milliseconds = 60_000): Promise<Ran> {
  return kraj.page.evaluate(
    async ({ language, text, milliseconds }) => {
      const program = new krajPage.Program(language, `main.${language}`, text);
      await program.build();
      const once = () => program.run("1 2\n3\n", milliseconds, 128 << 20, 1 << 16);
      return JSON.parse(await once().then(once));
    },
    { language, text, milliseconds },
  );
}

const PROGRAMS = {
  py: {
    time: "while True: pass",
    output: "while True: print('x')",
    memory: "a = []\nwhile True: a.append([0] * 100000)",
    sums: [
      "print(sum(map(int, input().split())) + int(input()))",
      "import sys\nprint(sum(map(int, sys.stdin.buffer.read().split())))",
      "print(sum(map(int, open(0).read().split())))",
      "import builtins, math\nprint(getattr(builtins, 'n', 2) + getattr(math, 'n', 2) + globals().get('n', 2))\nbuiltins.n = math.n = n = 0",
      "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(6)).start()",
    ],
  },
  js: {
    time: "for (;;);",
    output: "for (;;) console.log('x');",
    memory: "const a = []; for (;;) a.push(new Array(1e5).fill(1));",
    sums: [
      "console.log(require('fs').readFileSync('./dev/stdin').toString().split(/\\s/).reduce((a, b) => a + +b, 0))",
      "let n = 0; require('readline').createInterface({ input: process.stdin }).on('line', (l) => n += l.length + 1).on('close', () => { console.log(n); process.exit(); })",
      "console.log(globalThis.n ?? 6); globalThis.n = 0",
      "const a = [[6]], b = structuredClone(a); a[0][0] = 0; crypto = b; console.log(crypto[0][0])",
    ],
  },
  c: {
    time: "int main() { for (volatile int i = 0;; i = 1); }",
    output: '#include <stdio.h>\nint main() { for (;;) puts("x"); }',
    memory: "#include <stdlib.h>\nvoid *volatile p; int main() { for (;;) p = malloc(1 << 20); }",
    sums: [
      '#include <stdio.h>\nint n, a; int main() { while (scanf("%d", &a) == 1) n += a; printf("%d\\n", n); }',
    ],
  },
};

onSite(
  "each runtime stops an unruly program, and then reads in the usual ways",
  DESKTOP,
  async (kraj) => {
    await (await kraj.open(ADDRESS)).press("F4");
    // WebKit cannot end a worker, so each runtime must stop a program itself.
    await kraj.page.evaluate(() => {
      Worker.prototype.terminate = () => document.body.toggleAttribute("data-ended", true);
    });
    for (const [language, programs] of Object.entries(PROGRAMS)) {
      for (const limit of ["time", "memory", "output"] as const) {
        const ran = await run(kraj, language, programs[limit], limit === "time" ? 300 : undefined);
        assert.equal(ran.stopped, limit, language);
        assert.equal(await kraj.page.locator("body[data-ended]").count(), 0, language);
      }
      for (const text of programs.sums)
        assert.equal((await run(kraj, language, text)).stdout, "6\n", text);
    }
  },
);

onSite("C++ builds what GCC's library allows, and cin reads as it does", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4");
  const text = `#include <bits/stdc++.h>
    using namespace std;
    int kraj, buffer;
    struct Leg { int t; bool operator<(const Leg &other) { return t > other.t; } };
    int main() {
      cin.tie(0)->sync_with_stdio(0);
      vector<Leg> legs;
      for (int t; cin >> t;) legs.push_back({t});
      sort(legs.begin(), legs.end());
      cout << legs[0].t << legs.size() << cin.eof() << __gcd(12, 18) << __lg(9);
      stringbuf more("-9000000000 +7 ff 3000000000");
      cin.rdbuf(&more);
      long long wide; int a, b, tooLarge;
      cin >> wide >> a >> hex >> b >> dec >> tooLarge;
      cout << ' ' << wide << ' ' << a << ' ' << b << ' ' << tooLarge << ' ' << cin.fail();
    }`;
  assert.equal((await run(kraj, "cpp", text)).stdout, "33163 -9000000000 7 255 2147483647 1");
});

onSite("a loop that is hard to stop is stopped", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4");
  for (const [language, text] of [
    ["py", "while True:\n  try:\n    while True: pass\n  except: pass"],
    ["js", "for (;;) try { for (;;); } catch {}"],
    [
      "c",
      "int f(int n) { return n < 2 ? n : f(n - 1) * f(n - 2) + 1; }\nint main() { return f(99); }",
    ],
  ] as const) {
    assert.equal((await run(kraj, language, text, 300)).stopped, "time", language);
  }
});
