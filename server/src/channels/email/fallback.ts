import type { Clock } from '../../platform/clock.ts';
import type { Message, Outcome, Transport } from '../channel.ts';

const PROBE_EVERY_MS = 30_000;
/** A provider that defers this many mails in a row is as good as down. */
const MAX_DEFERRALS = 10;

/** Sends through the second provider while the first is failing, and tries the first with one mail now and then. */
export class FallbackTransport implements Transport {
  /** Set while the second provider has taken over. */
  private nextProbeAt?: number;
  private deferrals = 0;

  constructor(
    private readonly primary: Transport,
    private readonly fallback: Transport,
    private readonly clock: Clock,
  ) {}

  get concurrency(): number {
    return (this.nextProbeAt === undefined ? this.primary : this.fallback).concurrency;
  }

  async send(message: Message): Promise<Outcome> {
    if (this.nextProbeAt !== undefined) {
      if (this.clock.now().getTime() < this.nextProbeAt) return this.sendByFallback(message);
      this.takeOver();
    }
    const outcome = await this.primary.send(message);
    if (isProviderFailure(outcome)) {
      this.takeOver();
      return this.sendByFallback(message, outcome);
    }
    // A deferred mail is not handed over at once: its answer may only have been lost.
    this.deferrals = outcome.kind === 'retry' ? this.deferrals + 1 : 0;
    if (this.deferrals === 0) this.nextProbeAt = undefined;
    else if (this.deferrals >= MAX_DEFERRALS) this.takeOver();
    return outcome;
  }

  close(): void {
    this.primary.close?.();
    this.fallback.close?.();
  }

  private takeOver(): void {
    this.nextProbeAt = this.clock.now().getTime() + PROBE_EVERY_MS;
  }

  private async sendByFallback(message: Message, first?: Outcome): Promise<Outcome> {
    const second = await this.fallback.send(message);
    const detail = `Second provider: ${second.detail}`;
    if (!isProviderFailure(second)) return { ...second, detail };

    // With both failing, the next mail has as good a chance with the first.
    this.nextProbeAt = undefined;
    const both = first ? `First provider: ${first.detail} ${detail}` : detail;
    return first?.kind === 'setup' && second.kind === 'setup'
      ? { kind: 'setup', detail: both }
      : { kind: 'retry', providerDown: true, detail: both };
  }
}

function isProviderFailure(outcome: Outcome): boolean {
  return outcome.kind === 'setup' || (outcome.kind === 'retry' && outcome.providerDown === true);
}
