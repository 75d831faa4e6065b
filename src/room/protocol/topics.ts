/** Each device listens on one topic: the host on `host`, and a guest on a name that only the two know. */
export const topicOf = (room: string, inbox: string): string => `tableside/${room}/${inbox}`;

/** The room that a topic belongs to. Undefined for any other topic, and for a wildcard. */
export function roomOf(topic: string): string | undefined {
  return /^tableside\/([\da-f]{32})\/(host|[\da-f]{32})$/.exec(topic)?.[1];
}
