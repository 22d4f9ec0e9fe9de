import { dropFromRoutes } from '../audience/routes/scope.ts';
import { removeComponent } from '../dependents/remove.ts';
import type { Component } from '../generated/prisma/client.ts';
import { isDeclared, refuseIfDeclared } from '../platform/declared.ts';
import { keyFromName } from '../platform/names.ts';
import type { Change } from '../status/change.ts';
import { positionForNew } from '../status/layout.ts';
import { type Cargo, Carrier } from './carry.ts';
import { labelOf, type Run } from './run.ts';
import type { Item } from './statuspage/client.ts';
import { component, type ComponentRecord } from './statuspage/records.ts';

type Wanted = Pick<Component, 'name' | 'description' | 'groupId'> & {
  createdAt?: Date;
  startDate?: string | null;
  /** For a public page, in place of `startDate`. As a function, it is no part of the digest. */
  firstStartDate?: () => string | null;
};

/**
 * Brings groups and components, and gives them in the page's order. With `historyFrom`, no uptime is counted before
 * that day.
 */
export async function bringLayout(run: Run, items: Item[], historyFrom?: string): Promise<ComponentRecord[]> {
  const records = inPageOrder(run.read('components', 'Component', component, items));
  const groups = await Carrier.of(run, groupCargo);
  const components = await Carrier.of(run, componentCargo);
  const twinOf = await twinFinder(run, [...groups.known.values(), ...components.known.values()]);

  for (const record of records) {
    const { name, description, start_date: startDate, created_at: createdAt } = record;
    const label = labelOf(record.group ? 'Group' : 'Component', record);
    const groupId = run.layoutIds.get(record.group_id ?? '') ?? null;
    const wanted: Wanted = { name, description, groupId, createdAt: createdAt ?? undefined };
    const begins = startDate ?? createdAt?.toISOString().slice(0, 10) ?? '';
    if (run.isPublic)
      wanted.firstStartDate = () => (historyFrom && historyFrom > begins ? historyFrom : (startDate ?? null));
    else wanted.startDate = startDate ?? null;

    const twin = (record.group ? groups : components).known.has(record.id)
      ? undefined
      : twinOf(record, groupId);
    const id = await (record.group
      ? groups.carry(record.id, label, { name }, twin)
      : components.carry(record.id, label, wanted, twin));
    if (id) run.layoutIds.set(record.id, id);
    if (record.group && description) run.omit(label, 'A group has no description here.');
    if (record.only_show_if_degraded) run.omit(label, 'It is always shown here, not only while degraded.');
  }

  await components.removeAllBut(items);
  await groups.removeAllBut(items);
  // Past incidents still name what has since been deleted.
  for (const { alias, ownId } of components.known.values()) run.layoutIds.set(alias, ownId);
  return records;
}

/** A member's position counts within its group. */
function inPageOrder(records: ComponentRecord[]): ComponentRecord[] {
  const sorted = records.toSorted((one, other) => one.position - other.position);
  const groupIds = new Set(sorted.filter(({ group }) => group).map(({ id }) => id));
  const isMember = ({ group, group_id }: ComponentRecord): boolean => !group && groupIds.has(group_id ?? '');
  const members = sorted.filter(isMember);
  return sorted
    .filter((record) => !isMember(record))
    .flatMap((top) => [top, ...members.filter(({ group_id }) => group_id === top.id)]);
}

/** Finds what the team has already made under the same name, each once, so that it is not there twice. */
async function twinFinder(
  { services: { db }, projectId }: Run,
  imported: { ownId: string }[],
): Promise<(record: ComponentRecord, groupId: string | null) => string | undefined> {
  const taken = new Set(imported.map(({ ownId }) => ownId));
  const groups = await db.componentGroup.findMany({ where: { projectId } });
  const components = await db.component.findMany({ where: { projectId, archivedAt: null } });
  return ({ name, group }, groupId) => {
    const inPlace = components.filter((one) => one.groupId === null || one.groupId === groupId);
    const twin = (group ? groups : inPlace).find(
      (one) => !taken.has(one.id) && one.name.toLowerCase() === name.toLowerCase(),
    );
    if (twin) taken.add(twin.id);
    return twin?.id;
  };
}

const groupCargo: Cargo<{ name: string }> = {
  kind: 'GROUP',
  counted: 'groups',
  read: (tx, id) => tx.componentGroup.findUnique({ where: { id }, select: { name: true } }),
  async write(change, { name }, id) {
    const { componentGroup } = change.tx;
    if (!id) return (await componentGroup.create({ data: { name, ...(await placeFor(change, name)) } })).id;
    if (!(await isDeclared(change.tx, id))) await componentGroup.update({ where: { id }, data: { name } });
    return id;
  },
  async remove({ tx, project }, id) {
    const { key } = await tx.componentGroup.findUniqueOrThrow({ where: { id } });
    await refuseIfDeclared(tx, id);
    await tx.componentGroup.delete({ where: { id } });
    await dropFromRoutes(tx, project.id, 'components', key);
  },
};

const componentCargo: Cargo<Wanted> = {
  kind: 'COMPONENT',
  counted: 'components',
  read: (tx, id) =>
    tx.component.findUnique({
      where: { id },
      select: { name: true, description: true, groupId: true, startDate: true, archivedAt: true },
    }),
  async write(change, { firstStartDate, ...wanted }, id) {
    const { tx, now } = change;
    // The team may have deleted the group.
    const group = await tx.componentGroup.findFirst({
      where: { id: { in: wanted.groupId ? [wanted.groupId] : [] } },
    });
    const data = { ...wanted, groupId: group?.id ?? null, wholeFirstDay: true };
    if (!id) {
      const begins = { createdAt: data.createdAt ?? now, startDate: firstStartDate?.() ?? data.startDate };
      return (
        await tx.component.create({ data: { ...data, ...begins, ...(await placeFor(change, data.name)) } })
      ).id;
    }
    // What the configuration file declares gets its alias, and is otherwise left as the file has it.
    if (await isDeclared(tx, id)) return id;
    // An earlier beginning would count a time of which a public page shows nothing.
    await tx.component.update({
      where: { id },
      data: firstStartDate ? { ...data, createdAt: undefined } : data,
    });
    return id;
  },
  async remove(change, id) {
    const { key } = await change.tx.component.findUniqueOrThrow({ where: { id } });
    await removeComponent(change, { component: key });
  },
};

/** The last position, and a free key that is made from the name. */
async function placeFor(
  change: Change,
  name: string,
): Promise<{ projectId: string; key: string; position: number }> {
  const { tx, project } = change;
  const stem = keyFromName(name, 80);
  const alike = { where: { projectId: project.id, key: { startsWith: stem } }, select: { key: true } };
  const rows = [...(await tx.component.findMany(alike)), ...(await tx.componentGroup.findMany(alike))];
  const taken = new Set(rows.map(({ key }) => key));
  let key = stem;
  for (let number = 2; taken.has(key); number++) key = `${stem}-${number}`;
  return { projectId: project.id, key, position: await positionForNew(change, key) };
}
