import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { languages } from '../../messages/languages/index.ts';
import { ifThere } from '../../platform/files.ts';
import { packageRoot } from '../../platform/paths.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Content, FrontContent } from '../content/types.ts';
import { currentParts, type PartKey } from '../parts.ts';
import type { RenderOptions } from '../render/file.ts';
import { underWay } from '../render/overall.ts';
import { renderPart } from '../render/render.ts';
import type { MirrorFile } from './copy.ts';

const SCRIPT = 'text/javascript; charset=utf-8';

/**
 * The parts that tell how things stand now. A mirror cannot know that it has been abandoned, so on it they always say
 * as of when. They also carry the notice. The rest is history, which stays true.
 */
export function liveKeys(front: FrontContent): PartKey[] {
  return [...currentParts, ...underWay(front).map(({ id }) => `incident:${id}` as const)];
}

export function mirrorFiles(part: Content | null, options: RenderOptions = {}): MirrorFile[] {
  const files = part ? renderPart(part, options).filter(({ hostedOnly }) => !hostedOnly) : [];
  const status = files.find(({ path }) => path === 'widget.json');
  return status ? [...files, statusScript(String(status.body))] : files;
}

/** A script, since a site can load one from any host, while JSON needs a header that few static hosts send. */
function statusScript(page: string): MirrorFile {
  const words = Object.fromEntries([...languages].map(([language, { widget }]) => [language, widget]));
  const body = `document.currentScript.mirrored = { page: ${page}, words: ${JSON.stringify(words)} };\n`;
  // Nor do they all name a script's encoding.
  const inAscii = body.replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return { path: 'widget-status.js', type: SCRIPT, body: inAscii };
}

/** The widget's script, told where Belfry is. A site that loads it from the mirror has a widget while Belfry is down. */
export async function widgetFiles({ hooksUrl }: Settings): Promise<MirrorFile[]> {
  const script = await ifThere(readFile(join(packageRoot, 'status-widget/dist/widget.js'), 'utf8'));
  if (script === null) return [];
  // The byte order mark names the encoding where the host does not.
  const body = `\uFEFFdocument.currentScript.dataset.belfry = ${JSON.stringify(`${hooksUrl}/`)};\n${script}`;
  return [{ path: 'widget.js', type: SCRIPT, body }];
}
