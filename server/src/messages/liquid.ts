import { CaptureTag, type Context, Liquid, LiquidError, type Template as Node, toValue } from 'liquidjs';
import { boundedContext, checkLength, MAX_OUTPUT_LENGTH } from './liquid-bounds.ts';

/** A template cannot be used. Trying again will not help until someone mends it. */
export class TemplateError extends Error {
  constructor(
    readonly reason: string,
    readonly line?: number,
  ) {
    super(line ? `Line ${line}: ${reason}` : reason);
  }
}

/** Turns each `{{ value }}` into text, escaped for where it lands. */
type Print = (value: unknown) => string;

/** Renders a template that may have been written by a user: it reaches no file, and its time and memory are bounded. */
export function renderLiquid(source: string, variables: object, print: Print): string {
  return locatingErrors(() => {
    const liquid = engine(print);
    const context = boundedContext(liquid, variables);
    const output = liquid.parseAndRenderSync(source, context) as string;
    checkLength(output.length);
    // A filter such as `first` may cut an emoji in two, and half of one cannot be stored.
    return output.replace(/\p{Surrogate}/gu, '');
  });
}

export function parseLiquid(source: string): Node[] {
  return locatingErrors(() => engine(asText).parse(source));
}

export function asText(value: unknown): string {
  if (Array.isArray(value)) {
    let length = 0;
    const texts = value.map((item) => {
      const text = asText(item);
      checkLength((length += text.length));
      return text;
    });
    return texts.join(', ');
  }
  const plain: unknown = toValue(value);
  return typeof plain === 'object' && plain !== null ? JSON.stringify(plain) : [plain].join();
}

function engine(print: Print): Liquid {
  let [printed, capturing] = [0, 0];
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
      const text = asText(value);
      checkLength((printed += text.length));
      return capturing > 0 ? text : print(value);
    },
  });
  // The first three read other templates; the rest print without escaping.
  for (const tag of ['include', 'render', 'layout', 'echo', 'cycle']) delete liquid.tags[tag];
  delete liquid.filters.raw;

  // What is captured is escaped once, when it is printed.
  liquid.registerTag(
    'capture',
    class extends CaptureTag {
      override *render(context: Context): Generator<unknown, void, string> {
        capturing++;
        yield* super.render(context);
        capturing--;
      }
    },
  );
  return liquid;
}

function locatingErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const reason = (error as Error).message.replace(/, line:\d+, col:\d+$/, '');
    throw new TemplateError(reason, LiquidError.is(error) ? error.token.getPosition()[0] : undefined);
  }
}
