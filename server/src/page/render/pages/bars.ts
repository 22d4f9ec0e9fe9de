import { lowerCase } from '../../../status/views.ts';
import type { FrontContent, TroubledDay } from '../../content/types.ts';
import { Html, html } from '../html.ts';
import type { Reader } from '../reader.ts';

/** How many troubled days of a page can be opened. The oldest beyond that only show their colour. */
const MOST_THAT_OPEN = 1500;

const [CALM, ABSENT] = [new Html('<i></i>'), new Html('<i class="absent"></i>')];

/** A stripe for each day. A troubled one is a `<details>`, so it opens by keyboard and without JavaScript. */
export class Bars {
  readonly #lastClosedDay: number;

  constructor(
    private readonly reader: Reader,
    private readonly front: FrontContent,
  ) {
    const days = front.components.flatMap(({ id }) => front.recent[id]?.troubled.map(({ day }) => day) ?? []);
    const firstLeftOut = days.sort((one, other) => other - one)[MOST_THAT_OPEN] ?? -1;
    this.#lastClosedDay = Math.min(firstLeftOut, front.days.length - 2);
  }

  /** For a place that is itself a button. */
  plain(id: string): Html[] {
    return this.#stripes(id, stripe);
  }

  thatOpen(id: string): Html[] {
    return this.#stripes(id, (day) => (day.day > this.#lastClosedDay ? this.#opening(day) : stripe(day)));
  }

  #stripes(id: string, troubledStripe: (day: TroubledDay) => Html): Html[] {
    const { absent = [], troubled = [] } = this.front.recent[id] ?? {};
    const stripes = this.front.days.map(() => CALM);
    for (const day of absent) stripes[day] = ABSENT;
    for (const day of troubled) stripes[day.day] = troubledStripe(day);
    return stripes;
  }

  #opening({ day, status, downSeconds, causes }: TroubledDay): Html {
    const { reader, front } = this;
    const name = lowerCase(status);
    const [date, state] = [reader.date(front.days[day]!, 'day'), reader.words.componentStatuses[name]];
    const links = causes.map((id) => {
      const title = front.causes[id];
      return title && html`<a href="${reader.link(`incidents/${id}`)}">${title}</a>`;
    });
    return html`<details class="day ${name}" name="day">
      <summary title="${date}: ${state}" aria-label="${date}: ${state}"></summary>
      <div style="--at:${(day / (front.days.length - 1)).toFixed(2)}">
        <strong>${date}</strong>
        <span class="state">${state}</span>
        ${downSeconds > 0 && html`<span class="muted">${reader.pageWords.downFor(reader.duration(downSeconds))}</span>`}
        ${links}
      </div>
    </details>`;
  }
}

function stripe({ status }: TroubledDay): Html {
  return html`<i class="${lowerCase(status)}"></i>`;
}
