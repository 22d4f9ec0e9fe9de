import { Field, InputType, Int } from 'type-graphql';
import { doc, optional } from '../describe.ts';

const urlSecrets =
  'A user name, a password and the values of its query are secrets, which read as `***`. Send `***` to keep one.';

@InputType(doc('A header of a request.'))
class CheckHeaderInput {
  @Field(() => String, doc('Its name.'))
  name!: string;

  @Field(() => String, optional('A secret, which is never shown again. Left out, the stored value stays.'))
  value?: string | null;
}

@InputType()
class TimeLimitInput {
  @Field(() => Int, optional('The time limit of the whole check, up to 60. 10 by default.'))
  timeoutSeconds?: number | null;
}

@InputType()
class TrustInput extends TimeLimitInput {
  @Field(() => String, optional('A certificate authority to trust in place of the usual ones, as PEM.'))
  caCertificate?: string | null;
}

@InputType()
class RequestInput extends TrustInput {
  @Field(() => [CheckHeaderInput], optional('All the headers to send. Left out, the stored ones stay.'))
  headers?: CheckHeaderInput[] | null;

  @Field(
    () => Boolean,
    optional('True lets its secrets go to a public address over plain HTTP. False by default.'),
  )
  secretsOverHttp?: boolean | null;
}

@InputType(doc('Requests a URL, and judges the reply.'))
class HttpCheckInput extends RequestInput {
  @Field(() => String, doc(`What to request. ${urlSecrets}`))
  url!: string;

  @Field(() => String, optional('GET, HEAD, POST, PUT, PATCH, DELETE or OPTIONS. GET by default.'))
  method?: string | null;

  @Field(() => String, optional('What to send, which is a secret. Left out, it stays. Null removes it.'))
  body?: string | null;

  @Field(() => [Int], optional('The statuses that pass. By default, 200 to 299.'))
  statuses?: number[] | null;

  @Field(() => String, optional('Text that the reply must contain.'))
  text?: string | null;

  @Field(() => String, optional('Where the JSON of the reply must have a value, such as `checks[0].state`.'))
  jsonPath?: string | null;

  @Field(() => String, optional('What that value must be, such as `ok`, `true` or `0`.'))
  jsonValue?: string | null;
}

@InputType(doc('Opens a TCP connection.'))
class TcpCheckInput extends TimeLimitInput {
  @Field(() => String, doc('A host name or an IP address.'))
  host!: string;

  @Field(() => Int, doc('The port.'))
  port!: number;
}

@InputType(doc("Fails when a server's certificate is not trusted, or will soon expire."))
class CertificateCheckInput extends TrustInput {
  @Field(() => String, doc('A host name or an IP address.'))
  host!: string;

  @Field(() => Int, optional('The port. 443 by default.'))
  port?: number | null;

  @Field(() => Int, optional('It fails with fewer days left than this. 14 by default.'))
  minDays?: number | null;
}

@InputType(doc('Fails when a job does not call its URL in time.'))
class HeartbeatCheckInput {
  @Field(() => Int, doc('How often the job runs. From 10 seconds to 366 days.'))
  periodSeconds!: number;

  @Field(() => Int, optional('How late it may be. 60 by default.'))
  graceSeconds?: number | null;
}

@InputType(doc("Holds the answer of a Prometheus-compatible API against the monitor's threshold."))
class PrometheusCheckInput extends RequestInput {
  @Field(() => String, doc(`What comes before \`/api/v1/query\`. ${urlSecrets}`))
  url!: string;

  @Field(() => String, doc('An instant query. Of several series, the worst counts.'))
  query!: string;
}

@InputType(
  doc(
    'A check of one kind. A kind that is given replaces the stored settings, except for secrets that are left out. Without a kind, the stored one stays.',
  ),
)
export class CheckInput {
  @Field(
    () => Int,
    optional(
      'How often, from 10 to 86,400. 60 by default, and 3,600 for a certificate. A heartbeat ignores it.',
    ),
  )
  everySeconds?: number | null;

  @Field(() => Boolean, optional('True stops the checks, and false starts them again.'))
  paused?: boolean | null;

  @Field(() => HttpCheckInput, optional('Requests a URL.'))
  http?: HttpCheckInput | null;

  @Field(() => TcpCheckInput, optional('Opens a connection.'))
  tcp?: TcpCheckInput | null;

  @Field(() => CertificateCheckInput, optional('Reads a certificate.'))
  certificate?: CertificateCheckInput | null;

  @Field(() => HeartbeatCheckInput, optional('Waits for the pings of a job.'))
  heartbeat?: HeartbeatCheckInput | null;

  @Field(() => PrometheusCheckInput, optional('Runs a query.'))
  prometheus?: PrometheusCheckInput | null;
}
