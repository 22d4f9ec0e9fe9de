import type { Content } from '../messages/content.ts';
import type { Message } from './channel.ts';

/** Does the work that all of an event's readers share only once. `make` must use nothing personal. */
export function oncePerContent<Made>(make: (message: Message) => Made): (message: Message) => Made {
  const made = new WeakMap<Content, Made>();
  return (message) => {
    if (!made.has(message.content)) made.set(message.content, make(message));
    return made.get(message.content) as Made;
  };
}
