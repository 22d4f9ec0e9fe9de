const at = (minute: number) =>
  new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString().replace('Z', '123456Z');

/** An alert as Alertmanager sends it, which began at the given minute. */
export function firing(pod: string, minute = 0, labels: object = {}, annotations: object = {}) {
  return {
    status: 'firing',
    labels: { alertname: 'PodDown', pod, ...labels },
    annotations,
    startsAt: at(minute),
    endsAt: '0001-01-01T00:00:00Z',
    generatorURL: 'https://prometheus.example.com/graph?g0.expr=up',
    fingerprint: pod,
  };
}

export function resolved(pod: string, minute = 0) {
  return { ...firing(pod, minute), status: 'resolved', endsAt: at(minute + 1) };
}

export function message(alerts: { status: string }[], rest: object = {}) {
  return {
    version: '4',
    groupKey: '{}:{alertname="PodDown"}',
    truncatedAlerts: 0,
    status: alerts.some(({ status }) => status === 'firing') ? 'firing' : 'resolved',
    receiver: 'belfry',
    groupLabels: { alertname: 'PodDown' },
    commonLabels: {},
    commonAnnotations: {},
    notification_reason: 'an unknown key',
    alerts,
    ...rest,
  };
}
