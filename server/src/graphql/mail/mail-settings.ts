import { Field, Float, InputType, Int, ObjectType } from 'type-graphql';
import { describeEnum, doc, optional } from '../describe.ts';

const TlsMode = { IMPLICIT: 'implicit', STARTTLS: 'starttls', NONE: 'none' };

describeEnum(TlsMode, 'TlsMode', 'How the connection to a mail server is encrypted.', {
  IMPLICIT: 'TLS from the first byte, usually on port 465.',
  STARTTLS: 'Upgraded before anything is sent, usually on port 587. It never falls back to plain text.',
  NONE: 'Not at all: for a relay on your own network.',
});

const OAuthKind = {
  MICROSOFT: 'microsoft',
  GOOGLE_SERVICE_ACCOUNT: 'google-service-account',
  GOOGLE_USER: 'google-user',
};

describeEnum(OAuthKind, 'SmtpOAuthKind', 'How Belfry gets access tokens for a mail server.', {
  MICROSOFT: 'As an application in Microsoft 365. It needs `tenant`, `clientId` and `clientSecret`.',
  GOOGLE_SERVICE_ACCOUNT: 'As a service account in Google Workspace. It needs `serviceAccountKey`.',
  GOOGLE_USER: "With a Google user's consent. It needs `clientId`, `clientSecret` and `refreshToken`.",
});

// Each part is read back as it is written, but for its secrets, which only the input has.

@ObjectType(doc('How Belfry signs mail itself.'))
@InputType('DkimFields')
class Dkim {
  @Field(() => String, doc('The domain of the sender, or a parent of it.'))
  domain!: string;

  @Field(() => String, doc('The public key is at SELECTOR._domainkey.DOMAIN.'))
  selector!: string;
}

@InputType(doc('How Belfry should sign mail, if the server does not.'))
class DkimInput extends Dkim {
  @Field(() => String, optional('RSA, in PEM form. Omit it to keep the stored one.'))
  privateKey?: string | null;
}

@ObjectType(doc('A login to a mail server with OAuth 2.'))
@InputType('SmtpOAuthFields')
class SmtpOAuth {
  @Field(() => OAuthKind, doc('How Belfry gets access tokens.'))
  kind!: string;

  @Field(() => String, optional("The ID or domain of Microsoft 365's directory."))
  tenant?: string | null;

  @Field(() => String, optional("The application's client ID."))
  clientId?: string | null;

  @Field(() => String, optional("Where to ask for tokens, if not at the provider's usual address."))
  tokenUrl?: string | null;
}

@InputType(
  doc(
    'A login with OAuth 2. Omit a secret to keep the one stored for the same host, port, kind and `tokenUrl`.',
  ),
)
class SmtpOAuthInput extends SmtpOAuth {
  @Field(() => String, optional("The application's client secret."))
  clientSecret?: string | null;

  @Field(() => String, optional("The Google user's refresh token."))
  refreshToken?: string | null;

  @Field(() => String, optional("The text of the service account's JSON key file."))
  serviceAccountKey?: string | null;
}

@ObjectType()
@InputType('SmtpFields')
class SmtpServer {
  @Field(() => String, doc('A host name or IP address.'))
  host!: string;

  @Field(() => Int, doc('Its port.'))
  port!: number;

  @Field(() => TlsMode, doc('How the connection is encrypted.'))
  tls!: string;

  @Field(() => String, optional('Without one, Belfry does not log in.'))
  user?: string | null;

  @Field(
    () => String,
    optional("The name to greet it with. By default the public URL's host, or else the sender's domain."),
  )
  ehloName?: string | null;

  @Field(
    () => String,
    optional('A certificate authority in PEM form, for a server with a private certificate.'),
  )
  ca?: string | null;
}

@ObjectType(doc('A mail server.'))
class Smtp extends SmtpServer {
  @Field(() => Dkim, optional('How Belfry signs mail.'))
  dkim?: Dkim | null;

  @Field(() => SmtpOAuth, optional('How the user logs in, if not with a password.'))
  oauth?: SmtpOAuth | null;
}

@InputType(doc('A mail server.'))
class SmtpInput extends SmtpServer {
  @Field(() => String, optional('Omit it to keep the one stored for the same host and port.'))
  password?: string | null;

  @Field(() => DkimInput, optional('Has Belfry sign mail.'))
  dkim?: DkimInput | null;

  @Field(() => SmtpOAuthInput, optional('Logs the user in with OAuth 2, in place of a password.'))
  oauth?: SmtpOAuthInput | null;
}

@ObjectType(doc('A Resend account.'))
@InputType('ResendFields')
class Resend {
  @Field(() => String, optional("The API's address, if it is not Resend's own."))
  baseUrl?: string | null;
}

@InputType(doc('A Resend account.'))
class ResendInput extends Resend {
  @Field(() => String, optional('Omit it to keep the stored one.'))
  apiKey?: string | null;

  @Field(() => String, optional("The signing secret of Resend's bounce and complaint callbacks."))
  webhookSecret?: string | null;
}

@ObjectType(doc('A mail provider: one of SMTP and Resend.'))
class MailProvider {
  @Field(() => Smtp, optional('Its mail server.'))
  smtp?: Smtp | null;

  @Field(() => Resend, optional('Its Resend account.'))
  resend?: Resend | null;
}

@InputType(doc('A mail provider. Give one of the two.'))
class MailProviderInput {
  @Field(() => SmtpInput, optional('A mail server.'))
  smtp?: SmtpInput | null;

  @Field(() => ResendInput, optional('A Resend account.'))
  resend?: ResendInput | null;
}

@ObjectType()
@InputType('MailSenderFields')
class MailSender {
  @Field(() => String, doc('The sender: an address, or `Name <address>`.'))
  from!: string;

  @Field(() => Float, optional('The most mails a second, across all workers.'))
  perSecond?: number | null;
}

@ObjectType(doc('How mail is sent.'))
export class MailSettings extends MailSender {
  @Field(() => MailProvider, doc('The provider.'))
  primary!: MailProvider;

  @Field(() => MailProvider, optional('The provider that takes over while the first is down.'))
  fallback?: MailProvider | null;
}

@InputType(doc('How to send mail.'))
export class MailSettingsInput extends MailSender {
  @Field(() => MailProviderInput, doc('The provider.'))
  primary!: MailProviderInput;

  @Field(() => MailProviderInput, optional('A provider that takes over while the first is down.'))
  fallback?: MailProviderInput | null;
}
