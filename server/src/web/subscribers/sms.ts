import type { FastifyReply } from 'fastify';
import { contactOfToken } from '../../audience/subscribers/contact.ts';
import { signUpSettings } from '../../audience/subscribers/sign-up-settings.ts';
import { confirmCode, requestCode } from '../../audience/subscribers/sms/sign-up.ts';
import { html } from '../../page/render/html.ts';
import { welcome } from './confirm.ts';
import { alert, hidden, inWords, mistakeIn, posted } from './fields.ts';
import { isSubmitted, type ProjectVisit, show, visitorOf } from './frame.ts';
import { choicesIn, formPath, showForm } from './request-forms.ts';

/** Asks for a number, and then for the code that was texted to it. */
export async function smsPage(visit: ProjectVisit): Promise<FastifyReply> {
  if (!isSubmitted(visit)) return showForm(visit, 'sms');
  const { services, project, reply } = visit;
  const { one, all } = posted(visit);

  if (all('code').length > 0) {
    const confirming = confirmCode(services, project, { phone: one('phone'), code: one('code') });
    const mistake = await mistakeIn(confirming);
    if (!mistake) return welcome(visit, await confirming, true);
    reply.code(400);
    return askForCode(visit, inWords(visit, mistake));
  }

  const visitor = {
    ...visitorOf(visit),
    contact: await contactOfToken(services, project, one('for')),
  };
  const mistake = await mistakeIn(
    requestCode(services, project, { ...choicesIn(visit), phone: one('phone') }, visitor),
  );
  if (!mistake) return askForCode(visit);
  reply.code(mistake.code === 'THROTTLED' ? 429 : 400);
  return showForm(visit, 'sms', mistake.code === 'NOT_ALLOWED' ? undefined : inWords(visit, mistake));
}

async function askForCode(visit: ProjectVisit, problem?: string): Promise<FastifyReply> {
  const { services, project, words } = visit;
  const { addressMinutes } = await signUpSettings(services.db, project.id);
  const content = html`${alert(problem)}
    <p>${words.forms.sms.sent}</p>
    <form method="post" action="${formPath(visit, 'sms')}">
      ${hidden('phone', posted(visit).one('phone'))}
      <label
        >${words.code} <input name="code" inputmode="numeric" autocomplete="one-time-code" required autofocus
      /></label>
      <button>${words.confirm}</button>
    </form>`;
  const help = html`<p class="muted">${words.noCode(addressMinutes)}</p>
    <p class="actions"><a href="${formPath(visit, 'sms')}">${words.newCode}</a></p>`;
  return show(visit, words.enterCode, content, help);
}
