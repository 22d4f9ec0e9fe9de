/** Remembers a function's result for as long as the object that it was made from lives. */
export function oncePer<Source extends object, Rest extends unknown[], Result>(
  make: (source: Source, ...rest: Rest) => Result,
): (source: Source, ...rest: Rest) => Result {
  const made = new WeakMap<Source, Result>();
  return (source, ...rest) => {
    if (!made.has(source)) made.set(source, make(source, ...rest));
    return made.get(source) as Result;
  };
}
