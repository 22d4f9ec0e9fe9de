import { belfryUrl, fetchPage, type Page } from './api.ts';
import { bellMenu } from './bell-menu.ts';
import { logo, paint } from './brand.ts';
import { type Child, fill, h, icon } from './dom.ts';
import type { Subject } from './form.ts';
import { fetchMirrored } from './mirror.ts';
import { pushForm } from './push-form.ts';
import { signUp } from './sign-up.ts';
import { statusBadge } from './status-badge.ts';
import { waysOnOffer } from './ways.ts';
import css from './widget.css?inline';
import { translationFor, type Words } from './words.ts';

const REFRESH_MS = 60_000;

// Unlike a <style>, a constructed sheet is allowed under any Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** The first half of a double click may have put another button there, such as "Turn off". */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button, a')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** `<belfry-subscribe project="SLUG">`. docs/widget.md lists its attributes. */
export class BelfrySubscribe extends HTMLElement {
  static observedAttributes = ['project', 'incident', 'lang', 'mirror', 'token'];

  readonly #bar = h('div', { class: 'bar', part: 'bar' });
  readonly #dialog = h('dialog', { part: 'dialog', 'aria-labelledby': 'title' });
  readonly #root = h('div', { class: 'root' }, this.#bar, this.#dialog);
  /** Undefined until the first answer, and null while the status is unknown. */
  #page: Page | null | undefined;
  #projectLanguage?: string;
  #drawn?: string;
  #timer?: number;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);
    // Typing here must not set off the site's keyboard shortcuts, which cannot see that a field has the focus.
    this.#dialog.addEventListener('keydown', (event) => event.stopPropagation());
    this.#root.addEventListener('click', ignoreSecondClick, { capture: true });
  }

  connectedCallback(): void {
    this.#timer = setInterval(this.#refreshIfSeen, REFRESH_MS);
    document.addEventListener('visibilitychange', this.#refreshIfSeen);
    void this.#refresh();
  }

  disconnectedCallback(): void {
    clearInterval(this.#timer);
    document.removeEventListener('visibilitychange', this.#refreshIfSeen);
  }

  attributeChangedCallback(name: string): void {
    if (name === 'project') this.#page = undefined;
    if (this.isConnected) void this.#refresh();
  }

  readonly #refreshIfSeen = (): void => {
    if (!document.hidden) void this.#refresh();
  };

  async #refresh(): Promise<void> {
    const project = this.getAttribute('project');
    void this.#draw();
    const mirror = this.getAttribute('mirror');
    const page =
      (await fetchPage(project ?? '', this.getAttribute('token') ?? '')) ??
      (mirror ? await fetchMirrored(mirror) : null);
    if (project !== this.getAttribute('project')) return;
    this.#page = page;
    this.#projectLanguage = page?.language ?? this.#projectLanguage;
    await this.#draw();
  }

  get #languageTag(): string {
    return this.lang || this.#projectLanguage || document.documentElement.lang;
  }

  async #draw(): Promise<void> {
    const tag = this.#languageTag;
    const { language, words } = await translationFor(tag);
    if (tag !== this.#languageTag) return;
    const page = this.#page;
    const project = this.getAttribute('project') ?? '';
    const incident = this.getAttribute('incident') || undefined;
    const isPushOnly = this.hasAttribute('push-only');
    // Drawing the same again would only take away the keyboard's focus, and what is ticked.
    const shown = page && isPushOnly ? [page.components, page.groups, page.pushKey] : page;
    const drawn = JSON.stringify([page === undefined, shown, incident, language]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#root.lang = language;
    if (page) paint(this.#root, page);

    const subject = page && { project, page, words, incident };
    if (subject && isPushOnly) return void this.#drawPushOnly(subject);
    const isOnOffer =
      !incident || page?.incidents.some(({ id, followable }) => id === incident && followable);
    fill(
      this.#bar,
      !(incident && isOnOffer) && statusBadge(page, words, language),
      subject &&
        isOnOffer && [
          waysOnOffer(subject).length > 0 &&
            h(
              'button',
              {
                class: !incident && 'primary',
                part: incident ? 'button' : 'button primary',
                'aria-haspopup': 'dialog',
                onclick: () =>
                  this.#open(words, incident ? words.follow : words.title, signUp(subject, language)),
              },
              incident ? words.follow : words.subscribe,
            ),
          page.pushKey && bellMenu(words, () => this.#ring(subject)),
        ],
    );
  }

  async #drawPushOnly(subject: Subject): Promise<void> {
    fill(this.#bar, await this.#pushForm(subject));
  }

  /** A browser takes a service worker only from the page's own origin, so without one a hosted window stands in. */
  async #ring(subject: Subject): Promise<void> {
    const { project, words, incident } = subject;
    if (this.hasAttribute('service-worker'))
      return this.#open(words, words.push, await this.#pushForm(subject));
    const query = new URLSearchParams({ lang: this.#root.lang, ...(incident && { incident }) });
    open(`${belfryUrl}status/${project}/push?${query}`, 'belfry-push', 'width=460,height=620');
  }

  #pushForm(subject: Subject): Promise<Child> {
    return pushForm(subject, this.getAttribute('service-worker') || '/belfry-sw.js').catch(() =>
      h('p', { role: 'alert', part: 'error' }, subject.words.errors.failed),
    );
  }

  #open(words: Words, title: string, content: Child): void {
    const close = {
      class: 'close',
      part: 'close',
      'aria-label': words.close,
      onclick: () => this.#dialog.close(),
    };
    fill(
      this.#dialog,
      this.#page && logo(this.getAttribute('project')!, this.#page, this.getAttribute('theme')),
      h('h2', { id: 'title', part: 'title' }, title),
      content,
      h('button', close, icon('close')),
    );
    this.#dialog.showModal();
  }
}
