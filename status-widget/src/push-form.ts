import { type Child, fill, h } from './dom.ts';
import { chosenScope, form, primaryButton, scopeFields, type Subject } from './form.ts';
import { BrowserPush, canPush } from './push.ts';

/** The dialog's form for turning this browser's notifications on and off. */
export async function pushForm(subject: Subject, workerUrl: string): Promise<Child> {
  const { words, incident } = subject;
  if (!canPush) return h('p', { part: 'message' }, words.unsupported);

  const push = new BrowserPush(subject, workerUrl);
  const container = h('div');
  const state = h('p', { role: 'status', tabindex: '-1', part: 'message' });

  async function submit(values: FormData): Promise<void> {
    await (values.has('off') ? push.turnOff() : push.turnOn(chosenScope(subject, values)));
    await show();
    state.focus();
  }

  async function show(): Promise<void> {
    const choices = (await push.choices()) ?? undefined;
    const isFollowing = incident && choices?.incidents.includes(incident);
    const widenLabel = choices && !choices.onlyIncidents ? words.save : words.turnOn;
    state.textContent = choices ? words.pushOn : words.pushOff;
    const actions = [
      !isFollowing && primaryButton(incident ? words.follow : widenLabel),
      choices && h('button', { name: 'off', part: 'button' }, words.turnOff),
    ];
    fill(container, state, form(words, submit, scopeFields(subject, choices), actions));
  }

  await show();
  return container;
}
