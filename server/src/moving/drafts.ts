import { deleteDraft, saveDraft } from '../status/incidents/drafts.ts';
import { type Cargo, Carrier } from './carry.ts';
import { labelOf, type Run } from './run.ts';
import type { Item } from './statuspage/client.ts';
import { template } from './statuspage/records.ts';

interface Wanted {
  name: string;
  title?: string | null;
  body: string;
  componentIds: string[];
}

export async function bringDrafts(run: Run, items: Item[]): Promise<void> {
  const drafts = await Carrier.of(run, draftCargo);
  for (const record of run.read('drafts', 'Template', template, items)) {
    const { name, title, body } = record;
    const componentIds = record.components.flatMap((id) => run.layoutIds.get(id) ?? []);
    await drafts.carry(record.id, labelOf('Template', record), { name, title, body, componentIds });
  }
  await drafts.removeAllBut(items);
}

const draftCargo: Cargo<Wanted> = {
  kind: 'DRAFT',
  counted: 'drafts',
  read: (tx, id) => tx.incidentDraft.findUnique({ where: { id }, select: { name: true, content: true } }),
  async write(change, { componentIds, ...wanted }, id) {
    const { tx, project } = change;
    // Saving under another draft's name would replace it.
    const others = await tx.incidentDraft.findMany({ where: { projectId: project.id, id: { not: id } } });
    const taken = new Set(others.map(({ name }) => name));
    let { name } = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted.name.slice(0, 190)} (${number})`;
    if (id) await tx.incidentDraft.update({ where: { id }, data: { name } });

    const named = await tx.component.findMany({ where: { id: { in: componentIds }, archivedAt: null } });
    // A template names components, but no status for them.
    const components = named.map(({ key }) => ({ component: key, status: 'OPERATIONAL' }));
    return (await saveDraft(change, { ...wanted, name, components })).id;
  },
  remove: deleteDraft,
};
