import type {
  MailChoice,
  MailProviderInput,
  MailSettingsInput,
  MailSetupFragment,
  ProviderFragment,
  SmtpOAuthInput,
  SmtpOAuthKind,
  TlsMode,
} from '../../generated/graphql.ts';

type OAuthField = Exclude<keyof SmtpOAuthInput, 'kind' | 'tokenUrl'>;

/** What each kind of login asks for. */
export const oauthFields: Record<SmtpOAuthKind, OAuthField[]> = {
  MICROSOFT: ['tenant', 'clientId', 'clientSecret'],
  GOOGLE_SERVICE_ACCOUNT: ['serviceAccountKey'],
  GOOGLE_USER: ['clientId', 'clientSecret', 'refreshToken'],
};

/** Both kinds are kept, so that switching between them loses nothing typed. */
interface ProviderValues {
  kind: 'smtp' | 'resend' | 'none';
  smtp: {
    host: string;
    port: number | string;
    tls: TlsMode;
    user: string;
    password: string;
    oauth: { kind: SmtpOAuthKind | 'PASSWORD'; tokenUrl: string } & Record<OAuthField, string>;
    ehloName: string;
    ca: string;
    dkim: { domain: string; selector: string; privateKey: string };
  };
  resend: { apiKey: string; webhookSecret: string; baseUrl: string };
}

export interface MailValues {
  choice: MailChoice;
  settings: { from: string; perSecond: number | string; primary: ProviderValues; fallback: ProviderValues };
}

export function mailValues({ choice, settings }: MailSetupFragment): MailValues {
  const own = choice === 'OWN' ? settings : null;
  return {
    choice,
    settings: {
      from: own?.from ?? '',
      perSecond: own?.perSecond ?? '',
      primary: providerValues(own?.primary, 'smtp'),
      fallback: providerValues(own?.fallback, 'none'),
    },
  };
}

function providerValues(
  provider: ProviderFragment | null | undefined,
  otherwise: ProviderValues['kind'],
): ProviderValues {
  const { smtp, resend } = provider ?? {};
  return {
    kind: resend ? 'resend' : smtp ? 'smtp' : otherwise,
    smtp: {
      host: smtp?.host ?? '',
      port: smtp?.port ?? 587,
      tls: smtp?.tls ?? 'STARTTLS',
      user: smtp?.user ?? '',
      password: '',
      oauth: {
        kind: smtp?.oauth?.kind ?? 'PASSWORD',
        tenant: smtp?.oauth?.tenant ?? '',
        clientId: smtp?.oauth?.clientId ?? '',
        clientSecret: '',
        refreshToken: '',
        serviceAccountKey: '',
        tokenUrl: smtp?.oauth?.tokenUrl ?? '',
      },
      ehloName: smtp?.ehloName ?? '',
      ca: smtp?.ca ?? '',
      dkim: { domain: smtp?.dkim?.domain ?? '', selector: smtp?.dkim?.selector ?? '', privateKey: '' },
    },
    resend: { apiKey: '', webhookSecret: '', baseUrl: resend?.baseUrl ?? '' },
  };
}

export function mailSettingsInput({
  from,
  perSecond,
  primary,
  fallback,
}: MailValues['settings']): MailSettingsInput {
  return {
    from,
    perSecond: perSecond === '' ? null : Number(perSecond),
    primary: providerInput(primary),
    fallback: fallback.kind === 'none' ? null : providerInput(fallback),
  };
}

/** A blank secret is left out, which keeps the stored one. */
function providerInput({ kind, smtp, resend }: ProviderValues): MailProviderInput {
  if (kind === 'resend') {
    const { apiKey, webhookSecret, baseUrl } = resend;
    return {
      resend: {
        apiKey: apiKey || undefined,
        webhookSecret: webhookSecret || undefined,
        baseUrl: baseUrl || null,
      },
    };
  }
  const { host, port, tls, user, password, ehloName, ca, dkim } = smtp;
  const oauth = oauthInput(smtp.oauth);
  return {
    smtp: {
      host,
      port: Number(port),
      tls,
      user: user || null,
      password: (!oauth && password) || undefined,
      oauth,
      ehloName: ehloName || null,
      ca: ca || null,
      dkim: Object.values(dkim).some(Boolean) ? { ...dkim, privateKey: dkim.privateKey || undefined } : null,
    },
  };
}

function oauthInput({ kind, tokenUrl, ...typed }: ProviderValues['smtp']['oauth']): SmtpOAuthInput | null {
  if (kind === 'PASSWORD') return null;
  const fields = oauthFields[kind].map((field) => [field, typed[field] || undefined] as const);
  return { kind, tokenUrl: tokenUrl || null, ...Object.fromEntries(fields) };
}
