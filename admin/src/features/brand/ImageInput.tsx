import { Button, Center, FileButton, Group, Input, Text } from '@mantine/core';
import { type ReactNode, useRef, useState, useTransition } from 'react';
import { explain } from '../../api/errors.ts';
import { imageTypes, type ImageUse, uploadImage, uploadUrl } from '../../api/uploads.ts';
import { useProject } from '../../shell/session.ts';

interface Props {
  label: string;
  imageUse: ImageUse;
  /** It is meant for a dark background. */
  dark?: boolean;
  /** The name of an upload, or empty. */
  value?: string;
  onChange: (name: string) => void;
}

export function ImageInput({ label, imageUse, dark, value, onChange }: Props): ReactNode {
  const { slug } = useProject();
  const [problem, setProblem] = useState<string | null>(null);
  const [uploading, start] = useTransition();
  const forgetChoice = useRef<() => void>(null);

  async function upload(file: File | null): Promise<void> {
    if (!file) return;
    try {
      onChange((await uploadImage(slug, file, imageUse)).name);
      setProblem(null);
    } catch (error) {
      setProblem(explain(error));
    }
    forgetChoice.current?.();
  }

  return (
    <Input.Wrapper label={label} labelElement="div" error={problem} role="group" aria-label={label}>
      <Group gap="xs" mt={4} mb={problem ? 4 : 0}>
        <Center w={120} h={48} px="xs" bg={dark ? '#14161b' : '#fff'} bd="1px solid var(--line)" bdrs={8}>
          {value ? (
            <img src={uploadUrl(slug, value)} alt={label} style={{ maxWidth: '100%', maxHeight: 32 }} />
          ) : (
            <Text size="xs" c={dark ? '#a3aab7' : '#565e6c'}>
              None
            </Text>
          )}
        </Center>
        <FileButton
          accept={imageUse === 'favicon' ? `${imageTypes},.ico` : imageTypes}
          resetRef={forgetChoice}
          onChange={(file) => start(() => upload(file))}
        >
          {(opener) => (
            <Button variant="default" size="xs" loading={uploading} {...opener}>
              {value ? 'Replace' : 'Upload'}
            </Button>
          )}
        </FileButton>
        {value && (
          <Button variant="subtle" size="xs" onClick={() => onChange('')}>
            Remove
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
