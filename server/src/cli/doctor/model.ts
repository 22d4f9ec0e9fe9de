import { WAITING_PERSON } from '../../model/drafts.ts';
import { ask, greeting } from '../../model/write.ts';
import type { Settings } from '../../platform/settings.ts';
import { type Diagnosis, diagnosesOf } from './diagnosis.ts';

export async function checkModel({ model }: Settings): Promise<Diagnosis[]> {
  const { ok, fail } = diagnosesOf('Model');
  if (!model) return [];
  try {
    await ask(model, greeting, { facts: {}, language: 'en' }, WAITING_PERSON);
    return [ok(`${model.name} answers at ${model.url}.`)];
  } catch (error) {
    return [fail(`${model.name} gives no text at ${model.url}. ${(error as Error).message}`)];
  }
}
