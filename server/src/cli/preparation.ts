import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { applyConfig } from '../config/apply.ts';
import type { Config } from '../config/load.ts';
import { systemClock } from '../platform/clock.ts';
import { Cluster } from '../platform/cluster/cluster.ts';
import type { Settings } from '../platform/settings.ts';
import { PassingStartError, StartError } from '../platform/start-error.ts';
import { prepareDatabase } from './prepare-database.ts';
import { closeServices, createServices } from './services.ts';

const HEAD_START_MS = 3000;
const RETRY_MS = 1000;

/** Gets the database ready for `belfry start`: running, migrated, and as the configuration file says. */
export class Preparation {
  readonly databaseUrl: string;
  /** Resolves with the secret key. */
  done!: Promise<string>;
  /** Resolves with the cause of the first attempt that failed, and is made again. */
  readonly failed: Promise<string>;
  private onFailure!: (cause: string) => void;
  private readonly cluster?: Cluster;
  private prepared = false;
  private ended = false;

  constructor(
    private readonly settings: Settings,
    private readonly config: Config | null,
    private readonly log: Logger,
  ) {
    this.databaseUrl = settings.databaseUrl ?? (this.cluster = new Cluster(settings.dataDir, log)).url;
    this.failed = new Promise((resolve) => (this.onFailure = resolve));
  }

  readonly isPrepared = (): boolean => this.prepared;

  /**
   * Resolves with the secret key once all is ready. Given the key of the last run, it resolves with that if the
   * database is slow or away, and goes on trying.
   */
  begin(knownKey: string | null): Promise<string> {
    if (!knownKey) return (this.done = this.attempt());
    this.done = this.persist();
    const givenUp = Promise.race([this.failed, sleep(HEAD_START_MS)]);
    return Promise.race([this.done, givenUp.then(() => knownKey)]);
  }

  async end(): Promise<void> {
    this.ended = true;
    await this.cluster?.leave();
  }

  private async persist(): Promise<string> {
    let lastCause: string | undefined;
    for (;;) {
      try {
        return await this.attempt();
      } catch (error) {
        const isMistake = error instanceof StartError && !(error instanceof PassingStartError);
        if (isMistake || this.ended) throw error;
        const cause = (error as Error).message;
        if (cause !== lastCause) this.log.error({ cause }, 'database_away');
        this.onFailure((lastCause = cause));
        await sleep(RETRY_MS);
      }
    }
  }

  private async attempt(): Promise<string> {
    const { settings, databaseUrl, config, log } = this;
    await this.cluster?.enter();
    const secretKey = await prepareDatabase(settings, databaseUrl, log);
    if (config) {
      const services = createServices(settings, { databaseUrl, secretKey, clock: systemClock, log });
      await applyConfig(services, config).finally(() => closeServices(services));
    }
    this.prepared = true;
    return secretKey;
  }
}
