/** Sent with a form, so that publishing again after a lost answer tells nobody twice. */
export function newIdempotencyKey(): string {
  // `randomUUID` exists only over HTTPS and on loopback.
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
