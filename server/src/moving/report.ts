/** What an import counts, with the words for each. */
const subjects = {
  groups: 'Groups',
  components: 'Components',
  incidents: 'Incidents',
  maintenance: 'Maintenance',
  drafts: 'Drafts',
  subscribers: 'Subscribers',
  optOuts: 'Opt-outs',
};
export type Subject = keyof typeof subjects;

/** `skipped` could not come, or was changed on both sides. */
export type Counts = Record<'added' | 'changed' | 'unchanged' | 'skipped', number>;

/** Something that could not come, or not whole. */
export type Omission = { subject: string; reason: string };

/** Where to go on among the subscribers after a crash, and their counts up to there. */
export type Checkpoint = { list: string; page: number; counts: Counts };

export type Report = {
  /** What it is doing, in words. */
  step: string;
  counts: Record<Subject, Counts>;
  /** Each reason under its subject. */
  omissions: Record<string, string>;
  /** How many more there were than are kept. */
  unlisted: number;
  checkpoint?: Checkpoint;
};

export const MAX_OMISSIONS = 5000;

export function emptyReport(): Report {
  const none = Object.keys(subjects).map((name) => [
    name,
    { added: 0, changed: 0, unchanged: 0, skipped: 0 },
  ]);
  const counts = Object.fromEntries(none) as Report['counts'];
  return { step: 'Waiting to start', counts, omissions: {}, unlisted: 0 };
}

export function countsIn({ counts }: Report): (Counts & { subject: string })[] {
  return Object.entries(subjects).map(([name, subject]) => ({ subject, ...counts[name as Subject] }));
}

export function omissionsIn({ omissions }: Report): Omission[] {
  return Object.entries(omissions)
    .map(([subject, reason]) => ({ subject, reason }))
    .sort((one, other) => one.subject.localeCompare(other.subject, 'en'));
}
