// Reads the webhooks of monitoring tools. Only what identifies a message is required: a part that is odd counts as absent.
import { createHash } from 'node:crypto';
import { DateTime } from 'luxon';
import { z } from 'zod';
import type { AlertSourceKind } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import { tidy } from '../alarms/machine-text.ts';

export interface SentAlert {
  fingerprint: string;
  firing: boolean;
  /** In milliseconds. Together with the fingerprint, it tells one failure from the next. */
  startsAt: number;
  endsAt: number;
  /** Its sender says that it has just begun to fail, which a repeat does not. */
  isOnset?: boolean;
  name: string;
  summary: string;
  description: string;
  labels: Map<string, string>;
  /** Tried as a component's key or name when no label gives one. */
  subject?: string;
  url?: string;
  runbookUrl?: string;
}

/** The state of one group, as its sender saw it. */
export interface AlertMessage {
  groupKey: string;
  firing: boolean;
  summary: string;
  alerts: SentAlert[];
}

const TITLE_LENGTH = 300;

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const words = (limit: number): z.ZodType<string> => scalar.transform((text) => tidy(text, limit)).catch('');
const link = z
  .url({ protocol: /^https?$/, normalize: true })
  .max(2000)
  .optional()
  .catch(undefined);
const labels = z.record(z.string(), scalar.catch('')).catch({});
const status = z.enum(['firing', 'resolved']);

/** Uptime Kuma's times have no zone, and are UTC. */
const time = z
  .string()
  .transform((text) => DateTime.fromISO(text.replace(' ', 'T'), { zone: 'utc' }).toMillis())
  .pipe(z.number().positive())
  .optional()
  .catch(undefined);

const annotations = z
  .object({ summary: words(TITLE_LENGTH), description: words(500), runbook_url: link })
  .catch({ summary: '', description: '', runbook_url: undefined });

const alertmanagerBody = z.object({
  status,
  groupKey: z.string().optional().catch(undefined),
  groupLabels: labels,
  commonAnnotations: annotations,
  alerts: z.array(
    z.object({
      status: status.optional().catch(undefined),
      fingerprint: scalar.catch(''),
      labels,
      annotations,
      startsAt: time,
      endsAt: time,
      generatorURL: link,
    }),
  ),
});

const kumaBody = z.object({
  heartbeat: z
    .object({
      status: z.int(),
      time,
      msg: words(500),
      important: z.literal([true, 1]).optional().catch(undefined),
    })
    .nullable(),
  monitor: z
    .object({
      id: scalar,
      name: words(200),
      tags: z.array(z.object({ name: words(200), value: words(200) })).catch([]),
    })
    .nullable(),
});

const kumaStatus = { down: 0, up: 1 };

/** Null for a message that says nothing of a failure, such as that of a test button. */
export function readMessage(kind: AlertSourceKind, body: unknown, now: Date): AlertMessage | null {
  return kind === 'UPTIME_KUMA' ? readKuma(body, now.getTime()) : readAlertmanager(body, now.getTime());
}

/** Grafana's webhook is Alertmanager's with more fields. */
function readAlertmanager(body: unknown, now: number): AlertMessage | null {
  const message = shaped(alertmanagerBody, body, 'Alertmanager or Grafana');
  const isGrafanaTest = ({ alertname, instance }: Record<string, string>): boolean =>
    alertname === 'TestAlert' && instance === 'Grafana';
  if (message.alerts.every((alert) => isGrafanaTest(alert.labels))) return null;

  // Without this, all that a sender posts with no group would be one incident, and any recovery would end it.
  const namedGroup = { alertname: message.alerts[0]!.labels.alertname ?? '' };
  const isGrouped = Object.keys(message.groupLabels).length > 0;
  return {
    groupKey: digest(message.groupKey || (isGrouped ? message.groupLabels : namedGroup)),
    firing: message.status === 'firing',
    summary: message.commonAnnotations.summary,
    alerts: message.alerts.map((alert) => ({
      fingerprint: digest(alert.fingerprint || alert.labels),
      firing: (alert.status ?? message.status) === 'firing',
      startsAt: alert.startsAt ?? now,
      endsAt: alert.endsAt ?? alert.startsAt ?? now,
      name: tidy(alert.labels.alertname ?? '', TITLE_LENGTH) || 'Unnamed alert',
      summary: alert.annotations.summary,
      description: alert.annotations.description,
      labels: new Map(Object.entries(alert.labels)),
      url: alert.generatorURL,
      runbookUrl: alert.annotations.runbook_url,
    })),
  };
}

/** "Pending" is a failure that Kuma is still retrying and "maintenance" a pause, so neither is news. */
function readKuma(body: unknown, now: number): AlertMessage | null {
  const { heartbeat, monitor } = shaped(kumaBody, body, 'Uptime Kuma');
  if (!heartbeat || !monitor || !Object.values(kumaStatus).includes(heartbeat.status)) return null;

  const key = digest(monitor.id);
  const firing = heartbeat.status === kumaStatus.down;
  const at = heartbeat.time ?? now;
  const alert = {
    fingerprint: key,
    firing,
    startsAt: at,
    endsAt: at,
    isOnset: firing && heartbeat.important !== undefined && heartbeat.time !== undefined,
    name: `${monitor.name || 'A monitor'} is down`,
    summary: '',
    description: heartbeat.msg,
    labels: new Map(monitor.tags.map(({ name, value }) => [name, value])),
    subject: monitor.name,
  };
  return { groupKey: key, firing, summary: '', alerts: [alert] };
}

function shaped<Body>(schema: z.ZodType<Body>, body: unknown, sender: string): Body {
  const { data, error } = schema.safeParse(body);
  if (!error) return data;
  const place = error.issues[0]?.path.join('.') || 'the body';
  throw inputError(
    'INVALID',
    null,
    `This source takes the webhook of ${sender}, and ${place} does not fit it.`,
  );
}

function digest(identity: string | Record<string, string>): string {
  const text = typeof identity === 'string' ? identity : JSON.stringify(Object.entries(identity).sort());
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}
