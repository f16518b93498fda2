// The part of the address after `#` holds the view, so that a link reproduces it.

/** @returns {URLSearchParams} */
export function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

let pending = 0;
/** @type {URLSearchParams | undefined} */
let latest;

/**
 * Replaces the address, without its empty fields. Browsers allow that only a few times a second.
 * @param {Record<string, string | number | boolean | undefined>} fields
 */
export function writeAddress(fields) {
  const entries = Object.entries(fields).filter(([, value]) => value || value === 0);
  latest = new URLSearchParams(entries.map(([key, value]) => [key, String(value)]));
  if (!pending) flush();
}

function flush() {
  if (latest) history.replaceState(null, "", `#${latest}`);
  pending = latest ? setTimeout(flush, 400) : 0;
  latest = undefined;
}

addEventListener("hashchange", () => (latest = undefined));
