import { describe, expect, it } from 'vitest';
import { testApi } from '../support/api.ts';

const ERRORS = 'userErrors { code field message }';
const COUNTS = '{ total pending sent failed skipped done }';
const PROGRESS = `subscription ($event: ID!) { deliveryProgress(event: $event) ${COUNTS} }`;

describe('the core that scripts rely on', () => {
  it('sets up a project, publishes an incident and follows it, under fixed names', async () => {
    const api = await testApi();
    const setUp = await api.gql(`mutation {
      projectCreate(input: { slug: "shop", name: "Shop" }) { project { id slug name } ${ERRORS} }
      componentCreate(input: { project: "shop", key: "api", name: "API" }) {
        component { id key name status } event { id } ${ERRORS}
      }
      componentSetStatus(input: { project: "shop", component: "api", status: UNDER_MAINTENANCE }) {
        component { status } event { type } ${ERRORS}
      }
      subscribersAdd(input: {
        project: "shop"
        subscribers: [{ email: "reader@example.com", name: "Reader", components: ["api"], minSeverity: MINOR }]
      }) { added existing ${ERRORS} }
      destinationCreate(input: { project: "shop", name: "Hook", webhook: { url: "http://127.0.0.1:9/hook" } }) {
        destination { id name } signingSecret ${ERRORS}
      }
      incidentOpen(input: {
        project: "shop", title: "Down", body: "Looking.", severity: CRITICAL, internal: false, idempotencyKey: "1"
        components: [{ component: "api", status: MAJOR_OUTAGE }]
      }) { incident { id title status severity } event { id } ${ERRORS} }
    }`);
    const event = setUp.incidentOpen.event.id;
    const later = await api.gql(
      `mutation ($destination: ID!, $incident: ID!, $event: ID!) {
        routeCreate(input: { project: "shop", name: "Bad", destinations: [$destination], severities: [CRITICAL] }) {
          route { id name } ${ERRORS}
        }
        incidentUpdate(input: { incident: $incident, body: "Fixed.", status: RESOLVED, severity: INFO, idempotencyKey: "2" }) {
          incident { status severity } ${ERRORS}
        }
        eventResendRemaining(input: { event: $event }) { event { id } ${ERRORS} }
      }`,
      {
        destination: setUp.destinationCreate.destination.id,
        incident: setUp.incidentOpen.incident.id,
        event,
      },
    );

    expect(Object.values({ ...setUp, ...later })).toMatchObject(Array(9).fill({ userErrors: [] }));
    expect(setUp.subscribersAdd).toMatchObject({ added: 1, existing: 0 });
    expect(later.incidentUpdate.incident).toEqual({ status: 'RESOLVED', severity: 'INFO' });

    // No worker runs, so nothing has been planned.
    const progress = { total: 0, pending: 0, sent: 0, failed: 0, skipped: 0, done: false };
    expect(await api.gql(`{ event(id: "${event}") { type progress ${COUNTS} } }`)).toEqual({
      event: { type: 'incident.opened', progress },
    });
    const updates = (await api.socket()).iterate({ query: PROGRESS, variables: { event } });
    expect((await updates.next()).value).toEqual({ data: { deliveryProgress: progress } });
  });

  it('keeps counts valid in the payload of a refused mutation', async () => {
    const api = await testApi();
    expect(
      await api.attempt('subscribersAdd', { project: 'nope', subscribers: [] }, 'added existing'),
    ).toMatchObject({
      added: 0,
      existing: 0,
      userErrors: [{ code: 'NOT_FOUND', field: ['project'] }],
    });
  });
});
