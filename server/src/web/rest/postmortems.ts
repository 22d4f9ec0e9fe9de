import { z } from 'zod';
import type { Incident } from '../../generated/prisma/client.ts';
import { perform } from '../../graphql/perform.ts';
import { Refusal } from '../refusal.ts';
import { type Call, type Endpoints, found, parameters } from './call.ts';
import { flag } from './fields.ts';
import { threadInPath } from './thread-reading.ts';

export const postmortemEndpoints: Endpoints = {
  'GET /incidents/:id/postmortem': shapeOf,

  async 'PUT /incidents/:id/postmortem'(call) {
    const { id } = await incidentInPath(call);
    const { body_draft: body } = parameters(
      call,
      z.object({ body_draft: z.string().trim().min(1) }),
      'postmortem',
    );
    await perform(call, 'incidentSavePostmortemDraft', { incident: id, body });
    return shapeOf(call);
  },

  async 'PUT /incidents/:id/postmortem/publish'(call) {
    const { id, draft } = await incidentInPath(call);
    const { notify_subscribers: notify = false } = parameters(
      call,
      z.object({ notify_subscribers: flag }),
      'postmortem',
    );
    await perform(call, 'incidentPublishPostmortem', {
      incident: id,
      body: found(draft, 'postmortem'),
      notify,
    });
    return { ...(await shapeOf(call)), notify_subscribers: notify };
  },

  async 'DELETE /incidents/:id/postmortem'(call) {
    const { id, draft, postmortem } = await incidentInPath(call);
    found(draft, 'postmortem');
    if (postmortem) throw new Refusal(422, 'A published postmortem can be replaced, but not deleted.');
    await perform(call, 'incidentSavePostmortemDraft', { incident: id, body: '' });
    return undefined;
  },
};

/** On Statuspage, the published text stays as the draft. */
async function incidentInPath(call: Call): Promise<Incident & { draft: string | null }> {
  const thread = await threadInPath(call);
  if (thread.kind === 'maintenance') throw new Refusal(404, 'Maintenance has no postmortem.');
  const saved = await call.services.db.postmortemDraft.findUnique({ where: { incidentId: thread.id } });
  return { ...thread, draft: saved?.body ?? thread.postmortem };
}

async function shapeOf(call: Call): Promise<object> {
  const { draft, postmortem, postmortemAt } = await incidentInPath(call);
  return {
    body: postmortem,
    body_draft: found(draft, 'postmortem'),
    body_updated_at: postmortemAt,
    published_at: postmortemAt,
    body_draft_updated_at: null,
    created_at: postmortemAt,
    updated_at: postmortemAt,
    preview_key: null,
    notify_subscribers: null,
    notify_twitter: false,
    custom_tweet: null,
  };
}
