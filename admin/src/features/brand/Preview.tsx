import { Center, Group, SegmentedControl, useComputedColorScheme } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { Frame } from '../../ui/Frame.tsx';
import { namingField } from '../../ui/mistakes.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { optionsOf } from '../../ui/vocabulary.ts';
import { BrandPreview, type BrandValues } from './operations.ts';

const subjects = { page: 'Page', mail: 'Mail' };
const schemes = { light: 'Light', dark: 'Dark' };
const widths = { wide: 'Wide', phone: 'Phone' };
/** The panel is narrower than a desktop's window, so that one is shown scaled down. */
const sizes = { wide: { zoom: 0.7, height: '100vh' }, phone: { maxWidth: 375 } };

export function Preview({ values }: { values: BrandValues }): ReactNode {
  const { slug } = useProject();
  const [draft] = useDebouncedValue(values, 300);
  const result = useApiQuery(BrandPreview, { input: { project: slug, ...draft } });
  const [subject, setSubject] = useState<keyof typeof subjects>('page');
  const [colorScheme, setColorScheme] = useState(useComputedColorScheme());
  const [width, setWidth] = useState<keyof typeof widths>('wide');

  return (
    <Panel title="Preview">
      <Group gap="xs">
        <Choice label="What to preview" among={subjects} value={subject} onChange={setSubject} />
        <Choice label="Colour scheme" among={schemes} value={colorScheme} onChange={setColorScheme} />
        <Choice label="Width" among={widths} value={width} onChange={setWidth} />
      </Group>
      <Loaded result={result}>
        {({ brandPreview: { userErrors, [subject]: html } }) =>
          html ? (
            <Center>
              <Frame title={subjects[subject]} html={html} style={{ colorScheme, ...sizes[width] }} />
            </Center>
          ) : (
            userErrors.map(namingField).map((mistake) => (
              <Notice key={mistake} tone="caution">
                {mistake}
              </Notice>
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  among: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>({ label, among, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <SegmentedControl
      size="xs"
      aria-label={label}
      data={optionsOf(among)}
      value={value}
      onChange={onChange}
    />
  );
}
