/** What was thrown, without a name such as "TypeError", which tells users nothing. */
export function plainWords(thrown: unknown): string {
  return String(thrown).replace(/^(Uncaught )?\w*Error: /, "");
}
