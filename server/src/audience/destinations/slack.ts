import { z } from 'zod';
import { targetUrl } from '../../channels/settings.ts';
import { slackBot } from '../../channels/slack/bot.ts';
import {
  type ChannelPage,
  exchangeCode,
  installUrl,
  listChannels,
  SLACK_API_URL,
  type SlackAccess,
  type SlackApp,
  type SlackChannel,
  SlackError,
  workspaceOf,
} from '../../channels/slack/web-api.ts';
import type { Project } from '../../generated/prisma/client.ts';
import { providerSettings, saveProvider } from '../../ledger/providers.ts';
import { HttpError } from '../../platform/http/error.ts';
import { inputError, line, parseInput, required } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';

export const SLACK_CALLBACK_PATH = '/slack/callback';
const INSTALL_MS = 15 * MINUTE_MS;
/** Slack allows about as many such calls a minute. Each page holds up to 999 channels. */
const MAX_CHANNEL_PAGES = 20;

/** A project's one bot token, which all its Slack destinations share. */
export interface SlackConnection extends SlackAccess {
  workspace: string;
}

export function slackConnection(services: Services, projectId: string): Promise<SlackConnection | null> {
  return providerSettings<SlackConnection>(services, projectId, slackBot.kind);
}

export async function connectWithToken(services: Services, project: Project, input: unknown): Promise<void> {
  const given = parseInput(z.object({ token: required(line(500)), apiUrl: targetUrl.nullish() }), input);
  const access = { token: given.token, apiUrl: given.apiUrl ?? SLACK_API_URL };
  const refusal = services.http.team.refusal(access.apiUrl);
  if (refusal) throw inputError('NOT_ALLOWED', ['apiUrl'], refusal);
  const workspace = await askSlack(['token'], workspaceOf(services.http.team, access));
  await connect(services, project.id, { ...access, workspace });
}

export function disconnectSlack(services: Services, project: Project): Promise<void> {
  return saveProvider(services, project.id, slackBot.kind, null);
}

/** Where to send an admin. The state in the URL is good for a while, and in their session alone. */
export function startInstall(services: Services, project: Project, sessionToken: string | undefined): string {
  if (!sessionToken) throw inputError('NOT_ALLOWED', null, 'Install from the console, or paste a bot token.');
  const expiresAt = services.clock.now().getTime() + INSTALL_MS;
  const state = services.vault.sign(purposeFor(sessionToken), `${project.id}_${expiresAt}`);
  return installUrl(slackApp(services), state);
}

/** The id of the project that this session began an install for, or null. */
export function projectIdOfState(
  { vault, clock }: Services,
  state: string,
  sessionToken: string,
): string | null {
  const [projectId, expiresAt] = vault.verify(purposeFor(sessionToken), state)?.split('_') ?? [];
  return projectId && Number(expiresAt) > clock.now().getTime() ? projectId : null;
}

export async function finishInstall(services: Services, project: Project, code: string): Promise<void> {
  const app = slackApp(services);
  const { token, team } = await askSlack(null, exchangeCode(services.http.team, app, code));
  await connect(services, project.id, { token, apiUrl: app.apiUrl ?? SLACK_API_URL, workspace: team.name });
}

/** The channels that the bot can see, by name. */
export async function slackChannels({ http }: Services, access: SlackAccess): Promise<SlackChannel[]> {
  const channels: SlackChannel[] = [];
  let cursor: string | null = null;
  for (let count = 0; count < MAX_CHANNEL_PAGES; count++) {
    const page: ChannelPage = await askSlack(null, listChannels(http.team, access, cursor));
    channels.push(...page.channels);
    if (!page.nextCursor) break;
    cursor = page.nextCursor;
  }
  return channels.sort((one, other) => one.name.localeCompare(other.name));
}

/** Destinations that a revoked token had marked as gone get another chance. */
async function connect(services: Services, projectId: string, connection: SlackConnection): Promise<void> {
  await saveProvider(services, projectId, slackBot.kind, connection);
  await services.db.recipient.updateMany({
    where: { destination: { projectId, channel: slackBot.kind } },
    data: { suppression: null, suppressedAt: null },
  });
}

function slackApp({ settings }: Services): SlackApp {
  if (settings.slackApp)
    return { ...settings.slackApp, redirectUri: settings.publicUrl + SLACK_CALLBACK_PATH };
  throw inputError(
    'NOT_ALLOWED',
    null,
    'Set BELFRY_SLACK_CLIENT_ID and BELFRY_SLACK_CLIENT_SECRET, or paste a bot token.',
  );
}

function purposeFor(sessionToken: string): string {
  return `slack install ${sessionToken}`;
}

async function askSlack<Answer>(field: string[] | null, call: Promise<Answer>): Promise<Answer> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof SlackError) throw inputError('INVALID', field, `Slack refused: ${error.message}`);
    if (error instanceof HttpError)
      throw inputError('INVALID', null, `Slack did not answer. ${error.message}`);
    throw error;
  }
}
