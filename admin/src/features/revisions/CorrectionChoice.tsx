import { Checkbox, type CheckboxProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { AudiencePreviewInput } from '../../generated/graphql.ts';
import { AudiencePreview } from '../insight/AudiencePreview.tsx';

/** The tick box of every edit, and once it is ticked, who would get the correction. */
export function CorrectionChoice({
  preview,
  ...tick
}: CheckboxProps & { preview: AudiencePreviewInput }): ReactNode {
  return (
    <>
      <Checkbox
        label="Send as a correction"
        description="It goes to those who got the old words, and shows both. Unsent messages take the new words either way."
        {...tick}
      />
      {tick.checked && <AudiencePreview of={preview} />}
    </>
  );
}
