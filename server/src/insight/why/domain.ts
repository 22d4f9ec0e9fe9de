import type { Event } from '../../generated/prisma/client.ts';
import { atDomain } from '../../ledger/recipients.ts';
import { emailDomain } from '../../platform/email-address.ts';
import { parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { type Answer, answerFrom, leftOut, pruned } from './answer.ts';
import { personAt } from './person.ts';
import { type Standing, standings } from './standings.ts';
import { whyForPerson } from './why.ts';

/** Each takes several queries. The export has every delivery. */
const ADDRESSES_ANSWERED = 20;

export interface DomainAnswer extends Answer {
  addresses: { address: string; answer: Answer }[];
  addressCount: number;
}

interface Group {
  standing: Standing;
  count: number;
  /** The first few. */
  addresses: string[];
}

/** What came of an event for everyone at a domain. It is judged by the delivery that fared worst. */
export async function whyForDomain(services: Services, event: Event, typed: string): Promise<DomainAnswer> {
  const domain = parseInput(emailDomain, typed, ['address']);
  if (event.pruned) return { ...answerFrom([pruned('SUBSCRIBER')]), addresses: [], addressCount: 0 };
  const groups = await tallyAt(services, event, domain);
  const addressCount = groups.reduce((sum, { count }) => sum + count, 0);
  if (addressCount === 0) {
    const nobody = leftOut('SUBSCRIBER', 'NO_ADDRESS', `The project has no address at ${domain}.`);
    return { ...answerFrom([nobody]), addresses: [], addressCount };
  }

  const answerFor = async (address: string): Promise<Answer> =>
    whyForPerson(services, event, await personAt(services, event.projectId, address));
  const addresses = [];
  for (const address of groups.flatMap((group) => group.addresses).slice(0, ADDRESSES_ANSWERED))
    addresses.push({ address, answer: await answerFor(address) });

  const worst = groups.find(({ standing }) => standing !== 'UNPLANNED') ?? groups[0]!;
  const { outcome } = await answerFor(worst.addresses[0]!);
  const totals = groups.map(({ standing, count }) => `${count.toLocaleString('en')} ${standings[standing]}`);
  const summary = `Addresses at ${domain}: ${totals.join(', ')}.`;
  return { outcome, summary, deliveries: [], findings: [], addresses, addressCount };
}

function tallyAt(
  { ledgerDb }: Services,
  { projectId, threadId, sequence }: Event,
  domain: string,
): Promise<Group[]> {
  return ledgerDb.$queryRaw`
    SELECT standing, count(*)::int, (array_agg(address ORDER BY address))[1:${ADDRESSES_ANSWERED}] AS addresses FROM (
      SELECT address, coalesce((
        SELECT state::text FROM "Delivery"
        WHERE "recipientId" = r.id AND "threadId" = ${threadId}::uuid AND sequence = ${sequence}), 'UNPLANNED') AS standing
      FROM "Recipient" r WHERE ${atDomain(projectId, domain)}
    ) everyone
    GROUP BY standing ORDER BY array_position(${Object.keys(standings)}::text[], standing)`;
}
