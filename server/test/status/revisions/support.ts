import type { TestWorld } from '../../support/world.ts';

export const [TYPO, RIGHT] = ['555-TYPO', '555-0100'];

export async function firstUpdateOf({ services }: TestWorld, incidentId: string) {
  return (await services.db.incidentUpdate.findFirstOrThrow({ where: { incidentId, number: 1 } })).id;
}

/** The subject and text of each mail that the server took, for one address or for all. */
export function textsTo({ smtp }: TestWorld, address?: string) {
  return Promise.all(
    (address ? smtp.mailsTo(address) : smtp.mails).map(async (mail) => {
      const { subject, text } = await mail.parse();
      return `${subject}\n${text}`;
    }),
  );
}
