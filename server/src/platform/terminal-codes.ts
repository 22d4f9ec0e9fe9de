// Node's `stripVTControlCharacters` also takes letters: the one after a stray escape, or after U+009B in misread UTF-8.
// eslint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b(?:\[[0-?]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\(B)/g;

/** Removes the colours, cursor moves, titles and links of text that was meant for a terminal. */
export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODE, '');
}
