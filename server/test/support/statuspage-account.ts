// The contents of a made-up Statuspage account, in the shapes that its API documents.

export const PAGE = 'pg7x2m4kq9zt';
const HOUR = 3_600_000;
/** The worst comes last. A group has the worst of its members'. */
const troubles = ['under_maintenance', 'degraded_performance', 'partial_outage', 'major_outage'];

export const hoursAgo = (hours: number, from = Date.now()) => new Date(from - hours * HOUR).toISOString();

type Fields = Record<string, unknown>;
export type State = 'active' | 'unconfirmed' | 'quarantined' | 'unsubscribed';
/** An update's status and time, and the statuses that it gives components, by their ids. */
export type Step = [status: string, at: string, components?: Record<string, string>];

export class Account {
  page: Fields = { id: PAGE, name: 'Shop', time_zone: 'UTC', viewers_must_be_team_members: false };
  components: ReturnType<Account['componentRecord']>[] = [];
  /** Oldest first. */
  incidents: ReturnType<Account['incidentRecord']>[] = [];
  templates: Fields[] = [];
  /** Oldest first. `incident` is the one that they follow in place of the page. */
  subscribers: { state: State; incident?: string; record: Fields & { id: string } }[] = [];
  private serial = 0;

  private id(prefix: string) {
    return prefix + (++this.serial).toString(36).padStart(11, '0');
  }

  private componentRecord(name: string, fields: Fields) {
    const siblings: unknown[] = this.components.filter(
      ({ group_id }) => group_id === (fields.group_id ?? null),
    );
    return {
      id: this.id('c'),
      page_id: PAGE,
      name,
      description: null as string | null,
      group: false,
      group_id: null as string | null,
      position: siblings.length + 1,
      status: 'operational',
      showcase: true,
      only_show_if_degraded: false,
      start_date: '2021-03-01',
      created_at: '2021-06-01T08:00:00.000Z',
      updated_at: '2021-06-01T08:00:00.000Z',
      ...fields,
    };
  }

  component(name: string, fields: Fields = {}) {
    const record = this.componentRecord(name, fields);
    this.components.push(record);
    return record;
  }

  group(name: string) {
    return this.component(name, { group: true, start_date: null });
  }

  private incidentRecord(name: string, createdAt: string, fields: Fields) {
    return {
      id: this.id('i'),
      page_id: PAGE,
      name,
      status: 'investigating',
      impact: 'major',
      impact_override: null,
      created_at: createdAt,
      updated_at: createdAt,
      resolved_at: null as string | null,
      scheduled_for: null as string | null,
      scheduled_until: null as string | null,
      postmortem_body: null as string | null,
      postmortem_published_at: null as string | null,
      components: [] as { id: string }[],
      /** Newest first. */
      incident_updates: [] as (Fields & { id: string; status: string; body: string; display_at: string })[],
      ...fields,
    };
  }

  incident(name: string, steps: Step[], fields: Fields = {}) {
    const record = this.incidentRecord(name, steps[0]![1], fields);
    this.incidents.push(record);
    for (const step of steps) this.update(record, step);
    return record;
  }

  maintenance(name: string, [from, until]: string[], steps: Step[]) {
    const schedule = { scheduled_for: from, scheduled_until: until, scheduled_auto_completed: true };
    return this.incident(name, steps, { impact: 'maintenance', ...schedule });
  }

  /** As on Statuspage, an update also sets the components' own statuses. */
  update(incident: Account['incidents'][number], [status, at, statuses]: Step) {
    const affected = Object.entries(statuses ?? {}).map(([code, new_status]) => {
      const component = this.components.find(({ id }) => id === code)!;
      const change = { code, name: component.name, old_status: component.status, new_status };
      Object.assign(component, { status: new_status, updated_at: at });
      if (!incident.components.includes(component)) incident.components.push(component);
      return change;
    });
    for (const group of this.components.filter((one) => one.group)) {
      const members = this.components.filter(({ group_id }) => group_id === group.id);
      group.status =
        troubles.findLast((one) => members.some((member) => member.status === one)) ?? 'operational';
    }
    incident.incident_updates.unshift({
      id: this.id('u'),
      incident_id: incident.id,
      status,
      body: `${incident.name} is ${status}.`,
      created_at: at,
      updated_at: at,
      display_at: at,
      deliver_notifications: true,
      affected_components: statuses ? affected : null,
    });
    const resolved_at = status === 'resolved' || status === 'completed' ? at : null;
    Object.assign(incident, { status, updated_at: at, resolved_at });
  }

  template(name: string, fields: Fields = {}) {
    const texts = { title: `${name} has begun`, body: 'We are on it.', update_status: 'identified' };
    const record = { id: this.id('t'), name, ...texts, components: [], ...fields };
    this.templates.push(record);
    return record;
  }

  subscriber(given: string | Fields, state: State = 'active', incident?: string) {
    const id = this.id('s');
    const fields = typeof given === 'string' ? { email: given } : given;
    const record = {
      id,
      mode: 'email',
      quarantined_at: state === 'quarantined' ? '2024-05-01T10:00:00.000Z' : null,
      created_at: new Date(Date.UTC(2022, 0, 1, 9, this.serial)).toISOString(),
      ...fields,
    };
    const subscriber: Account['subscribers'][number] = { state, incident, record };
    this.subscribers.push(subscriber);
    return subscriber;
  }
}
