import { Field, Int, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';

@ObjectType()
class TimeLimit {
  @Field(() => Int, doc('The time limit of the whole check.'))
  timeoutSeconds!: number;
}

@ObjectType()
class Trust extends TimeLimit {
  @Field(() => String, optional('The certificate authority that it trusts in place of the usual ones.'))
  caCertificate!: string | null;
}

@ObjectType()
class Request extends Trust {
  @Field(() => String, doc('Its URL, with `***` for each secret in it.'))
  url!: string;

  @Field(() => [String], doc('The names of the headers that it sends. Their values are never shown.'))
  headerNames!: string[];

  @Field(() => Boolean, doc('Whether its secrets may go to a public address over plain HTTP.'))
  secretsOverHttp!: boolean;
}

@ObjectType(doc('A check that requests a URL.'))
class HttpCheck extends Request {
  @Field(() => String, doc('The method of the request.'))
  method!: string;

  @Field(() => Boolean, doc('Whether it sends a body, which is never shown.'))
  hasBody!: boolean;

  @Field(() => [Int], doc('The statuses that pass. Empty means 200 to 299.'))
  statuses!: number[];

  @Field(() => String, optional('Text that the reply must contain.'))
  text!: string | null;

  @Field(() => String, optional('Where the JSON of the reply must have a value.'))
  jsonPath!: string | null;

  @Field(() => String, optional('What that value must be.'))
  jsonValue!: string | null;
}

@ObjectType(doc('A check that opens a TCP connection.'))
class TcpCheck extends TimeLimit {
  @Field(() => String, doc('The host that it connects to.'))
  host!: string;

  @Field(() => Int, doc('The port that it connects to.'))
  port!: number;
}

@ObjectType(doc("A check of a server's certificate."))
class CertificateCheck extends Trust {
  @Field(() => String, doc('The host that the certificate must name.'))
  host!: string;

  @Field(() => Int, doc('The port that speaks TLS.'))
  port!: number;

  @Field(() => Int, doc('It fails with fewer days left than this.'))
  minDays!: number;
}

@ObjectType(doc('A check that waits for the pings of a job.'))
class HeartbeatCheck {
  @Field(() => Int, doc('How often the job runs.'))
  periodSeconds!: number;

  @Field(() => Int, doc('How late it may be.'))
  graceSeconds!: number;
}

@ObjectType(doc('A check that asks a Prometheus-compatible API.'))
class PrometheusCheck extends Request {
  @Field(() => String, doc('The instant query.'))
  query!: string;
}

@ObjectType(doc('The check that Belfry makes for a monitor. Exactly one of its kinds is set.'))
export class Check {
  @Field(() => Int, doc('How often it is made. A heartbeat ignores this.'))
  everySeconds!: number;

  @Field(() => Boolean, doc('While it is paused, nothing is checked and pings are ignored.'))
  paused!: boolean;

  @Field(() => Date, optional("When it is next made, or by when a heartbeat's next ping must come."))
  nextAt!: Date | null;

  @Field(() => Date, optional("When a heartbeat's last ping came."))
  pingedAt!: Date | null;

  @Field(() => HttpCheck, optional('Set if it requests a URL.'))
  http?: HttpCheck;

  @Field(() => TcpCheck, optional('Set if it opens a connection.'))
  tcp?: TcpCheck;

  @Field(() => CertificateCheck, optional('Set if it reads a certificate.'))
  certificate?: CertificateCheck;

  @Field(() => HeartbeatCheck, optional('Set if it waits for pings.'))
  heartbeat?: HeartbeatCheck;

  @Field(() => PrometheusCheck, optional('Set if it runs a query.'))
  prometheus?: PrometheusCheck;
}
