import type { SignUp } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { withNewChoice } from './choices.ts';
import { kindIn, type SignUpChoices } from './sign-up.ts';

/** Strangers can ask without end. */
const MAX_READ = 100;

/** What a link would confirm now, and the sign-ups that this would settle. */
export interface NewestChoices {
  signUpChoices: SignUpChoices;
  signUpIds: string[];
}

/** Every link for a subscription confirms the newest choices, whichever mail its reader happens to open. */
export async function newestChoices(
  { vault }: Services,
  tx: Transaction,
  linked: SignUp,
): Promise<NewestChoices> {
  const others = await tx.signUp.findMany({
    where: { recipientId: linked.recipientId, id: { not: linked.id }, signUpChoices: { not: null } },
    orderBy: { purgeAt: 'desc' },
    take: MAX_READ,
  });
  const all = [linked, ...others].map((row) => ({
    ...row,
    signUpChoices: vault.unseal(row.signUpChoices!) as SignUpChoices,
  }));
  const own = all[0]!;
  const ofKind = all
    .filter(
      ({ signUpChoices }) => kindIn(signUpChoices).signUp!.form === kindIn(own.signUpChoices).signUp!.form,
    )
    .sort((one, other) => one.purgeAt.getTime() - other.purgeAt.getTime());

  // A contact can have several endpoints, so another URL counts only if it got no link of its own.
  const position = ofKind.indexOf(own);
  const corrected = [own];
  for (const later of ofKind.slice(position + 1)) {
    if (!later.signUpChoices.isCorrection) break;
    corrected.push(later);
  }
  const { url } = corrected.at(-1)!.signUpChoices;
  const confirmed = ofKind
    .slice(position)
    .filter((one) => one.signUpChoices.url === url || corrected.includes(one));
  const signUpChoices = confirmed.map((one) => one.signUpChoices).reduce(overridden);
  // An earlier choice of components gives way to a newer one. An incident adds to it, and has its own link.
  const replaced = ofKind
    .slice(0, position)
    .filter(
      (one) =>
        one.signUpChoices.url === url && !one.signUpChoices.onlyIncidents && !signUpChoices.onlyIncidents,
    );
  return { signUpChoices, signUpIds: [...replaced, ...confirmed].map(({ id }) => id) };
}

function overridden(earlier: SignUpChoices, later: SignUpChoices): SignUpChoices {
  const name = later.onlyIncidents ? (later.name ?? earlier.name) : later.name;
  return { ...later, ...withNewChoice(earlier, later), name };
}
