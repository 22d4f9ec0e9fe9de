import type { Probe } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { changeAsMonitor } from '../monitors/change.ts';
import { type OwnResult, recordQuietly } from '../monitors/quiet.ts';
import { recordResult } from '../monitors/report.ts';

const GATHER_MS = 500;

interface Made {
  probe: Pick<Probe, 'monitorId' | 'revision'>;
  result: OwnResult['result'];
}

/**
 * Saves the results of checks in groups, and each monitor's in their order. What cannot be saved is dropped: the time
 * in which the database was away has no data.
 */
export class Recorder {
  private waiting: Made[] = [];
  /** By monitor: the write under way, behind which its next result waits. */
  private readonly writing = new Map<string, Promise<void>>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly services: Services) {}

  add(made: Made): void {
    this.waiting.push(made);
    this.writeSoon();
  }

  /** Saves all that waits, now. */
  async drain(): Promise<void> {
    while (this.waiting.length > 0 || this.writing.size > 0) {
      this.write();
      await Promise.all(this.writing.values());
    }
  }

  private writeSoon(): void {
    if (this.waiting.length > 0) this.timer ??= setTimeout(() => this.write(), GATHER_MS);
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const group = new Map<string, Made>();
    for (const made of this.waiting) {
      const { monitorId } = made.probe;
      if (!this.writing.has(monitorId) && !group.has(monitorId)) group.set(monitorId, made);
    }
    this.waiting = this.waiting.filter((made) => group.get(made.probe.monitorId) !== made);
    if (group.size === 0) return;

    const complain = (error: Error): void =>
      this.services.log.error({ cause: error.message }, 'check_not_recorded');
    const unwritten = this.writeQuiet(group).catch((error: Error) => void complain(error));
    for (const [monitorId, made] of group) {
      const written = unwritten
        .then((projects) => projects?.get(monitorId))
        .then((projectId) => (projectId ? this.writeUnderLock(projectId, made) : undefined))
        .catch(complain)
        .finally(() => {
          this.writing.delete(monitorId);
          this.writeSoon();
        });
      this.writing.set(monitorId, written);
    }
  }

  /** Gives the monitors whose results are still to be written, each with its project. */
  private async writeQuiet(group: Map<string, Made>): Promise<Map<string, string>> {
    const monitors = await this.services.ledgerDb.monitor.findMany({
      where: { id: { in: [...group.keys()] } },
      include: {
        probe: { select: { revision: true } },
        alarm: { include: { incident: { select: { resolvedAt: true } } } },
      },
    });
    const current = monitors
      .map((monitor) => ({ monitor, ...group.get(monitor.id)! }))
      .filter(({ monitor, probe }) => monitor.probe?.revision === probe.revision);
    const rest = await recordQuietly(this.services, current);
    return new Map(rest.map(({ monitor }) => [monitor.id, monitor.projectId]));
  }

  private writeUnderLock(projectId: string, { probe: { monitorId, revision }, result }: Made): Promise<void> {
    return changeAsMonitor(this.services, projectId, async (change) => {
      const monitor = await change.tx.monitor.findFirst({ where: { id: monitorId, probe: { revision } } });
      if (monitor) await recordResult(change, monitor, result);
    });
  }
}
