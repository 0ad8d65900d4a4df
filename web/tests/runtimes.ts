import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Ran } from "../src/judge/messages";
import type * as page from "../src/page";
import type { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, onSite, project } from "./site";

declare const krajPage: typeof page;

/** The second of two runs, so that whatever the first leaves behind shows. */
function run(kraj: Kraj, extension: string, text: string, milliseconds = 60_000): Promise<Ran> {
  return kraj.page.evaluate(
    async ({ project, milliseconds }) => {
      const program = new krajPage.Program(project);
      await program.build();
      const once = () => program.run("1 2\n3\n", milliseconds, 128 << 20, 1 << 16);
      return JSON.parse(await once().then(once));
    },
    { project: project(extension, text), milliseconds },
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

onSite("cin reads as it does with GCC's library", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4");
  const text = `#include <sstream>
    using namespace std;
    int main() {
      cin.tie(0)->sync_with_stdio(0);
      for (int t; cin >> t;) cout << t;
      cout << cin.eof();
      stringbuf more("-9000000000 +7 ff 3000000000");
      cin.rdbuf(&more);
      long long wide; int a, b, tooLarge;
      cin >> wide >> a >> hex >> b >> dec >> tooLarge;
      cout << ' ' << wide << ' ' << a << ' ' << b << ' ' << tooLarge << ' ' << cin.fail();
    }`;
  assert.equal((await run(kraj, "cpp", text)).stdout, "1231 -9000000000 7 255 2147483647 1");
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

onSite("what a runtime lacks is told apart from a program's own fault", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4");
  const deep = "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and sum(map(f, [n - 1]))";
  for (const [extension, text, kind] of [
    ["py", "import numpy", "library"],
    ["py", "import resource\nresource.getrusage(0)", "library"],
    ["py", "len(range(2**40))", "runtime"],
    ["py", `${deep}\nf(20000)`, "depth"],
    ["py", "import sys\nsys.stdn", undefined],
    ["py", "def f(): f()\nf()", undefined],
    ["js", "require('crypto').randomInt(2)", "library"],
    ["js", "try { process.stdin.pipe(process.stdout); } catch {}", "library"],
    ["js", "const f = (n) => n && f(n - 1) + 1; f(100000)", "depth"],
    ["js", "Math.max(...Array(100000).fill(1))", "depth"],
    ["js", "require('fs').readFilesync(0)", undefined],
    [
      "c",
      "volatile int n; void f(int d) { if (d) f(d - 1), n++; } int main() { f(1e6); }",
      "depth",
    ],
    ["c", "volatile int zero; int main() { return 7 / zero + 7 / zero; }", undefined],
  ] as const) {
    const { unsupported, code } = await run(kraj, extension, text);
    assert.equal(unsupported?.kind, kind, text);
    assert.notEqual(code, 0, text);
  }
});

onSite("a trace has the program's own lines, and none of Kraj's", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4");
  const cached = "import functools, threading\nf = functools.cache(lambda: [][0])";
  const { stderr } = await run(kraj, "py", `${cached}\nthreading.Thread(target=f).run()`);
  assert.deepEqual(stderr.match(/File "[^/].*\d|harness|as_linux|functools\.py/g), [
    'File "main.py", line 3',
    'File "main.py", line 2',
  ]);
  for (const text of [
    "async function f() {\n  await 1; null.a;\n}\nf();",
    "(async () =>\n  null.a)();",
    "const f = async () =>\n  null.a;\n(async () => f())();",
    "Promise.resolve().then(() =>\n  null.a).finally(() => {});",
  ]) {
    const ran = await run(kraj, "js", text);
    assert.equal(ran.code, 1, text);
    assert.match(ran.stderr, /^TypeError.*\n.*main\.js:2/, text);
  }
  const caught = "const f = async () => null.a; f().catch(() => {}); Promise.allSettled([f()]);";
  assert.equal((await run(kraj, "js", caught)).code, 0);
});

onSite("the stand-in for Node sorts and fails as Node does", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4");
  const text = `const fs = require("fs");
    let seed = 1;
    const comparators = [(a, b) => a > b, (a, b) => (a < b ? -1 : 0), () => -1, (a, b) => a - b];
    for (const compare of comparators)
      for (let length = 0; length < 64; length += 3) {
        const items = Array.from({ length }, () => (seed = (seed * 75) % 65537) % 20);
        console.log(items.sort(compare).join());
      }
    const tell = (error) => console.log(error.code, error.errno, error.syscall, error.path);
    for (const fail of [() => fs.readFileSync("none"), () => require("none"), () => process.stdout.write(1)])
      try { fail(); } catch (error) { tell(error); }
    fs.readFile("none", (error) => {
      tell(error);
      fs.createReadStream("none").on("error", (error) => {
        tell(error);
        fs.promises.readFile("none").catch(tell);
      });
    });`;
  const { stdout, code } = await run(kraj, "js", text);
  const inNode = execFileSync(process.execPath, ["--input-type=commonjs", "-e", text]);
  assert.deepEqual([stdout, code], [String(inNode), 0]);
});

onSite("main may have any parameters, and huge arrays get an answer", DESKTOP, async (kraj) => {
  await (await kraj.open(ADDRESS)).press("F4");
  for (const parameters of ["int n", "int n, char **words, char **names"]) {
    const text = `int a[20000000]; int main(${parameters}) { return a[n] + n + 4; }`;
    assert.equal((await run(kraj, "c", text)).code, 5, parameters);
  }
  const build = await kraj.page.evaluate(
    (project) => new krajPage.Program(project).build(),
    project("c", "int a[175000000]; int main(int n, char **words) { return a[n]; }"),
  );
  assert.deepEqual(JSON.parse(build).unsupported, { kind: "build" });
});
