// An SMS or a chat message carries no id, so each message is known by its words.

/** Every incident opens with this word. A correction replaces it, and a retraction takes it back. */
export const MISTAKE = 'Mistaken';
export const MENDED = 'Mended';
/** The name of a component that only one customer may see. */
export const RESTRICTED = 'Secretcluster';
export const CUSTOMER = 'acme.example';

export const mark = (story: number, step: number) => `story${story}step${step}`;

export function read(text: string) {
  const marks = [...text.matchAll(/story(\d+)step(\d+)/g)];
  const hasMistake = text.includes(MISTAKE);
  const isCorrection = hasMistake && text.includes(MENDED);
  return {
    story: Number(marks[0]?.[1]),
    // A message may quote earlier steps. A correction quotes only the opening, which it follows.
    step: Math.max(...marks.map((each) => Number(each[2])), Number(isCorrection)),
    hasMistake,
    isRestricted: new RegExp(RESTRICTED, 'i').test(text),
  };
}

export type Reading = ReturnType<typeof read>;
