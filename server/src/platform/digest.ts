import { hash } from 'node:crypto';

/** A short name for a JSON value, to tell later whether it has changed. These are stored, so the recipe must stay. */
export function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
}
