import { z } from 'zod';
import { line, required } from '../platform/input.ts';

/** What the API and the console need to know of a setting, beyond its type. */
export interface SettingMeta {
  label: string;
  help?: string;
  placeholder?: string;
  /** Write-only: stored encrypted and never read back. */
  secret?: boolean;
  /** A URL that Belfry will call, so the HTTP client's guard is asked about it on saving. */
  target?: boolean;
  multiline?: boolean;
  /** Made by Belfry, never typed or shown. */
  internal?: boolean;
}

export interface SettingField {
  name: string;
  type: 'text' | 'number' | 'boolean' | 'choice' | 'list';
  label: string;
  help: string | null;
  placeholder: string | null;
  secret: boolean;
  target: boolean;
  multiline: boolean;
  required: boolean;
  choices: string[] | null;
  default: string | number | boolean | string[] | null;
}

export function setting<Schema extends z.ZodType>(schema: Schema, meta: SettingMeta): Schema {
  return schema.meta({ ...meta });
}

export const targetUrl = required(line(2000)).refine(
  (url) => url === '' || /^https?:$/.test(URL.parse(url)?.protocol ?? ''),
  'This is not a URL. It must start with https://.',
);

/** Whoever knows a webhook's URL can post to it, so it is kept like a password. */
export function webhookUrl(meta: Pick<SettingMeta, 'help' | 'placeholder'>): z.ZodString {
  return setting(targetUrl, { label: 'URL', secret: true, target: true, ...meta });
}

type Property = SettingMeta & { type?: string; enum?: string[]; default?: SettingField['default'] };

const fieldTypes: Record<string, SettingField['type']> = {
  string: 'text',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  array: 'list',
};

/** The fields that a person fills in, in the schema's order. */
export function describeSettings(schema: z.ZodType): SettingField[] {
  const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const properties = (described.properties ?? {}) as unknown as Record<string, Property>;
  return Object.entries(properties)
    .filter(([, property]) => !property.internal)
    .map(([name, property]) => {
      const type = property.enum ? 'choice' : fieldTypes[property.type ?? ''];
      if (!type || !property.label) throw new Error(`The setting "${name}" needs a label and a flat type.`);
      return {
        name,
        type,
        label: property.label,
        help: property.help ?? null,
        placeholder: property.placeholder ?? null,
        secret: property.secret ?? false,
        target: property.target ?? false,
        multiline: property.multiline ?? false,
        required: described.required?.includes(name) ?? false,
        choices: property.enum ?? null,
        default: property.default ?? null,
      };
    });
}
