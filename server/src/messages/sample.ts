import { kindOf } from '../events/catalogue.ts';
import type { ProjectView } from '../events/views.ts';
import type { Notation } from '../generated/prisma/enums.ts';
import type { Medium } from './content.ts';
import { familyOf } from './families/index.ts';
import type { RenderRequest } from './render.ts';

interface Occasion {
  type: string;
  medium: Medium;
  project?: ProjectView;
  notation?: Notation;
  /** As a subscriber gets it, without what is only for the team. */
  forSubscribers?: boolean;
}

const example: ProjectView = { id: 'example', slug: 'example', name: 'Example', url: 'https://example.com' };

/** A made-up event, for trying templates on. */
export function sampleRequest(occasion: Occasion): RenderRequest {
  const { type, medium, project = example, notation = 'WORDS', forSubscribers = false } = occasion;
  const family = familyOf(type);
  const view = { project, ...family.sample({ type, url: project.url, notation, forSubscribers }) };
  const reader = forSubscribers && kindOf({ type }).topic ? 'subscriber' : 'member';
  return { type, view, medium, language: 'en', timeZone: 'UTC', why: family.action ? 'personal' : reader };
}
