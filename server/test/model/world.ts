import { expect, onTestFinished } from 'vitest';
import { HttpReceiver } from '../support/http-receiver.ts';
import { modelEnv, modelStandIn } from '../support/model.ts';
import { project, testWorld } from '../support/world.ts';

export const ANSWER = 'Payments time out since the deployment.';

export async function startModel(responder = modelStandIn(ANSWER)) {
  const model = await HttpReceiver.start(responder);
  onTestFinished(() => model.close());
  return model;
}

export async function modelWorld(options: { worker?: boolean } = {}) {
  const model = await startModel();
  const world = await testWorld({ ...options, env: modelEnv(model.url('/v1')) });
  return {
    ...world,
    model,
    summaryOf: async (id: string) =>
      (await world.gql(`{ project(slug: "${project}") { incident(id: "${id}") { modelSummary { text } } } }`))
        .project.incident.modelSummary?.text,
    /** Waits for the one event that tells of an incident's summary. */
    async summarized(threadId: string) {
      const find = () =>
        world.services.db.event.findFirst({ where: { threadId, type: 'incident.summarized' } });
      await expect.poll(find).not.toBeNull();
      return (await find())!.id;
    },
    modelWarning: async () => (await world.warnings()).find(({ code }) => code === 'MODEL_FAILING')?.message,
  };
}
