type InTurn = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Makes work with the same key take turns within this process. */
export function oneAtATime(): InTurn {
  const lasts = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (lasts.get(key) ?? Promise.resolve()).then(work);
    const last: Promise<unknown> = Promise.allSettled([result]).then(
      () => lasts.get(key) === last && lasts.delete(key),
    );
    lasts.set(key, last);
    return result;
  };
}
