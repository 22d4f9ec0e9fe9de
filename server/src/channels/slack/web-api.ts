import { z } from 'zod';
import type { HttpClient, HttpRequest } from '../../platform/http/client.ts';
import { basicAuthorization, formRequest, replyFields, urlBelow } from '../http-exchange.ts';
import { replyDetail } from '../reply-detail.ts';

export const SLACK_API_URL = 'https://slack.com/api';
const SCOPES = ['chat:write', 'chat:write.public', 'channels:read', 'groups:read'];

/** Slack said no. The message is its answer, without secrets. */
export class SlackError extends Error {}

export interface SlackAccess {
  token: string;
  apiUrl: string;
}

export interface SlackChannel {
  id: string;
  name: string;
  isPrivate: boolean;
}

export interface ChannelPage {
  channels: SlackChannel[];
  nextCursor: string | null;
}

export interface SlackApp {
  clientId: string;
  clientSecret: string;
  redirectUri: string;
  apiUrl?: string;
}

/** Where to send an admin to install the app. Slack sends them back with `state` and a code. */
export function installUrl({ clientId, redirectUri }: SlackApp, state: string): string {
  const query = { client_id: clientId, scope: SCOPES.join(','), redirect_uri: redirectUri, state };
  return `https://slack.com/oauth/v2/authorize?${new URLSearchParams(query).toString()}`;
}

const installation = z.object({
  access_token: z.string(),
  team: z.object({ id: z.string(), name: z.string() }),
});

export async function exchangeCode(
  http: HttpClient,
  { clientId, clientSecret, redirectUri, apiUrl = SLACK_API_URL }: SlackApp,
  code: string,
): Promise<{ token: string; team: { id: string; name: string } }> {
  const request = formRequest(
    urlBelow(apiUrl, '/oauth.v2.access'),
    { code, redirect_uri: redirectUri },
    basicAuthorization(clientId, clientSecret),
  );
  const { access_token: token, team } = await call(http, request, installation, [clientSecret, code]);
  return { token, team };
}

/** The name of the workspace that a token belongs to. */
export async function workspaceOf(http: HttpClient, { token, apiUrl }: SlackAccess): Promise<string> {
  const request = formRequest(urlBelow(apiUrl, '/auth.test'), {}, `Bearer ${token}`);
  return (await call(http, request, z.object({ team: z.string() }), [token])).team;
}

const channelPage = z.object({
  channels: z.array(z.object({ id: z.string(), name: z.string(), is_private: z.boolean().default(false) })),
  response_metadata: z.object({ next_cursor: z.string().optional() }).optional(),
});

/** One page of the channels that the bot can see. Only a null `nextCursor` ends the list: a page may be short. */
export async function listChannels(
  http: HttpClient,
  { token, apiUrl = SLACK_API_URL }: { token: string; apiUrl?: string },
  cursor: string | null = null,
): Promise<ChannelPage> {
  const query = { types: 'public_channel,private_channel', exclude_archived: 'true', limit: '999' };
  const request = formRequest(
    urlBelow(apiUrl, '/conversations.list'),
    cursor ? { ...query, cursor } : query,
    `Bearer ${token}`,
  );
  const page = await call(http, { ...request, maxReplyBytes: 8_000_000 }, channelPage, [token]);
  return {
    channels: page.channels.map(({ id, name, is_private: isPrivate }) => ({ id, name, isPrivate })),
    nextCursor: page.response_metadata?.next_cursor || null,
  };
}

async function call<Answer>(
  http: HttpClient,
  request: HttpRequest,
  shape: z.ZodType<Answer>,
  secrets: string[],
): Promise<Answer> {
  const reply = await http.request(request);
  const fields = replyFields(reply);
  if (fields.ok !== true) throw new SlackError(replyDetail(reply, request, secrets));
  const answer = shape.safeParse(fields);
  if (!answer.success) throw new SlackError('The answer lacks fields that Slack always sends.');
  return answer.data;
}
