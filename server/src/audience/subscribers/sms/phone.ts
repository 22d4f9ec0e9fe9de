import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { z } from 'zod';
import { line } from '../../../platform/input.ts';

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

/** Not a landline, and not a premium number, whose owner earns from each message. */
export const mobileNumber = phoneNumber.refine(
  (number) => parsePhoneNumberFromString(number)?.getType()?.endsWith('MOBILE') === true,
  'Give a mobile number.',
);

export const countryCode = line(100)
  .transform((code) => code.toUpperCase())
  .refine((code): boolean => isSupportedCountry(code), 'Use two-letter country codes, such as US or DE.');

/**
 * A number that a stranger may have us text. Premium numbers are refused, since their owners earn from each message.
 * With only one country to choose from, its code can be left out.
 */
export function visitorsPhone(countries: string[]): z.ZodType<string> {
  return line(40).transform((typed, context) => {
    const phone = parsePhoneNumberFromString(
      canonicalPhone(typed, countries.length === 1 ? countries[0] : '') ?? '',
    );
    if (phone?.getType()?.endsWith('MOBILE') && countries.includes(phone.country ?? '')) return phone.number;
    context.addIssue(
      `Give a mobile number with its country code, from one of these countries: ${countries.join(', ')}.`,
    );
    return z.NEVER;
  });
}
