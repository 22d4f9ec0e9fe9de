import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type pg from 'pg';
import type { Transport } from '../../channels/channel.ts';
import { latelyAccepted } from '../../ledger/evidence.ts';

/**
 * What the provider says to a recipient that it took lately. `none` if there is none, or it could not be asked.
 * `recovered` if it accepts now and refused a moment ago, so that the refusal in question may date from then.
 */
export type ControlAnswer = 'accepted' | 'recovered' | 'deferred' | 'refused' | 'none';

const KEEP_MS = 10_000;
const RECOVERY_MS = 3000;

/** Tests a refusal by asking the provider about a recipient that it took lately. No message is sent. */
export class ControlRecipients {
  /** By lane: the control that was last accepted. */
  private readonly proven = new LRUCache<number, string>({ max: 1000, ttl: KEEP_MS });
  private readonly refusedLately = new LRUCache<string, true>({ max: 1000, ttl: RECOVERY_MS });
  private readonly questions = new Map<string, { answer: Promise<ControlAnswer>; isAsked: boolean }>();

  constructor(private readonly pool: pg.Pool) {}

  /** The question is put after this call, so its answer is newer than the refusal. Refusals that come together share one. */
  ask(laneId: number, transport: Transport, gatherMs = 0): Promise<ControlAnswer> {
    const key = `${laneId} ${transport.rateLimit?.account}`;
    const latest = this.questions.get(key);
    if (latest && !latest.isAsked) return latest.answer;

    const question = {
      isAsked: false,
      answer: Promise.all([latest?.answer, gatherMs && sleep(gatherMs)]).then(async () => {
        question.isAsked = true;
        const answer = await this.put(laneId, transport).catch((): ControlAnswer => 'none');
        if (this.questions.get(key) === question) this.questions.delete(key);
        if (answer === 'refused') this.refusedLately.set(key, true);
        return answer === 'accepted' && this.refusedLately.has(key) ? 'recovered' : answer;
      }),
    };
    this.questions.set(key, question);
    return question.answer;
  }

  /** A control may have died since, so a refusal counts only when all of them get one. */
  private async put(laneId: number, transport: Transport): Promise<ControlAnswer> {
    if (!transport.wouldAccept) return 'none';
    const proven = this.proven.get(laneId);
    const addresses = proven ? [proven] : await latelyAccepted(this.pool, laneId);
    if (addresses.length === 0) return 'none';

    for (const address of addresses) {
      let outcome = await transport.wouldAccept(address);
      // Some relays defer at random, so a deferral that gives no reason must repeat.
      if (outcome.kind === 'retry' && !outcome.about) outcome = await transport.wouldAccept(address);
      const { kind } = outcome;
      if (kind === 'retry') return 'deferred';
      if (kind !== 'sent') continue;
      if (!proven) this.proven.set(laneId, address);
      return 'accepted';
    }
    if (!proven) return 'refused';
    this.proven.delete(laneId);
    return this.put(laneId, transport);
  }
}
