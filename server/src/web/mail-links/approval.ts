import type { FastifyInstance, FastifyReply } from 'fastify';
import {
  answer,
  type Ballot,
  ballotOfToken,
  COMMENT_LENGTH,
  type Refusal,
} from '../../audience/approvals/answer.ts';
import { projectView } from '../../events/project-view.ts';
import type { MaintenanceView } from '../../events/views.ts';
import { withImagesAsWords } from '../../messages/images.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { formatTime } from '../../messages/time.ts';
import { html, type Html } from '../../page/render/html.ts';
import { markdown } from '../../page/render/markdown.ts';
import type { Services } from '../../platform/services.ts';
import { alert, hidden, posted } from '../subscribers/fields.ts';
import {
  facts,
  isSubmitted,
  type ProjectVisit,
  say,
  sayInvalidLink,
  show,
  visitOf,
} from '../subscribers/frame.ts';

/** The link with which a customer's contact approves maintenance, or objects. Opening it only asks. */
export function approvalRoutes(app: FastifyInstance, services: Services): void {
  app.route<{ Params: { token: string } }>({
    method: ['GET', 'POST'],
    url: '/hooks/approval/:token',
    async handler(request, reply) {
      const { token } = request.params;
      const ballot = await ballotOfToken(services, token);
      if (!ballot) return sayInvalidLink(visitOf({ services, request, reply }, null));
      const { project } = ballot.request.maintenance;
      const visit = visitOf({ services, request, reply }, project, ballot.reader?.language);
      if (!isSubmitted(visit)) return showBallot(visit, ballot, null);

      const { one } = posted(visit);
      const given = { verdict: one('verdict'), comment: one('comment'), round: one('round') };
      const refusal = await answer(services, project.id, token, given);
      const latest = await ballotOfToken(services, token);
      return latest ? showBallot(visit, latest, refusal) : sayInvalidLink(visit);
    },
  });
}

function showBallot(visit: ProjectVisit, ballot: Ballot, refusal: Refusal | null): Promise<FastifyReply> {
  const { contact, request, standing, question } = ballot;
  const { approvalPage: words } = nearestLanguage(visit.language);
  if (!question) return say(visit, words.closed, words.reasons.WITHDRAWN);
  if (standing === 'OFF' || standing === 'WITHDRAWN')
    return say(visit, words.closed, words.reasons[standing]);

  const verdict = contact.answeredRound === request.round ? contact.verdict : null;
  const answered = verdict && html`<p role="status"><strong>${words.answered[verdict]}</strong></p>`;
  const details = describe(visit, question, ballot.reader?.timeZone);
  if (standing === 'STARTED')
    return show(
      visit,
      question.title,
      html`<p class="warn">${words.started}</p>
        ${answered} ${details}`,
    );

  if (refusal) visit.reply.code(400);
  const comment = refusal ? posted(visit).one('comment') : verdict && contact.comment;
  return show(
    visit,
    question.title,
    html`${alert(refusal ? `${words.notSaved} ${words.refusals[refusal]}` : false)} ${answered}
      ${contact.verdict && !verdict && html`<p class="warn">${words.outdated}</p>`}
      <p>${words.asks(visit.project.name, request.group.name)} ${words.mayChange}</p>
      ${details}
      <form method="post">
        ${hidden('round', String(request.round))}
        <label
          >${words.comment}
          <textarea name="comment" rows="4" maxlength="${COMMENT_LENGTH}">${comment}</textarea>
        </label>
        <div class="actions">
          <button name="verdict" value="APPROVED">${words.approve}</button>
          <button name="verdict" value="OBJECTED" class="secondary">${words.object}</button>
        </div>
      </form>`,
  );
}

function describe(
  { services, project, language }: ProjectVisit,
  question: MaintenanceView,
  timeZone?: string | null,
): Html {
  const { words } = nearestLanguage(language);
  // The page's images may need a sign-in, which this link does not.
  const view = { project: projectView(services.settings, project), maintenance: question };
  const { title, startsAt, endsAt, components, impact, update } = withImagesAsWords(
    view,
    words.image,
  ).maintenance!;
  const time = (iso: string): string => formatTime(iso, timeZone ?? project.timeZone, words.locale);
  const prose = (text: string): Html => markdown(text, { root: '', heading: 2, tableLabel: title });
  return html`${prose(update.body)}
  ${facts([
    [words.start, time(startsAt)],
    [words.end, time(endsAt)],
    [words.affected, components.map(({ name }) => name).join(', ')],
  ])}
  ${
    impact &&
    html`<dl>
      <dt>${words.expectedImpact}</dt>
      <dd>${prose(impact)}</dd>
    </dl>`
  }`;
}
