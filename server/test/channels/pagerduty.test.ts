import { expect, test } from 'vitest';
import type { Message } from '../../src/channels/channel.ts';
import { pagerDuty } from '../../src/channels/pagerduty/pagerduty.ts';
import { pagerDutyStandIn } from '../support/stand-ins.ts';
import { incidentEvent, open, project, receive, sendStory } from './fixtures.ts';

const [opened, updated, acknowledged, resolved] = ['opened', 'updated', 'acknowledged', 'resolved'].map(
  (name) => incidentEvent(`incident.${name}`),
);
const escalated = incidentEvent('incident.updated', { severity: 'critical', severityRank: 1 });
const afterword = incidentEvent('incident.updated', { status: 'resolved' });

async function eventsFor(story: Message['event'][]) {
  const receiver = await receive(pagerDutyStandIn('routing-key'));
  await sendStory(open(pagerDuty, { routingKey: 'routing-key', eventsUrl: receiver.url() }), story);
  return receiver.requests.map(({ json }) => json);
}

test.each([
  ['follows the incident', [opened, updated, acknowledged, resolved], 'trigger acknowledge resolve'],
  ['does not page again for an update', [opened, updated, acknowledged, updated], 'trigger acknowledge'],
  ['triggers again on escalation', [opened, acknowledged, escalated], 'trigger acknowledge trigger'],
  [
    'stays resolved through later updates',
    [opened, resolved, afterword, updated],
    'trigger resolve resolve resolve',
  ],
  ['opens again with the incident', [opened, resolved, opened], 'trigger resolve trigger'],
  ['opens with the first that is heard of an open incident', [updated], 'trigger'],
  ['never opens for an incident that is over', [afterword], 'resolve'],
])('the alert %s', async (_name, story, actions) => {
  const events = await eventsFor(story);
  expect(events.map((event) => event.event_action).join(' ')).toBe(actions);
  expect(new Set(events.map((event) => event.dedup_key))).toEqual(new Set(['incident-7']));
});

test('severities map in rank order', async () => {
  const severities = ['critical', 'major', 'minor', 'info'] as const;
  const events = await eventsFor(
    severities.map((severity) => incidentEvent('incident.opened', { severity })),
  );
  expect(events.map(({ payload }) => payload.severity)).toEqual(['critical', 'error', 'warning', 'info']);
});

test('a test leaves no alert open', async () => {
  expect(await eventsFor([{ ...opened, type: 'test', data: { project } }])).toMatchObject([
    { event_action: 'trigger', dedup_key: 'delivery-0', payload: { severity: 'info' } },
    { event_action: 'resolve', dedup_key: 'delivery-0' },
  ]);
});

test('it takes incidents only', () => {
  expect(['incident.updated', 'component.changed'].map((type) => pagerDuty.accepts?.(type))).toEqual([
    true,
    false,
  ]);
});
