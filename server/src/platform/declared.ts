import type { Transaction } from './database.ts';
import { inputError } from './input.ts';

/** What the configuration file declares would only be changed back at the next start. */
export async function refuseIfDeclared(db: Transaction, subject: string): Promise<void> {
  const declaration = await db.declaration.findUnique({ where: { subject } });
  if (!declaration) return;
  const message = `The configuration file declares this, as ${declaration.path}. Change it there.`;
  throw inputError('NOT_ALLOWED', null, message);
}

export async function isDeclared(db: Transaction, subject: string): Promise<boolean> {
  return (await db.declaration.count({ where: { subject } })) > 0;
}
