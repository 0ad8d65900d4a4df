// Drives the site as a hand does. It waits for states, and for a time only where a hand rests.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";

/** In milliseconds. Software rendering and a first compile are slow. */
export const PATIENCE = 240_000;

export function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error("Chromium is not on PATH. Install it, or name it in CHROMIUM.");
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

export class Kraj {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE);
  }

  /** As a new visit. */
  async open(address: string): Promise<this> {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    return this.started();
  }

  async reload(): Promise<this> {
    await this.page.reload();
    return this.started();
  }

  async started(): Promise<this> {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    return this.frames();
  }

  /** Enough for egui to lay out what an input has changed. */
  async frames(): Promise<this> {
    for (let frame = 0; frame < 4; frame++)
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this;
  }

  async press(...keys: string[]): Promise<this> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
    return this;
  }

  /** Kraj ignores a press on a control that has only just appeared. */
  async rest(): Promise<void> {
    await this.page.waitForTimeout(400);
  }

  async click(x: number, y: number): Promise<void> {
    await this.rest();
    for (const act of [
      () => this.page.mouse.move(x, y),
      () => this.page.mouse.down(),
      () => this.page.mouse.up(),
    ]) {
      await act();
      await this.frames();
    }
  }

  async tap(x: number, y: number): Promise<void> {
    await this.rest();
    await this.page.touchscreen.tap(x, y);
    await this.frames();
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  async drop(name: string, text: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, text }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      { name, text },
    );
    await this.page.dispatchEvent("#board", "drop", { dataTransfer });
  }

  async titled(words: string): Promise<void> {
    await this.page.waitForFunction((words) => document.title.includes(words), words, {
      polling: 50,
    });
  }

  /** Waits until a screen reader would hear this, and gives all that it hears. */
  async says(words: string | RegExp): Promise<string> {
    return (await this.page.locator("#spoken", { hasText: words }).textContent()) ?? "";
  }

  /** Replaces the program in the editor, and gives the words of its report. */
  async judge(source: string): Promise<string> {
    await this.page.locator(".cm-content").focus();
    await this.press("Control+a");
    await this.page.keyboard.insertText(source);
    await this.titled("Judge · Kraj");
    await this.press("F5");
    return this.verdict();
  }

  /** Drops a file, and gives the words of its report. */
  async judgeFile(name: string, source: string): Promise<string> {
    // An empty one takes the last verdict away.
    await this.drop("empty.py", "");
    await this.page.locator(".cm-placeholder").waitFor();
    await this.drop(name, source);
    return this.verdict();
  }

  verdict(): Promise<string> {
    return this.says(/^(AC|WA|TLE|MLE|OLE|RE|CE|Incomplete)$|no verdict/m);
  }
}
