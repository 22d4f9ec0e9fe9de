import type { SignUp } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import type { Wishes } from './sign-up.ts';
import { withNewChoice } from './wishes.ts';

/** Strangers can ask without end. */
const MAX_READ = 100;

/** What a link would confirm now, and the sign-ups that this would settle. */
export interface NewestWishes {
  wishes: Wishes;
  signUpIds: string[];
}

/** Every link for a subscription confirms the newest choices, whichever mail its reader happens to open. */
export async function newestWishes(
  { vault }: Services,
  tx: Transaction,
  linked: SignUp,
): Promise<NewestWishes> {
  const others = await tx.signUp.findMany({
    where: { recipientId: linked.recipientId, id: { not: linked.id }, wishes: { not: null } },
    orderBy: { purgeAt: 'desc' },
    take: MAX_READ,
  });
  const all = [linked, ...others].map((row) => ({ ...row, wishes: vault.unseal(row.wishes!) as Wishes }));
  const own = all[0]!;
  const ofKind = all
    .filter(({ wishes }) => !wishes.url === !own.wishes.url)
    .sort((one, other) => one.purgeAt.getTime() - other.purgeAt.getTime());

  // A contact can have several webhooks, so another URL counts only if it got no link of its own.
  const position = ofKind.indexOf(own);
  const corrected = [own];
  for (const later of ofKind.slice(position + 1)) {
    if (!later.wishes.isCorrection) break;
    corrected.push(later);
  }
  const { url } = corrected.at(-1)!.wishes;
  const confirmed = ofKind.slice(position).filter((one) => one.wishes.url === url || corrected.includes(one));
  const wishes = confirmed.map((one) => one.wishes).reduce(overridden);
  // An earlier choice of components gives way to a newer one. An incident adds to it, and has its own link.
  const replaced = ofKind
    .slice(0, position)
    .filter((one) => one.wishes.url === url && !one.wishes.onlyIncidents && !wishes.onlyIncidents);
  return { wishes, signUpIds: [...replaced, ...confirmed].map(({ id }) => id) };
}

function overridden(earlier: Wishes, later: Wishes): Wishes {
  const name = later.onlyIncidents ? (later.name ?? earlier.name) : later.name;
  return { ...later, ...withNewChoice(earlier, later), name };
}
