/**
 * Fetches a file, and reports how many bytes each piece brings. An error status is thrown as an
 * error.
 */
export async function fetchCounting(
  get: typeof fetch,
  address: RequestInfo | URL,
  count: (bytes: number) => void,
): Promise<Response> {
  const response = await get(address);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, out) {
      count(piece.length);
      out.enqueue(piece);
    },
  });
  // Not every host knows WebAssembly's type, without which it cannot be compiled as it arrives.
  const headers = response.url.endsWith(".wasm")
    ? { "content-type": "application/wasm" }
    : undefined;
  return new Response(response.body.pipeThrough(counter), { headers });
}
