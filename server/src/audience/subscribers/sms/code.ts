import { takeTry } from '../../../access/throttle.ts';
import { type InputError, inputError } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { MINUTE_MS } from '../../../platform/time.ts';
import { codeOf } from '../../personal.ts';

// The codes with which a visitor or a member shows that a number is theirs.

export const CODE_LIFETIME_MS = 15 * MINUTE_MS;
const guesses = { name: 'sms guesses', limit: 5, windowMs: CODE_LIFETIME_MS };

/** Whether this is the code that was texted under this id. Each call uses up one of a few guesses. */
export async function isRightCode(services: Services, id: string, typed: string): Promise<boolean> {
  return (await takeTry(services, guesses, id)) && typed.replace(/\D/g, '') === codeOf(services.vault, id);
}

export function wrongCode(): InputError {
  return inputError('INVALID', ['code'], 'This code is wrong, or no longer valid.');
}
