// Requests to the server that sent this page.

/**
 * Gets a route, or posts a body to it. A failure is thrown with the server's message.
 * @template T
 * @param {string} route
 * @param {object} [body]
 * @param {AbortSignal} [signal] Aborting it also stops the search on the server.
 * @returns {Promise<T>}
 */
export async function ask(route, body, signal) {
  const options = body ? { method: "POST", body: JSON.stringify(body), signal } : { signal };
  const response = await fetch(`api/${route}`, options).catch((error) => {
    throw signal?.aborted
      ? error
      : new Error("The server does not answer. Is `harness serve` running?");
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}
