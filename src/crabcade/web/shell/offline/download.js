/** Downloads that report their progress. Both the page and the Worker use them. */

// Taken now, as the Worker puts its own `fetch` in front of the runtime.
const plainFetch = fetch.bind(globalThis);

/**
 * @param {RequestInfo | URL} address
 * @param {(bytes: number) => void} onChunk
 * @param {RequestInit} [init]
 */
export async function downloadBytes(address, onChunk, init) {
  const response = await plainFetch(address, init);
  if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      onChunk(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  return { bytes, headers: response.headers };
}
