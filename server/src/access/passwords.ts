import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';

export const newPassword = z
  .string()
  .min(10, 'Use at least 10 characters.')
  .max(1000, 'Use at most 1,000 characters.');

/** Normalised, because keyboards differ in how they encode the same accented letter. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long without an account as with one, so that the time reveals no address. */
export async function passwordMatches(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
