import { contactBehind } from '../../audience/subscribers/contact.ts';
import { isByEmail } from '../../audience/subscribers/email/kind.ts';
import { subscriberKindOf } from '../../audience/subscribers/kinds.ts';
import type { LinkedSubscriber } from '../../audience/subscribers/links.ts';
import { signUpForms, signUpOffers } from '../../audience/subscribers/sign-up-settings.ts';
import { html, type Html } from '../../page/render/html.ts';
import type { ProjectVisit, Visit } from './frame.ts';
import { formPath } from './request-forms.ts';

/** What one preferences link leads to. */
export interface Reach {
  token: string;
  /** The subscription that the link was made for. */
  own: LinkedSubscriber;
  all: LinkedSubscriber[];
}

export function kindName({ words }: Visit, recipient: { channel: string }): string {
  return isByEmail(recipient) ? words.byEmail : subscriberKindOf(recipient).channel.label;
}

/** Mail gets forwarded with its links, so another subscription's address is shown only in part. */
export function shownAddress({ own }: Reach, { id, recipient }: LinkedSubscriber): string {
  const address = recipient.address ?? '';
  return id === own.id ? address : (subscriberKindOf(recipient).abridged?.(address) ?? address);
}

/** Lists all that the contact has, and offers what they could add. */
export async function overview(
  visit: ProjectVisit,
  reach: Reach,
  shown: LinkedSubscriber,
): Promise<Html | null> {
  const { services, project, words } = visit;
  const { token, own, all } = reach;
  if (!contactBehind(services, own)) return null;
  const offers = await signUpOffers(services, project);
  const hasMail = all.some(({ recipient }) => isByEmail(recipient));
  const additions = signUpForms.filter((form) => offers[form] && !(form === 'subscribe' && hasMail));
  if (all.length < 2 && additions.length === 0) return null;

  const rows = all.map((one) => {
    const trouble = one.recipient.suppression ? words.stopped : one.warnedAt && words.failingBriefly;
    return html`<li>
      <span>
        <strong>${kindName(visit, one.recipient)}</strong>
        <span class="muted">${shownAddress(reach, one)}</span>
        ${trouble && html`<span class="warn">${trouble}</span>`}
      </span>
      ${
        one.id === shown.id
          ? html`<span class="muted">${words.shownBelow}</span>`
          : html`<a href="${token}${one.id !== own.id && `?of=${one.id}`}">${words.change}</a>`
      }
    </li>`;
  });
  const links = additions.map(
    (form) =>
      html`<a href="${formPath(visit, form, form === 'sms' ? { for: token } : {})}"
        >${words.forms[form].link}</a
      >`,
  );
  return html`<nav aria-label="${words.yourSubscriptions}">
      <ul class="rows">
        ${rows}
      </ul>
      <p class="actions">${links}</p>
    </nav>
    <h2>${kindName(visit, shown.recipient)}</h2>`;
}
