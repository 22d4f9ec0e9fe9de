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
import { type Way, waysOnOffer } from './ways.ts';

/** The dialog's form, with each way of being told that the project allows. */
export function signUp(subject: Subject, language: string): Child {
  const { project, page, words } = subject;
  const link = (path: string, label: string): HTMLElement =>
    h('a', { href: `${belfryUrl}status/${project}/${path}`, target: '_blank' }, label);
  return [
    !page.emailEnabled && h('p', { part: 'message' }, words.off),
    signUpForm(subject, language),
    h('p', { class: 'row links' }, link('unsubscribe', words.unsubscribe), link('my-data', words.myData)),
  ];
}

function addressFields({ page, words }: Subject, language: string): Record<Way['mutation'], Child> {
  const email = { type: 'email', autocomplete: 'email', required: 'required' };
  const regions = new Intl.DisplayNames(language, { type: 'region' });
  const countries = page.smsCountries.map((code) => regions.of(code)).join(', ');
  const endpoint = [
    textField(words.url, 'url', { type: 'url', autocomplete: 'off', required: 'required' }),
    textField(words.contact, 'email', email),
  ];
  return {
    subscribe: [
      textField(words.email, 'email', { ...email, autofocus: 'autofocus' }),
      textField(words.name, 'name', { autocomplete: 'name', maxlength: '200' }),
    ],
    smsSubscribe: [
      textField(words.phone, 'phone', {
        type: 'tel',
        autocomplete: 'tel',
        required: 'required',
        'aria-describedby': 'problem hint',
      }),
      h('p', { id: 'hint', class: 'hint' }, words.phoneHint.replace('{countries}', countries)),
    ],
    chatSubscribe: endpoint,
    webhookSubscribe: endpoint,
  };
}

function signUpForm(subject: Subject, language: string): HTMLFormElement {
  const { project, words } = subject;
  const ways = waysOnOffer(subject);
  const fieldsFor = addressFields(subject, language);
  let way = ways[0]!;
  const address = h('div', {}, fieldsFor[way.mutation]);

  function changeWay({ target }: Event): void {
    way = ways.find(({ label }) => label === (target as HTMLInputElement).value)!;
    fill(address, fieldsFor[way.mutation]);
  }

  async function submit(values: FormData): Promise<void> {
    const { mutation, service } = way;
    const typed = [...values].filter(([name]) => ['email', 'name', 'phone', 'url', 'website'].includes(name));
    const input = {
      project,
      service,
      ...Object.fromEntries(typed),
      ...chosenScope(subject, values),
      ...readerLocale(),
    };
    const answer = await send(mutation, input);
    if (answer.userErrors[0]?.code === 'TAKEN') return announce(element, words.already);
    throwMistake(answer);
    const withWaits = (text: string): string =>
      text
        .replace('{address}', String(answer.addressWaitMinutes))
        .replace('{network}', String(answer.networkWaitMinutes));
    if (mutation === 'smsSubscribe')
      return askForCode(element, subject, values.get('phone'), withWaits(words.codeSent));
    announce(
      element,
      `${mutation === 'subscribe' ? words.sent : words.sentForWebhook} ${withWaits(words.waits)}`,
    );
  }

  const fields = [
    ways.length > 1 &&
      h(
        'fieldset',
        { class: 'ways', onchange: changeWay },
        h('legend', {}, words.via),
        ways.map((one) => option('radio', one.label, 'way', one.label, one === way)),
      ),
    address,
    // A honeypot, which only a program fills in.
    h('input', { name: 'website', hidden: true, autocomplete: 'off' }),
    scopeFields(subject),
  ];
  const element = form(words, submit, fields, primaryButton(words.subscribe));
  return element;
}

function askForCode(inPlaceOf: Element, { project, words }: Subject, phone: unknown, lead: string): void {
  async function submit(values: FormData): Promise<void> {
    const answer = await send('smsConfirm', { project, phone, code: values.get('code') }, 'preferencesUrl');
    throwMistake(answer);
    announce(
      element,
      `${words.subscribed} `,
      h('a', { href: answer.preferencesUrl!, target: '_blank' }, words.preferences),
    );
  }

  const code = textField(words.code, 'code', {
    inputmode: 'numeric',
    autocomplete: 'one-time-code',
    'aria-describedby': 'problem hint',
  });
  const element = form(
    words,
    submit,
    [h('p', { id: 'hint', part: 'message' }, lead), code],
    primaryButton(words.confirm),
  );
  inPlaceOf.replaceWith(element);
  code.querySelector('input')!.focus();
}
