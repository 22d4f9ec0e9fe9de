// A check as the form holds it: the fields of all kinds side by side, so that changing the kind loses nothing typed.
import type { CheckInput, CheckSettingsFragment as Check } from '../../../generated/graphql.ts';
import { numberOf } from '../../alerts/alarm.tsx';
import { type Kind, kindOf, kinds } from './kinds.ts';

export const units = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

interface Span {
  amount: string;
  unit: keyof typeof units;
}

export interface CheckValues {
  kind: Kind | '';
  everySeconds: Span;
  timeoutSeconds: string;
  url: string;
  method: string;
  /** An empty value keeps the stored one, as an empty body does. */
  headers: { name: string; value: string }[];
  secretsOverHttp: boolean;
  body: string;
  removesBody: boolean;
  statuses: string;
  text: string;
  jsonPath: string;
  jsonValue: string;
  query: string;
  caCertificate: string;
  host: string;
  port: string;
  minDays: string;
  periodSeconds: Span;
  graceSeconds: Span;
}

/** In the largest unit that fits evenly. */
export function spanFor(seconds: number): Span {
  const names = Object.keys(units) as Span['unit'][];
  const unit = names.findLast((name) => seconds >= units[name] && seconds % units[name] === 0) ?? 'seconds';
  return { amount: String(seconds / units[unit]), unit };
}

function secondsIn({ amount, unit }: Span): number {
  return Math.round(Number(amount) * units[unit]);
}

/** `undefined` is for a new monitor, and null for one that has no check. */
export function valuesOf(check: Check | null | undefined): CheckValues {
  const { http, tcp, certificate, heartbeat, prometheus } = check ?? {};
  const request = http ?? prometheus;
  const endpoint = tcp ?? certificate;
  return {
    kind: check ? kindOf(check) : check === null ? '' : 'http',
    everySeconds: spanFor(check?.everySeconds ?? kinds.http.everySeconds),
    timeoutSeconds: String((request ?? endpoint)?.timeoutSeconds ?? 10),
    url: request?.url ?? '',
    method: http?.method ?? 'GET',
    headers: request?.headerNames.map((name) => ({ name, value: '' })) ?? [],
    secretsOverHttp: request?.secretsOverHttp ?? false,
    body: '',
    removesBody: false,
    statuses: http?.statuses.join(', ') ?? '',
    text: http?.text ?? '',
    jsonPath: http?.jsonPath ?? '',
    jsonValue: http?.jsonValue ?? '',
    query: prometheus?.query ?? '',
    caCertificate: (request ?? certificate)?.caCertificate ?? '',
    host: endpoint?.host ?? '',
    port: String(endpoint?.port ?? ''),
    minDays: String(certificate?.minDays ?? 14),
    periodSeconds: spanFor(heartbeat?.periodSeconds ?? units.days),
    graceSeconds: spanFor(heartbeat?.graceSeconds ?? 5 * units.minutes),
  };
}

export function inputOf(values: CheckValues): CheckInput | null {
  const { kind, url, host, caCertificate, method, text, jsonPath, jsonValue, query } = values;
  const everySeconds = secondsIn(values.everySeconds);
  const timeoutSeconds = numberOf(values.timeoutSeconds);
  const port = numberOf(values.port);
  const headers = values.headers.map(({ name, value }) => ({ name, value: value || undefined }));
  const request = { url, headers, secretsOverHttp: values.secretsOverHttp, caCertificate, timeoutSeconds };
  switch (kind) {
    case '':
      return null;
    case 'http': {
      const body = values.removesBody ? null : values.body || undefined;
      // The API refuses the 0 that stands for what is not a number.
      const statuses = values.statuses.match(/[^\s,]+/g)?.map((status) => Number(status) || 0);
      return { everySeconds, http: { ...request, method, body, statuses, text, jsonPath, jsonValue } };
    }
    case 'prometheus':
      return { everySeconds, prometheus: { ...request, query } };
    case 'tcp':
      return { everySeconds, tcp: { host, port: port ?? 0, timeoutSeconds } };
    case 'certificate': {
      const minDays = numberOf(values.minDays);
      return { everySeconds, certificate: { host, port, minDays, caCertificate, timeoutSeconds } };
    }
    case 'heartbeat': {
      const [periodSeconds, graceSeconds] = [secondsIn(values.periodSeconds), secondsIn(values.graceSeconds)];
      return { heartbeat: { periodSeconds, graceSeconds } };
    }
  }
}

/** The API has a kind's fields below the kind's name. */
export function fieldOf(path: string[]): string[] {
  return path.filter((name, depth) => depth !== 1 || !Object.hasOwn(kinds, name));
}
