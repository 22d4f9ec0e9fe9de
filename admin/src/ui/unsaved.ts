/** `Form` marks itself while it holds edits, so one guard serves any number of forms. */
export function hasUnsavedEdits(within: ParentNode = document): boolean {
  return within.querySelector('form[data-unsaved="true"]') !== null;
}

export function mayDiscardEdits(within: ParentNode = document): boolean {
  return !hasUnsavedEdits(within) || confirm('Discard your unsaved changes?');
}
