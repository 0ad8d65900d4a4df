let pasted: { text: string; at: number } | undefined;

addEventListener("paste", (event) => {
  pasted = { text: event.clipboardData?.getData("text") ?? "", at: performance.now() };
});

/** Ctrl+V brings its text along. Only a button has to ask the browser, and so the user. */
export async function readClipboard(): Promise<string> {
  // The key reaches Kraj before its paste event does.
  await new Promise((done) => setTimeout(done, 50));
  const brought = pasted && performance.now() - pasted.at < 3000 ? pasted.text : undefined;
  pasted = undefined;
  return brought ?? navigator.clipboard.readText();
}

export async function writeClipboard(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}
