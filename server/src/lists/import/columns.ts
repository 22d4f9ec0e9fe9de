/** A header about consent, such as "Email Opt Out", "HasOptedOutOfEmail" or "Unsubscribed from all email". */
function consent({ source }: RegExp): RegExp {
  const mail = '(e?mails?|newsletters?)';
  return new RegExp(`^(is|has)?${mail}?(${source})((of|from|to)(all)?${mail})?$`);
}

/** What a column can hold, by the spellings of its header: in lower case, with letters only. The first match wins. */
const headerSpellings = {
  CHANNEL: /^(channel|mode|(subscriber|subscription)?type)$/,
  ADDRESS: /^(address|adresse)$/,
  EMAIL:
    /^(your|subscriber|contact|primary|work|user|customer)?(e?mails?|courriel|correo(electronico)?)(add?ress(es?)?|addr|id|value)?$|^adressee?mail$/,
  PHONE: /^((mobile|cell|tele)?phone|mobile|sms|telefon)(number|nummer|no)?$/,
  COUNTRY: /^(phone)?country(code)?$/,
  URL: /^(endpoint|webhook)(url)?$|^url$/,
  CONTACT: /^(failure|webhook)contact$/,
  NAME: /^(full|display|subscriber|contact|first|given|last|family|sur|vor|nach)?name$|^(pre)?nom$/,
  STATE: /^(subscri(ber|ption)|e?mail|list)?(state|status)$|^suppression$/,
  SUBSCRIBED: consent(/subscribed/),
  CONFIRMED: consent(/confirmed|verified|active|enabled|consent|opt(ed)?in|bestatigt/),
  UNSUBSCRIBED: consent(
    /(unsub(scribed?)?|opt(ed)?out|bl[ao]cklisted|donot(e?mail|contact)|abgemeldet)(at|on|date|time)?/,
  ),
  BOUNCED: consent(/((hard)?bounced?|quarantined|suppressed|clean(ed)?)(at|on|date|time)?/),
  COMPONENTS: /^(subscribed)?(components?|komponenten?)(ids?|keys?|names?)?$/,
  GROUPS: /^(component)?groups$/,
  MIN_SEVERITY: /^(min(imum)?)?severity$/,
  TOPICS: /^topics$/,
  INCIDENTS: /^incidents$/,
  ONLY_INCIDENTS: /^onlyincidents$/,
  DIGEST_HOUR: /^digesthour$/,
  CRITICAL_AT_ONCE: /^criticalatonce$/,
  LANGUAGE: /^(language|lang|locale|sprache)$/,
  TIME_ZONE: /^(timezone|tz|zeitzone)$/,
  WEBHOOK_FORMAT: /^webhookformat$/,
  SOURCE: /^source$/,
  CREATED_AT: /^(created|subscribed|signedup|added)(at|on|date)$|^created$/,
  CONFIRMED_AT: consent(/(confirm(ed)?|verified)(at|on|date|time)/),
  ADDRESS_HASH: /^addresshash$/,
};

export type Field = keyof typeof headerSpellings;

export const fields = Object.keys(headerSpellings) as Field[];

/** A file needs one of these. */
export const addressFields: (Field | null)[] = ['ADDRESS', 'EMAIL', 'PHONE', 'URL'];

/** Several columns may hold one of these, such as a first and a last name. */
export const repeatableFields: Field[] = [
  'NAME',
  'STATE',
  'SUBSCRIBED',
  'CONFIRMED',
  'UNSUBSCRIBED',
  'BOUNCED',
  'COMPONENTS',
  'GROUPS',
];

/** Words without their case, accents, punctuation and digits. */
export function lettersOf(words: string): string {
  return words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}]/gu, '');
}

export function fieldOfHeader(header: string): Field | null {
  const letters = lettersOf(header.replace(/\([^()]*\)/g, ''));
  return fields.find((field) => headerSpellings[field].test(letters)) ?? null;
}
