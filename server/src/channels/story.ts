import type { Message } from './channel.ts';

/**
 * Whether the thread is one story, such as an incident, whose newest message can stand for the rest.
 * Component changes share the project's thread only to stay in order.
 */
export function continuesStory({ threadId, event }: Message): boolean {
  return threadId !== event.data.project.id;
}
