import { isIP, isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { baseUrlSchema } from './base-url.ts';
import { StartError } from './start-error.ts';
import { isLoopback } from './urls.ts';

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** An OpenAI-compatible endpoint. */
export interface ModelSettings {
  url: string;
  name: string;
  key?: string;
}

/** The environment's variables, checked. docs/configuration.md describes them. */
export interface Settings {
  /** Null for the private cluster in the data folder. */
  databaseUrl: string | null;
  dataDir: string;
  /** Null for the key generated in the data folder. */
  secretKey: string | null;
  host: string;
  port: number;
  /** Both may hold a path, and never end in a slash. */
  publicUrl: string;
  hooksUrl: string;
  adminKey: string | null;
  /** As given: `installationMail` reads it. */
  smtp: { url: string; from?: string } | null;
  smtpConnections: number;
  /** These three are in CIDR notation. */
  allowPrivateTargets: string[];
  allowPrivateSubscriberTargets: string[];
  trustProxy: string[];
  retentionDays: number;
  /** Null for `belfry.toml` in the working folder, if it is there. */
  configFile: string | null;
  templateDir: string | null;
  /** Null if no project may keep a mirror in a folder. */
  mirrorDir: string | null;
  slackApp: { clientId: string; clientSecret: string; apiUrl?: string } | null;
  /** The team's OpenID Connect provider. */
  signOn: { issuer: string; clientId: string; clientSecret: string; scopes?: string } | null;
  model: ModelSettings | null;
  logLevel: (typeof logLevels)[number];
}

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

const key = z.string().min(32, 'must have 32 characters or more');

const path = z.string().transform((given) => resolve(given));

const baseUrl = baseUrlSchema(
  z.url({ protocol: /^https?$/, error: 'must be a URL that begins with https:// or http://', abort: true }),
  { hasMore: 'must hold no login, ? or #', oddPath: 'must have only letters, digits and -_.~ in its path' },
);

/** A slash at the end of its path is part of an issuer's name. */
const issuer = z
  .url({ protocol: /^https?$/, error: 'must be a URL that begins with https://', abort: true })
  .transform((text) => new URL(text).href)
  .refine((url) => url.startsWith('https:') || isLoopback(url), 'must begin with https://')
  .refine((url) => !url.includes('/.well-known/'), 'must be the issuer itself, without /.well-known/…');

const networks = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .transform((entries) =>
    entries.map((entry) => (isIP(entry) ? `${entry}/${isIPv6(entry) ? 128 : 32}` : entry)),
  )
  .pipe(z.array(z.union([z.cidrv4(), z.cidrv6()], 'must list addresses or networks, such as 10.0.0.0/8,::1')))
  .default([]);

const variables = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://USER:PASSWORD@HOST/DATABASE')
    .optional(),
  BELFRY_DATA_DIR: z.string().default('.belfry'),
  BELFRY_SECRET_KEY: key.optional(),
  BELFRY_HOST: z
    .string()
    .refine(
      (host) => isIP(host) > 0 || /^[\w.-]+$/.test(host),
      'must be an address or a host name, without a port',
    )
    .default('127.0.0.1'),
  BELFRY_PORT: wholeNumber(1, 65535).default(4000),
  BELFRY_PUBLIC_URL: baseUrl.optional(),
  BELFRY_HOOKS_URL: baseUrl.optional(),
  BELFRY_ADMIN_KEY: key.optional(),
  BELFRY_SMTP_URL: z.string().optional(),
  BELFRY_MAIL_FROM: z.string().optional(),
  BELFRY_SMTP_CONNECTIONS: wholeNumber(1, 500).default(10),
  BELFRY_ALLOW_PRIVATE_TARGETS: networks,
  BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: networks,
  BELFRY_TRUST_PROXY: networks,
  BELFRY_RETENTION_DAYS: wholeNumber(1, 36_500).default(90),
  BELFRY_CONFIG: path.optional(),
  BELFRY_TEMPLATE_DIR: path.optional(),
  BELFRY_MIRROR_DIR: path.optional(),
  BELFRY_SLACK_CLIENT_ID: z.string().optional(),
  BELFRY_SLACK_CLIENT_SECRET: z.string().optional(),
  BELFRY_SLACK_API_URL: baseUrl.optional(),
  BELFRY_OIDC_ISSUER: issuer.optional(),
  BELFRY_OIDC_CLIENT_ID: z.string().optional(),
  BELFRY_OIDC_CLIENT_SECRET: z.string().optional(),
  BELFRY_OIDC_SCOPES: z
    .string()
    .regex(/(^| )openid( |$)/, 'must list openid, with spaces between scopes')
    .optional(),
  BELFRY_MODEL_URL: baseUrl
    .refine((url) => !url.endsWith('/chat/completions'), 'must be the base URL, without /chat/completions')
    .optional(),
  BELFRY_MODEL: z.string().optional(),
  BELFRY_MODEL_KEY: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, 'must be one word of ASCII')
    .optional(),
  BELFRY_LOG_LEVEL: z.enum(logLevels, `must be one of ${logLevels.join(', ')}`).default('info'),
});

/** Errors name the variable and never quote its value, which may be a secret. */
export function readVariables(env: Record<string, string | undefined>): Settings {
  const result = variables.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (!result.success) {
    const problems = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new StartError([...new Set(problems)].join(' '));
  }

  const given = result.data;
  const publicUrl = given.BELFRY_PUBLIC_URL ?? listeningUrl(given.BELFRY_HOST, given.BELFRY_PORT);
  return {
    databaseUrl: given.DATABASE_URL ?? null,
    dataDir: resolve(given.BELFRY_DATA_DIR),
    secretKey: given.BELFRY_SECRET_KEY ?? null,
    host: given.BELFRY_HOST,
    port: given.BELFRY_PORT,
    publicUrl,
    hooksUrl: given.BELFRY_HOOKS_URL ?? publicUrl,
    adminKey: given.BELFRY_ADMIN_KEY ?? null,
    smtp: given.BELFRY_SMTP_URL ? { url: given.BELFRY_SMTP_URL, from: given.BELFRY_MAIL_FROM } : null,
    smtpConnections: given.BELFRY_SMTP_CONNECTIONS,
    allowPrivateTargets: given.BELFRY_ALLOW_PRIVATE_TARGETS,
    allowPrivateSubscriberTargets: given.BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS,
    trustProxy: given.BELFRY_TRUST_PROXY,
    retentionDays: given.BELFRY_RETENTION_DAYS,
    configFile: given.BELFRY_CONFIG ?? null,
    templateDir: given.BELFRY_TEMPLATE_DIR ?? null,
    mirrorDir: given.BELFRY_MIRROR_DIR ?? null,
    slackApp: readSlackApp(given),
    signOn: readSignOn(given),
    model: readModel(given),
    logLevel: given.BELFRY_LOG_LEVEL,
  };
}

/** "Every address" is nothing that a link can point at, so loopback stands in for it. */
export function listeningUrl(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}${port === 80 ? '' : `:${port}`}`;
}

function readSlackApp(given: z.infer<typeof variables>): Settings['slackApp'] {
  const { BELFRY_SLACK_CLIENT_ID: clientId, BELFRY_SLACK_CLIENT_SECRET: clientSecret } = given;
  if (clientId && clientSecret) return { clientId, clientSecret, apiUrl: given.BELFRY_SLACK_API_URL };
  if (!clientId && !clientSecret) return null;
  throw new StartError('Set both BELFRY_SLACK_CLIENT_ID and BELFRY_SLACK_CLIENT_SECRET, or neither.');
}

function readModel(given: z.infer<typeof variables>): Settings['model'] {
  const { BELFRY_MODEL_URL: url, BELFRY_MODEL: name, BELFRY_MODEL_KEY: key } = given;
  if (url && name) return { url, name, key };
  if (!url && !name && !key) return null;
  throw new StartError('A model needs both BELFRY_MODEL_URL and BELFRY_MODEL.');
}

function readSignOn(given: z.infer<typeof variables>): Settings['signOn'] {
  const {
    BELFRY_OIDC_ISSUER: issuer,
    BELFRY_OIDC_CLIENT_ID: clientId,
    BELFRY_OIDC_CLIENT_SECRET: clientSecret,
  } = given;
  if (issuer && clientId && clientSecret)
    return { issuer, clientId, clientSecret, scopes: given.BELFRY_OIDC_SCOPES };
  if (!issuer && !clientId && !clientSecret) return null;
  throw new StartError(
    'Set all of BELFRY_OIDC_ISSUER, BELFRY_OIDC_CLIENT_ID and BELFRY_OIDC_CLIENT_SECRET, or none.',
  );
}
