import type { FastifyInstance, FastifyReply } from 'fastify';
import { storedAuthor } from '../../access/author.ts';
import { type Summons, summonsOf } from '../../audience/answers/summons.ts';
import { preferencesOf } from '../../audience/inbox/preferences.ts';
import { severityView } from '../../events/views.ts';
import { createContext } from '../../graphql/context.ts';
import { perform } from '../../graphql/perform.ts';
import { severityIn } from '../../messages/families/incident.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { formatTime } from '../../messages/time.ts';
import { facts } from '../../page/render/facts.ts';
import { html } from '../../page/render/html.ts';
import { InputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import { sendPage } from '../page.ts';

/** The link in a member's own message. Opening it only asks, since mail scanners open every link. */
export function acknowledgeRoutes(app: FastifyInstance, services: Services): void {
  app.route<{ Params: { token: string } }>({
    method: ['GET', 'POST'],
    url: '/hooks/ack/:token',
    async handler({ method, params: { token } }, reply) {
      let summons = await summonsOf(services, token);
      if (summons && method === 'POST') {
        await acknowledge(services, summons);
        summons = await summonsOf(services, token);
      }
      return summons ? sendState(services, reply, summons) : sendInvalid(services, reply);
    },
  });
}

async function acknowledge(services: Services, { actor, incident }: Summons): Promise<void> {
  if (incident.acknowledgedAt) return;
  try {
    await perform(createContext(services, actor, null), 'incidentAcknowledge', { incident: incident.id });
  } catch (error) {
    // It is resolved or retracted, which the page then says.
    if (!(error instanceof InputError)) throw error;
  }
}

async function sendState(services: Services, reply: FastifyReply, summons: Summons): Promise<FastifyReply> {
  const { incident, actor } = summons;
  const { project, id, number, title, severity, startedAt, acknowledgedAt, resolvedAt } = incident;
  const { language, words, acknowledgePage } = nearestLanguage(project.language);
  const { timeZone } = await preferencesOf(services.db, actor.member.id);
  const time = (at: Date | null): string | null => at && formatTime(at.toISOString(), timeZone, words.locale);
  const outcome = outcomeOf(summons);
  const heading = outcome ?? acknowledgePage.asks;

  const body = html`<div class="card">
      <h1>${heading}</h1>
      <p><strong>${project.name} #${number}: ${title}</strong></p>
      ${(resolvedAt ?? incident.retractedAt) && html`<p>${acknowledgePage.nothingToDo}</p>`}
      ${
        !outcome &&
        html`<form method="post">
          <p>${acknowledgePage.means(actor.member.name)}</p>
          <button class="large">${words.acknowledge}</button>
        </form>`
      }
    </div>
    ${facts([
      [words.severity, severityIn(words, severityView(severity, project.notation).severityLabel)],
      [words.started, time(startedAt)],
      [words.acknowledged, time(acknowledgedAt)],
      [words.ended, time(resolvedAt)],
    ])}
    <a class="button secondary large" href="${consoleUrl(services.settings, project, `/incidents/${id}`)}"
      >${words.openConsole}</a
    >`;
  return sendPage(reply, { title: heading, body, language });
}

/** Null while the incident waits for someone. */
function outcomeOf({ incident, actor }: Summons): string | null {
  const { words, acknowledgePage } = nearestLanguage(incident.project.language);
  if (incident.retractedAt) return acknowledgePage.retracted;
  if (incident.resolvedAt) return acknowledgePage.resolved;
  if (!incident.acknowledgedAt) return null;
  if (incident.acknowledgedById === actor.member.id) return acknowledgePage.yours;
  const name = storedAuthor(incident.acknowledger)?.actorName;
  return name ? acknowledgePage.taken(name) : words.acknowledged;
}

function sendInvalid({ settings }: Services, reply: FastifyReply): FastifyReply {
  const title = 'This link is not valid';
  const body = html`<div class="card">
    <h1>${title}</h1>
    <p>It was cut short, or you are no longer a responder in this project. Nothing was acknowledged.</p>
    <a class="button large" href="${settings.publicUrl}/admin/">Open the console</a>
  </div>`;
  return sendPage(reply.code(404), { title, body });
}
