import type { Project } from './projects.ts';
import type { Channel } from './receivers.ts';
import { SMTP_CONNECTIONS, type Stage } from './stage.ts';
import type { Story } from './story.ts';

/** How many messages may arrive twice. A channel that is not named may repeat none. */
export type Allowance = Partial<Record<Channel, number>>;

export interface Fault {
  name: string;
  /** How often each seed of the long form causes it. Faults that cost seconds are rarer. */
  times: number;
  /** Where its story is told. Unless given, in the two projects that have every channel between them. */
  projects?: Project[];
  allows?: Allowance;
  /** Runs before the opening. The strike then begins with the first message that arrives. */
  prepare?(stage: Stage): void;
  /** Begins while the story's opening goes out, and returns only when its trouble has been met and has ended. */
  strike(stage: Stage, story: Story): Promise<unknown>;
}

/** Promise 3: five messages for each of a worker's connections, or one Resend batch. */
export function lostAnswersOf(workers: number): Allowance {
  const each = 5 * workers;
  return {
    smtp: each * SMTP_CONNECTIONS,
    resend: 100 * workers,
    webhook: each * 64,
    push: each * 64,
    sms: each * 10,
    chat: each * 32,
  };
}
