/** A notice's scope as an event's `components`. It adds no group to those that it may hold. */
export function asComponents(scope: readonly string[]): { id: string; groupId: null }[] {
  return scope.map((id) => ({ id, groupId: null }));
}
