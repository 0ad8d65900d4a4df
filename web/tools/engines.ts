// Firefox and WebKit as Debian has them, which Playwright cannot drive. Both take WebDriver's commands:
// WebKit over HTTP, and Firefox over its own socket. Each gets a virtual display, since WebGL needs one.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE } from "./browser";

/** Each command's name in Firefox, and its path in WebKit. */
const COMMANDS = {
  Navigate: "url",
  ExecuteAsyncScript: "execute/async",
  PerformActions: "actions",
};

type Send = (command: keyof typeof COMMANDS, parameters: object) => Promise<unknown>;

/** WebDriver's codes for the keys that are no letters. */
const KEYS: Record<string, string> = {
  Control: "\uE009",
  End: "\uE010",
  F2: "\uE032",
  F3: "\uE033",
  F4: "\uE034",
  F5: "\uE035",
  F9: "\uE039",
};

/** Tries until it gives something, also through errors, as of a page that is loading. */
export async function until<T>(what: string, attempt: () => Promise<T>): Promise<NonNullable<T>> {
  let failure: unknown;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(200)) {
    const result = await attempt().catch((error) => {
      failure = error;
    });
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: failure });
}

/** The processes of one browser, with a home and a display of their own. */
class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "kraj-"));
  private readonly processes: ChildProcess[] = [];
  private display = "";

  async open(): Promise<this> {
    const server = this.start("Xvfb", "-displayfd 1 -noreset -screen 0 1000x800x24".split(" "));
    if (server.stdout) this.display = `:${String(await once(server.stdout, "data")).trim()}`;
    return this;
  }

  start(program: string, words: string[]): ChildProcess {
    const env = { ...process.env, DISPLAY: this.display, HOME: this.home, LC_ALL: "C.UTF-8" };
    const started = spawn(program, words, {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    started.stdout?.resume();
    this.processes.unshift(started);
    return started;
  }

  async close(): Promise<void> {
    for (const started of this.processes) {
      if (!started.pid || started.exitCode !== null) continue;
      process.kill(-started.pid);
      await once(started, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function startFirefox(desktop: Desktop): Promise<Send> {
  writeFileSync(join(desktop.home, "user.js"), 'user_pref("marionette.port", 0);');
  desktop.start("firefox-esr", ["--marionette", "--no-remote", "--profile", desktop.home]);
  const port = await until("Firefox", async () =>
    Number(readFileSync(join(desktop.home, "MarionetteActivePort"), "utf8")),
  );
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  const pieces: AsyncIterator<Buffer> = socket[Symbol.asyncIterator]();
  // A message is its length, a colon, and JSON.
  const receive = async () => {
    let bytes = Buffer.alloc(0);
    for (;;) {
      bytes = Buffer.concat([bytes, (await pieces.next()).value]);
      const json = bytes.subarray(bytes.indexOf(":") + 1);
      if (json.length === Number.parseInt(String(bytes), 10)) return JSON.parse(String(json));
    }
  };
  const send = async (command: string, parameters: object) => {
    const json = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  };
  await receive();
  await send("NewSession", { timeouts: { script: PATIENCE } });
  return send;
}

async function startWebKit(desktop: Desktop): Promise<Send> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((done) => probe.close(done));
  desktop.start("WebKitWebDriver", [`--port=${port}`]);
  const post = async (path: string, parameters: object) => {
    const request = { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE } } };
  const { sessionId } = await until("WebKit", () => post("session", { capabilities }));
  return (command, parameters) => post(`session/${sessionId}/${COMMANDS[command]}`, parameters);
}

export class Engine {
  private constructor(
    private readonly desktop: Desktop,
    private readonly send: Send,
  ) {}

  static async start(name: "Firefox" | "WebKit"): Promise<Engine> {
    const desktop = await new Desktop().open();
    try {
      const send = await (name === "Firefox" ? startFirefox : startWebKit)(desktop);
      return new Engine(desktop, send);
    } catch (error) {
      await desktop.close();
      throw error;
    }
  }

  close(): Promise<void> {
    return this.desktop.close();
  }

  async open(url: string): Promise<void> {
    await this.send("Navigate", { url });
    await until("the game", () => this.evaluate(() => document.getElementById("cover")?.hidden));
  }

  /** The function runs in the page, so it can use nothing but its argument. */
  async evaluate<T, A>(run: (argument: A) => T, argument?: A): Promise<Awaited<T>> {
    const script = `Promise.resolve(arguments[0]).then(${run}).then(arguments[1])`;
    return (await this.send("ExecuteAsyncScript", {
      script,
      args: [argument ?? null],
    })) as Awaited<T>;
  }

  /** The game reads its input once a frame, so a file that is dropped sooner could overtake a key. */
  private async frames(): Promise<void> {
    for (let frame = 0; frame < 4; frame++)
      await this.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
  }

  /** Holds the keys down together. */
  async press(...names: string[]): Promise<void> {
    const values = names.map((name) => KEYS[name] ?? name);
    const actions = [
      ...values.map((value) => ({ type: "keyDown", value })),
      { type: "pause", duration: 100 },
      ...values.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
    await this.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
    await this.frames();
  }

  /** As a hand does: it rests on the place, and then holds the button. */
  async click(x: number, y: number): Promise<void> {
    const actions = [
      { type: "pointerMove", x, y },
      { type: "pause", duration: 500 },
      { type: "pointerDown", button: 0 },
      { type: "pause", duration: 200 },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    await this.frames();
  }

  /** Waits until the title, or what a screen reader would hear, matches. Gives both. */
  shows(pattern: RegExp): Promise<string> {
    return until(String(pattern), async () => {
      const shown = await this.evaluate(
        () => `${document.title}\n${document.getElementById("spoken")?.textContent}`,
      );
      return pattern.test(shown) ? shown : undefined;
    });
  }

  /** Whether the page has loaded itself again since it was opened. */
  hasRestarted(): Promise<boolean> {
    return this.evaluate(() => {
      const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      return load?.type === "reload";
    });
  }

  /** What another program would get from the clipboard. */
  async clipboard(): Promise<string> {
    const xclip = this.desktop.start("xclip", ["-o", "-selection", "clipboard"]);
    let text = "";
    xclip.stdout?.on("data", (piece) => {
      text += piece;
    });
    await once(xclip, "close");
    return text;
  }
}
