import { describe, expect, it } from 'vitest';
import { testShop } from './shop.ts';

describe('a project', () => {
  it('refuses a slug that is taken, reserved or malformed', async () => {
    const shop = await testShop();
    for (const [slug, code] of Object.entries({
      shop: 'TAKEN',
      setup: 'INVALID',
      'A/b': 'INVALID',
      '': 'INVALID',
    })) {
      const { userErrors } = await shop.attempt('projectCreate', { slug, name: 'Name' });
      expect(userErrors).toMatchObject([{ code, field: ['slug'] }]);
    }
    expect(await shop.gql('{ projects { slug } }')).toEqual({ projects: [{ slug: 'shop' }] });
  });

  it('changes only the settings that are given', async () => {
    const shop = await testShop();
    const change = async (input: object) =>
      (
        await shop.mutate(
          'projectUpdate',
          { project: 'shop', ...input },
          'project { name url language timeZone }',
        )
      ).project;
    await change({
      statusPageUrl: 'https://status.example.com/',
      language: 'pt-BR',
      timeZone: 'Europe/Berlin',
    });

    expect(await change({ name: 'Store', language: null })).toEqual({
      name: 'Store',
      url: 'https://status.example.com/',
      language: 'pt-BR',
      timeZone: 'Europe/Berlin',
    });
    expect(await change({ statusPageUrl: '' })).toMatchObject({ url: 'http://127.0.0.1:4000/status/shop' });
  });

  it('refuses settings that would break its messages', async () => {
    const shop = await testShop();
    const cases = [
      ['statusPageUrl', 'status.example.com'],
      ['statusPageUrl', 'javascript:alert(1)'],
      ['timeZone', 'Mars/Olympus'],
      ['language', '../en'],
      ['name', ' '],
    ];
    for (const [field, value] of cases) {
      const { userErrors } = await shop.attempt('projectUpdate', { project: 'shop', [field]: value });
      expect(userErrors).toMatchObject([{ field: [field] }]);
    }
  });
});
