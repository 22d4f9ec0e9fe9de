/** RFC 3463 and 7505: no such mailbox, no such domain, bad syntax, moved, and a domain that takes no mail. */
export const deadMailbox = /^5\.1\.(1|2|3|6|10)$/;
/** Not the tail of an IP address or of a version number. */
const enhancedCode = /(?<![\d.])[45]\.[0-7]\.\d{1,3}(?!\.?\d)/g;
/** "Other or undefined", which servers give for any reason at all. */
const vagueCode = /^5\.[0135]\.0$/;
const temporaryReply = /(^|; *|said: )4\d\d[ -]/;
const addressOrHost = /@|\w\.[a-z]{2}/i;

/** Servers also say "unknown" of the sender, and give a dead mailbox's code to mail that they block. */
export const blamesSomethingElse =
  /\bsender\b|mail from|(black|block|deny) ?list|\bblocked\b|\bspam|\b(dnsbl|rbl|spf|dkim|dmarc)\b|reputation|policy|relay(ing)? (access )?(denied|not)|quota|\bfull\b/i;

const somebody = '(user|recipient|mailbox|account|address|addressee)';
export const saysNoSuchUser = new RegExp(
  [
    `(no such|unknown|invalid|non-?existent|not a valid|unrouteable) (local |e-?mail )?${somebody}(?! error)`,
    `${somebody} +(is |was )?(unknown|not found|unavailable|invalid|(does ?n[o']t|not) exist)`,
    "no mailbox here|doesn't have an? +account",
  ].join('|'),
  'i',
);

/**
 * What a failed delivery says of its address. The receiving server's own words come first, since the `status` that
 * a relay makes of them is often wrong. Words without a code only make the address `doubtful`.
 */
export function judgeBounce(diagnostic: string, status: string): 'gone' | 'doubtful' | null {
  const words = diagnostic
    .split(/[\s<>]+|\.{3}/)
    .filter((word) => !addressOrHost.test(word))
    .join(' ');
  if (temporaryReply.test(diagnostic) || blamesSomethingElse.test(words)) return null;
  const code = specificCodeIn(diagnostic) ?? specificCodeIn(status);
  if (code) return deadMailbox.test(code) ? 'gone' : null;
  return saysNoSuchUser.test(words) ? 'doubtful' : null;
}

function specificCodeIn(text: string): string | undefined {
  return text.match(enhancedCode)?.find((code) => !vagueCode.test(code));
}
