import { endpoint } from './client.ts';
import { Refusal } from './mutate.ts';

export type ImageUse = 'logo' | 'favicon' | 'text';

const NAME = '[0-9a-f]{32}\\.[a-z]{3}';
const PATH = new RegExp(`^uploads/(${NAME})$`);
const SOURCE = new RegExp(`(?<=\\ssrc(?:set)?=")[^"]*uploads/(${NAME})(?=")`, 'g');

export const imageTypes = 'image/png,image/jpeg,image/gif,image/webp,image/avif,image/svg+xml';

/** Posts a file to a route beside the API, and answers with its JSON. */
export async function postFile<Answer>(url: string, file: File, type: string): Promise<Answer> {
  const response = await fetch(url, { method: 'POST', body: file, headers: { 'content-type': type } });
  if (response.ok) return (await response.json()) as Answer;
  // A proxy that refuses a large file does not answer in JSON.
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Refusal([{ message: error ?? `The upload was refused with status ${response.status}.` }]);
}

export function uploadImage(
  slug: string,
  file: File,
  use: ImageUse,
): Promise<{ name: string; path: string }> {
  return postFile(new URL(`uploads/${slug}?for=${use}`, endpoint).href, file, 'application/octet-stream');
}

/** Where the team sees an upload, whether or not it is public. */
export function uploadUrl(slug: string, name: string): string {
  return new URL(`uploads/${slug}/${name}`, endpoint).href;
}

/** The name of the upload that a text's link or image points at, if it does. */
export function uploadAt(path: string): string | undefined {
  return PATH.exec(path)?.[1];
}

/** The console loads images only from itself, and a preview's may not be public yet. */
export function withTeamImages(slug: string, html: string): string {
  return html.replace(SOURCE, (_url, name: string) => uploadUrl(slug, name));
}
