// A project's history as plain arrays, with one status for each minute. It shares no code with the real count.

export const MINUTES = 4260;
const DOWN = ['PARTIAL_OUTAGE', 'MAJOR_OUTAGE'];

export class MinuteIncident {
  id = '';
  internal = false;
  retracted = false;
  end: number | null = null;
  /** Each update's id and minute, oldest first. */
  updates: { id: string; at: number; resolves: boolean }[] = [];
  /** By component. An open incident's last status fills the rest. */
  statuses = new Map<string, (string | null)[]>();

  /** By component, the minutes that `statuses` speaks of. They reach past the start and end once those have cut it short. */
  private known = new Map<string, { from: number; to: number }>();

  constructor(public start: number) {}

  paint(component: string, status: string | null, from: number, to = this.end ?? MINUTES) {
    const minutes = this.statuses.get(component) ?? Array(MINUTES).fill(null);
    this.statuses.set(component, minutes.fill(status, from, to));
    if (!this.known.has(component)) this.known.set(component, { from: this.start, to: this.end ?? MINUTES });
  }

  forget(component: string) {
    this.statuses.delete(component);
    this.known.delete(component);
  }

  statusAt(component: string, minute: number) {
    const lasts = this.start <= minute && minute < (this.end ?? MINUTES);
    return lasts ? this.statuses.get(component)?.[minute] : null;
  }

  moveStart(to: number) {
    for (const [component, minutes] of this.statuses) {
      const known = this.known.get(component)!;
      minutes.fill(minutes[known.from], to, known.from);
      known.from = Math.min(known.from, to);
    }
    this.start = to;
  }

  moveEnd(to: number) {
    for (const [component, minutes] of this.statuses) {
      const known = this.known.get(component)!;
      minutes.fill(minutes[known.to - 1], known.to, to);
      known.to = this.end === null ? to : Math.max(known.to, to);
    }
    this.end = to;
  }

  /** What changed at `from` changes at `to` instead. */
  moveMoment(from: number, to: number) {
    if (from <= this.start || from >= (this.end ?? MINUTES)) return;
    for (const minutes of this.statuses.values()) {
      if (minutes[from] === minutes[from - 1]) continue;
      if (to < from) minutes.fill(minutes[from], Math.max(to, this.start), from);
      else minutes.fill(minutes[from - 1], from, Math.min(to, this.end ?? MINUTES));
    }
  }
}

/** `exists` says whether a component's minute counts at all. */
export function countMinutes(
  incidents: MinuteIncident[],
  components: string[],
  exists: (component: string, minute: number) => boolean,
  [from, to]: number[],
) {
  const counting = incidents.filter(({ internal, retracted }) => !internal && !retracted);
  let [known, down] = [0, 0];
  for (let minute = from; minute < to; minute++) {
    const present = components.filter((component) => exists(component, minute));
    if (present.length > 0) known++;
    if (
      present.some((key) => counting.some((incident) => DOWN.includes(incident.statusAt(key, minute) ?? '')))
    )
      down++;
  }
  return {
    uptime: known === 0 ? null : Math.floor(((known - down) * 1e6) / known) / 1e4,
    downSeconds: down * 60,
  };
}
