import { belfryUrl, readerLocale, send } from './api.ts';
import { type Child, fill, h } from './dom.ts';
import {
  announce,
  chosenScope,
  form,
  option,
  primaryButton,
  scopeFields,
  type Subject,
  textField,
  throwMistake,
} from './form.ts';

/** The dialog's form for e-mail and, where the project allows it, for a webhook. */
export function signUp(subject: Subject): Child {
  const { project, page, words, incident } = subject;
  const offersWebhook = page.webhookEnabled && !incident;
  const link = (path: string, label: string): HTMLElement =>
    h('a', { href: `${belfryUrl}status/${project}/${path}`, target: '_blank' }, label);
  return [
    !page.emailEnabled && h('p', { part: 'message' }, words.off),
    (page.emailEnabled || offersWebhook) && signUpForm(subject, offersWebhook),
    h('p', { class: 'row links' }, link('unsubscribe', words.unsubscribe), link('my-data', words.myData)),
  ];
}

function signUpForm(subject: Subject, offersWebhook: boolean): HTMLFormElement {
  const { project, page, words } = subject;
  const email = { type: 'email', autocomplete: 'email', required: 'required' };
  const ways = {
    subscribe: [
      textField(words.email, 'email', { ...email, autofocus: 'autofocus' }),
      textField(words.name, 'name', { autocomplete: 'name', maxlength: '200' }),
    ],
    webhookSubscribe: [
      textField(words.url, 'url', { type: 'url', required: 'required' }),
      textField(words.contact, 'email', email),
    ],
  };
  let way: keyof typeof ways = page.emailEnabled ? 'subscribe' : 'webhookSubscribe';
  const addressFields = h('div', {}, ways[way]);

  function changeWay({ target }: Event): void {
    way = (target as HTMLInputElement).value as typeof way;
    fill(addressFields, ways[way]);
  }

  async function submit(values: FormData): Promise<void> {
    const typed = [...values].filter(([name]) => ['email', 'name', 'url', 'website'].includes(name));
    const input = {
      project,
      ...Object.fromEntries(typed),
      ...chosenScope(subject, values),
      ...readerLocale(),
    };
    const answer = await send(way, input);
    if (answer.userErrors[0]?.code === 'TAKEN') return announce(element, words.already);
    throwMistake(answer);
    const sent = way === 'subscribe' ? words.sent : words.sentForWebhook;
    const waits = words.waits
      .replace('{address}', String(answer.addressWaitMinutes))
      .replace('{network}', String(answer.networkWaitMinutes));
    announce(element, `${sent} ${waits}`);
  }

  const fields = [
    page.emailEnabled &&
      offersWebhook &&
      h(
        'fieldset',
        { class: 'row', onchange: changeWay },
        h('legend', {}, words.via),
        option('radio', words.byEmail, 'way', 'subscribe', true),
        option('radio', words.byWebhook, 'way', 'webhookSubscribe', false),
      ),
    addressFields,
    // A honeypot, which only a program fills in.
    h('input', { name: 'website', hidden: true, autocomplete: 'off' }),
    scopeFields(subject),
  ];
  const element = form(words, submit, fields, primaryButton(words.subscribe));
  return element;
}
