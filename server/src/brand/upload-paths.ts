/** No upload is of a type that can hold a script, so one is harmless on any host, with any headers. */
const contentTypes = { png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif', ico: 'image/x-icon' };

export type Ending = keyof typeof contentTypes;

/** The source of a regular expression. */
export const UPLOAD_NAME = `[0-9a-f]{32}\\.(?:${Object.keys(contentTypes).join('|')})`;
const PATH = new RegExp(`^uploads/(${UPLOAD_NAME})$`);
/** The target of a Markdown image or link: `![Latency](uploads/NAME)`. */
const TARGET = new RegExp(`(?<=\\]\\()uploads/(${UPLOAD_NAME})(?=[ )])`, 'g');

/** An uploaded image in Markdown, by its path or by a whole URL. */
const IMAGE = new RegExp(
  `!\\[([^[\\]\\n]{0,500})\\]\\([^\\s()]{0,500}${UPLOAD_NAME}(?: "[^"\\n]{0,500}")?\\)`,
  'g',
);

/** Where an upload is, below the project's page. Texts refer to it by this path, so they hold on any host. */
export function uploadPath(name: string): string {
  return `uploads/${name}`;
}

/** The name of the upload at this path, or null if it is no upload's path. */
export function uploadAt(path: string): string | null {
  return PATH.exec(path)?.[1] ?? null;
}

export function contentTypeOf(name: string): string {
  return contentTypes[name.split('.')[1] as Ending];
}

/** The names of the uploads that these Markdown texts refer to. */
export function uploadsIn(texts: (string | null | undefined)[]): string[] {
  const names = texts.flatMap((text) => [...(text ?? '').matchAll(TARGET)].map((match) => match[1]!));
  return [...new Set(names)];
}

/** For Markdown that is read away from the page: gives each upload a whole URL. */
export function withUploadUrls(markdown: string, urlOf: (name: string) => string): string {
  return markdown.replace(TARGET, (_path, name: string) => urlOf(name));
}

/** Puts its description in brackets in the place of each uploaded image, or `unnamed` if it has none. */
export function uploadsAsWords(markdown: string, unnamed: string): string {
  return markdown.replace(IMAGE, (_image, description: string) => `[${description || unnamed}]`);
}
