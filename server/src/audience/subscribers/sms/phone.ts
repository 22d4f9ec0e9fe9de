import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import { z } from 'zod';

export const NOT_A_NUMBER = 'is not a phone number. Write it with its country code, as in +12025550100.';

/** The number in E.164 form, or null. Without a country such as `US`, it must start with its country code. */
export function canonicalPhone(typed: string, country = ''): string | null {
  const code = country.toUpperCase();
  const defaultCountry = isSupportedCountry(code) ? code : undefined;
  const phone = parsePhoneNumberFromString(typed.trim(), { defaultCountry, extract: false });
  // Not `isValid`, whose tables lag behind newly assigned numbers.
  return phone?.isPossible() && !phone.ext ? phone.number : null;
}

export const phoneNumber = z.string().transform((typed, context) => {
  const number = canonicalPhone(typed);
  if (number === null) context.addIssue({ code: 'custom', message: `This ${NOT_A_NUMBER}` });
  return number ?? z.NEVER;
});
