import { Context, type Liquid, toValue } from 'liquidjs';

// Liquid's own limits count a list's items like a text's characters, and look at the clock only between tags.
// These count work, so a template that passes its preview also passes on a busy machine.

export const MAX_OUTPUT_LENGTH = 1_000_000;
/** Tags, filters and turns of loops. A report on a thousand components takes a tenth of it. */
const MAX_STEPS = 300_000;
const MAX_LIST_LENGTH = 20_000;
/** What a step can do to a list's items in the time that another prints a value. */
const ITEMS_PER_STEP = 5;

type Filter = (this: unknown, ...args: unknown[]) => unknown;

/** The context of one rendering, which ends it once it has done too much. It changes the engine's filters to count theirs. */
export function boundedContext(liquid: Liquid, variables: object): Context {
  const context = new Context(variables, liquid.options, { sync: true }, { liquid });
  const { renderLimit, memoryLimit } = context;
  const [checkClock, useMemory] = [renderLimit.check.bind(renderLimit), memoryLimit.use.bind(memoryLimit)];
  let steps = 0;
  function step(count = 1): void {
    if ((steps += count) > MAX_STEPS) throw new Error(`the limit of ${figure(MAX_STEPS)} steps is exceeded`);
    checkClock();
  }
  renderLimit.check = (): void => step();
  memoryLimit.use = (count): void => {
    if (count > 2 * MAX_OUTPUT_LENGTH) throw new Error('a list or text exceeds the limit on its size');
    useMemory(count);
  };

  for (const [name, filter] of Object.entries(liquid.filters)) {
    const handler = (typeof filter === 'function' ? filter : filter.handler) as Filter;
    liquid.registerFilter(name, function (this: unknown, ...args: unknown[]) {
      step(1 + checkLists(args) / ITEMS_PER_STEP);
      const result = handler.apply(this, args);
      checkLists([result]);
      return result;
    });
  }
  return context;
}

/** Gives how many items the lists among these values have. A list can hold another many times, so each time counts. */
function checkLists(values: unknown[]): number {
  let [items, characters] = [0, 0];
  function count(list: unknown[]): void {
    if ((items += list.length) > MAX_LIST_LENGTH)
      throw new Error(`a list exceeds the limit of ${figure(MAX_LIST_LENGTH)} items`);
    for (const item of list.map(toValue)) {
      if (Array.isArray(item)) count(item);
      else if (typeof item === 'string') checkLength((characters += item.length));
    }
  }
  for (const value of values) if (Array.isArray(value)) count(value);
  return items;
}

export function checkLength(length: number): void {
  if (length > MAX_OUTPUT_LENGTH)
    throw new Error(`the message is longer than ${figure(MAX_OUTPUT_LENGTH)} characters`);
}

function figure(count: number): string {
  return count.toLocaleString('en');
}
