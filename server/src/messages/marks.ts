import { randomBytes } from 'node:crypto';

/**
 * Stands in for values that must pass through Liquid and Markdown untouched. A mark is all digits, which
 * neither of them changes, and is new for each rendering, so that nobody's text can hold one.
 */
export class Marks<Value> {
  private readonly secret = BigInt(`0x1${randomBytes(12).toString('hex')}`).toString();
  private readonly values: Value[] = [];

  add(value: Value): string {
    return `${this.secret}${this.values.push(value) - 1}${this.secret}`;
  }

  /** The text in pieces, with its value in the place of each mark. */
  split(text: string): (string | Value)[] {
    return text
      .split(new RegExp(`${this.secret}(\\d+?)${this.secret}`))
      .map((piece, index) => (index % 2 === 0 ? piece : (this.values[Number(piece)] ?? '')));
  }
}
