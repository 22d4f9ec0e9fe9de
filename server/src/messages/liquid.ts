import { Liquid, toValue } from 'liquidjs';

/** A template cannot be used. Trying again will not help until someone mends it. */
export class TemplateError extends Error {}

const MAX_OUTPUT_LENGTH = 1_000_000;

/**
 * Renders a template that may have been written by a user: it reaches no file, and its time and memory are bounded.
 * `print` turns each `{{ value }}` into text, escaped for where it lands.
 */
export function renderLiquid(source: string, variables: object, print: (value: unknown) => string): string {
  let printed = 0;
  const liquid = new Liquid({
    templates: {},
    strictVariables: true,
    strictFilters: true,
    lenientIf: true,
    ownPropertyOnly: true,
    parseLimit: 100_000,
    renderLimit: 2000,
    memoryLimit: 10 * MAX_OUTPUT_LENGTH,
    outputEscape: (value: unknown): string => {
      checkLength((printed += asText(value).length));
      return print(value);
    },
  });
  // The first three read other templates; the others print without escaping.
  for (const tag of ['include', 'render', 'layout', 'echo', 'cycle']) delete liquid.tags[tag];

  try {
    const output = liquid.parseAndRenderSync(source, variables) as string;
    checkLength(output.length);
    return output;
  } catch (error) {
    throw new TemplateError((error as Error).message, { cause: error });
  }
}

export function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join(', ');
  const plain: unknown = toValue(value);
  return typeof plain === 'object' && plain !== null ? JSON.stringify(plain) : [plain].join();
}

function checkLength(length: number): void {
  if (length > MAX_OUTPUT_LENGTH)
    throw new Error(`the message is longer than ${MAX_OUTPUT_LENGTH.toLocaleString('en')} characters`);
}
