import type { Project } from './projects.ts';
import { type Stage, until } from './stage.ts';
import { mark, MENDED, MISTAKE } from './words.ts';

const shopsComponents = ['web', 'own'].map((component) => ({ component, status: 'MAJOR_OUTAGE' }));

/** One incident, told in each of its projects. Each fault has a story of its own, so a repeat is known to be that fault's. */
export class Story {
  /** For each step, the event of each project. */
  readonly steps: string[][] = [];
  /** If there is one, it is step 1. `underWay` are the addresses whose opening could no longer be stopped. */
  amendment?: { kind: 'correction' | 'retraction'; underWay: Set<string> };
  /** How long a killed worker's deliveries waited for another. */
  takeoverMs?: number;
  private isOver = false;
  private readonly incidents = {} as Record<Project, { id: string; updates: { id: string }[] }>;

  constructor(
    private readonly stage: Stage,
    readonly number: number,
    private readonly projects: Project[] = ['shop', 'depot'],
  ) {}

  /** How many are told of each step. */
  async audience(): Promise<number> {
    const active = `SELECT count(*)::int FROM "Subscriber"
      WHERE state = 'ACTIVE' AND "projectId" IN (SELECT id FROM "Project" WHERE slug = ANY ($1))`;
    return (await this.stage.rows(active, [this.projects]))[0].count;
  }

  open() {
    return this.tell('incidentOpen', (project, { idempotencyKey, body }) => ({
      project,
      idempotencyKey,
      body: `${body} ${MISTAKE}`,
      title: 'Checkout fails',
      severity: 'MAJOR',
      components: project === 'shop' ? shopsComponents : [],
    }));
  }

  update(status?: 'RESOLVED') {
    return this.tell('incidentUpdate', (project, words) => ({
      ...words,
      incident: this.incidents[project].id,
      status,
    }));
  }

  /** Unless it is resolved or retracted already. */
  async resolve() {
    if (!this.isOver) await this.update('RESOLVED');
    this.isOver = true;
  }

  async retract() {
    await this.tell('incidentRetract', (project, { body }) => ({
      incident: this.incidents[project].id,
      body,
    }));
    this.isOver = true;
    this.amendment = { kind: 'retraction', underWay: await this.underWay() };
  }

  async correct() {
    const edit = (project: Project) => ({
      update: this.incidents[project].updates[0].id,
      body: `${mark(this.number, 0)} ${MENDED}`,
      sendCorrection: true,
    });
    await this.tell('incidentEditUpdate', edit, 'IncidentUpdateEditInput');
    this.amendment = { kind: 'correction', underWay: await this.underWay() };
  }

  /** Takes the next step, trying again under the same idempotency key until it is accepted. */
  private async tell(
    name: string,
    inputFor: (project: Project, words: { body: string; idempotencyKey: string }) => object,
    type = `I${name.slice(1)}Input`,
  ) {
    const body = mark(this.number, this.steps.length);
    const query = `mutation ($input: ${type}!) {
      result: ${name}(input: $input) { incident { id updates { id } } event { id } userErrors { message } } }`;
    const events = this.projects.map(async (project) => {
      const input = inputFor(project, { body, idempotencyKey: `${project}-${body}` });
      const { result } = await until(`${name} is accepted`, () =>
        this.stage.belfry.graphql(query, { input }),
      );
      this.incidents[project] = result.incident;
      return result.event.id as string;
    });
    this.steps.push(await Promise.all(events));
  }

  private async underWay() {
    const { stage } = this;
    const [{ now }] = await stage.rows('SELECT now()::text');
    const older = `SELECT FROM pg_stat_activity WHERE backend_type = 'client backend' AND xact_start < $1`;
    await until('the claims that began earlier have ended', async () => !(await stage.has(older, [now])));
    const rows = await stage.rows(
      `SELECT address FROM "Delivery" d JOIN "Recipient" r ON r.id = d."recipientId"
       WHERE "eventId" = ANY ($1) AND (claim IS NOT NULL OR state = 'SENT' OR "mayHaveArrived")`,
      [this.steps[0]],
    );
    return new Set<string>(rows.map(({ address }) => address));
  }
}
