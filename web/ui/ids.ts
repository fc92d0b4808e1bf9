/** `crypto.randomUUID` is missing on a host that serves plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
