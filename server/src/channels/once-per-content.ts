import type { Content } from '../messages/content.ts';
import { oncePer } from '../platform/once-per.ts';
import type { Message } from './channel.ts';

/** Does the work that all of an event's readers share only once. `make` must use nothing personal. */
export function oncePerContent<Made>(make: (message: Message) => Made): (message: Message) => Made {
  const once = oncePer((_content: Content, message: Message) => make(message));
  return (message) => once(message.content, message);
}
